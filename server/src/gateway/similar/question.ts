import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import type { Message } from "@signalbox/shared/language/message";
import { contentHash } from "../../ids.ts";
import { withSortedKeys } from "../reply-cache.ts";
import { exactParts } from "./exact-parts.ts";

/** A model may read only the start of a longer text, and would then not see where two differ. */
const LONGEST_TEXT_BYTES = 1000;
const MOST_TEXTS = 4;

const NAMING_KEY =
  /(?:^|[_-])(?:id|key|code|name|user|tenant|account|email|url|path)s?$|[a-z](?:Id|ID|Key|Code|Name)s?$/;
/** Four Chinese characters, or a later word in lower case. Less is rather a name or a choice. */
const SENTENCE = /(?:\p{sc=Han}\P{sc=Han}*){4}|\S\s+\p{Ll}/u;

export interface Question {
  /** The payload's sentences. Each is compared by meaning with its counterpart. */
  texts: string[];
  /** A hash of all that must be the same. */
  family: string;
}

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

/** Undefined if the payload has nothing to compare by meaning, or too much. */
export function questionOf(
  agent: { key: string; written: JsonObject },
  settings: JsonObject,
  { action, payload }: Message,
  embedding: string,
): Question | undefined {
  const texts: string[] = [];
  function outline(value: Json, key: string): unknown {
    if (Array.isArray(value)) return ["list", value.map((item) => outline(item, key))];
    if (isObject(value))
      return [
        "map",
        Object.keys(value)
          .sort()
          .map((inner) => [inner, outline(value[inner] ?? null, inner)]),
      ];
    if (typeof value !== "string" || Buffer.byteLength(value) > LONGEST_TEXT_BYTES) return value;
    if (texts.length > MOST_TEXTS || NAMING_KEY.test(key) || !SENTENCE.test(value)) return value;
    if (!texts.includes(value)) texts.push(value);
    return ["text", texts.indexOf(value), exactParts(value)];
  }
  const shape = outline(payload, "");
  if (texts.length === 0 || texts.length > MOST_TEXTS) return undefined;
  // Templates can bring in more than the payload, such as whose order it is. Only the payload's sentences may differ.
  const rendered = [...texts]
    .sort((one, other) => other.length - one.length)
    .reduce(
      (json, text) => {
        const blank = `\0${texts.indexOf(text)}`;
        return json.replaceAll(inJson(inJson(text)), blank).replaceAll(inJson(text), blank);
      },
      JSON.stringify(settings, withSortedKeys),
    );
  const same = [embedding, agent.key, action, agent.written, rendered, shape];
  return { texts, family: contentHash(JSON.stringify(same, withSortedKeys)) };
}
