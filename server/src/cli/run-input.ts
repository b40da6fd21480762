import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { messageOf } from "@signalbox/shared/language/errors";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { Refusal } from "../refusal.ts";
import { checkFileSize, storeFile } from "../runtime/files.ts";
import type { Store } from "../store/store.ts";

export function readInput(argument: string): Json {
  const file = argument.startsWith("@") ? argument.slice(1) : undefined;
  try {
    return JSON.parse(
      file === undefined ? argument : new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)),
    );
  } catch (thrown) {
    throw new Refusal("bad_request", `${file ?? "--input"} cannot be read as JSON in UTF-8: ${messageOf(thrown)}.`);
  }
}

function readAttachment(path: string): Uint8Array {
  try {
    checkFileSize(path, statSync(path).size);
    return readFileSync(path);
  } catch (thrown) {
    throw thrown instanceof Refusal
      ? thrown
      : new Refusal("bad_request", `${path} cannot be read: ${messageOf(thrown)}.`);
  }
}

/** Stores each `PROPERTY=PATH`, and puts it in the input. */
export async function withFiles(input: Json, files: string[], store: Store): Promise<Json> {
  let filled = input;
  for (const argument of files) {
    const [, property, path] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
    if (property === undefined || path === undefined || !isObject(filled))
      throw new Refusal(
        "bad_request",
        `--file takes PROPERTY=PATH, for an input that is an object. It is "${argument}".`,
      );
    filled = { ...filled, [property]: await storeFile(store, readAttachment(path), basename(path)) };
  }
  return filled;
}
