import { isObject } from "./json.ts";

/** A file in a payload. `$file` is the hash of its stored bytes. */
export type FileValue = { $file: string; name: string; type: string; size: number };

export function isFileValue(value: unknown): value is FileValue {
  return isObject(value) && typeof value.$file === "string" && /^[0-9a-f]{64}$/.test(value.$file);
}

/** A JSON Schema, or a part of one, that asks for a file. */
export const isFileSchema = (schema: unknown) => isObject(schema) && schema.format === "file";
