import { isObject, type Json } from "@signalbox/shared/language/json";
import { refusal } from "../../network/failures.ts";

export interface Files {
  /** Stores the bytes and gives their hash. */
  put(bytes: Uint8Array): Promise<string>;
  get(hash: string): Promise<Uint8Array | undefined>;
}

export interface LoadedFile {
  bytes: Uint8Array<ArrayBuffer>;
  name: string;
  type: string;
}

export const UNKNOWN_TYPE = "application/octet-stream";

/** The stored file that a value stands for; undefined for any other value. */
export async function loadFile(value: Json, files: Files): Promise<LoadedFile | undefined> {
  if (!isObject(value) || typeof value.$file !== "string") return undefined;
  const name = (typeof value.name === "string" && value.name) || "file";
  const bytes = await files.get(value.$file);
  if (!bytes) throw refusal(`The file ${JSON.stringify(name)} is not stored in this project.`);
  return {
    bytes: bytes as Uint8Array<ArrayBuffer>,
    name,
    type: (typeof value.type === "string" && value.type) || UNKNOWN_TYPE,
  };
}
