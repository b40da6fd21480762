import { StepFailure } from "./errors.ts";
import type { Json } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { t } from "./words.ts";

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}

/**
 * No more than the bytes of a value's JSON text. It stops counting past the limits, since a value that holds one text many
 * times is small in memory and may be too large to write out.
 */
export function leastBytes(value: unknown): number {
  let bytes = 0;
  const count = (part: unknown, level: number): boolean => {
    if (typeof part === "string") bytes += part.length + 2;
    else if (typeof part === "number" || typeof part === "boolean" || part === null) bytes += 1;
    else if (typeof part === "object" && typeof (part as { toJSON?: unknown }).toJSON !== "function") {
      bytes += 2;
      if (level > LIMITS.nesting) return false;
      for (const inner of Array.isArray(part) ? part : Object.values(part)) if (!count(inner, level + 1)) return false;
    }
    return bytes <= LIMITS.payloadBytes;
  };
  count(value, 0);
  return bytes;
}

export const tooLarge = () =>
  new StepFailure("payload_too_large", t`The payload is larger than ${LIMITS.payloadBytes / 2 ** 20} MiB.`);
const tooDeep = () =>
  new StepFailure("payload_too_large", t`The payload is nested more than ${LIMITS.nesting} levels deep.`);

/** A payload's JSON text. Throws `payload_too_large` past the limits on size and nesting. */
export function payloadText(payload: unknown): string {
  if (leastBytes(payload) > LIMITS.payloadBytes) throw tooLarge();
  let text: string;
  try {
    text = JSON.stringify(payload) ?? "null";
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
    throw /stack/i.test(thrown.message) ? tooDeep() : tooLarge();
  }
  // A character takes at most three bytes, so most payloads need no encoding to be measured.
  if (text.length * 3 > LIMITS.payloadBytes && new TextEncoder().encode(text).length > LIMITS.payloadBytes)
    throw tooLarge();
  if (text.length > 2 * LIMITS.nesting && nestsDeeperThan(payload, LIMITS.nesting)) throw tooDeep();
  return text;
}

export function withinLimits(payload: Json): Json {
  payloadText(payload);
  return payload;
}
