import { StepFailure } from "./errors.ts";
import type { Json } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { t } from "./words.ts";

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(inner, levels - 1));
}

const tooLarge = () =>
  new StepFailure("payload_too_large", t`The payload is larger than ${LIMITS.payloadBytes / 2 ** 20} MiB.`);
const tooDeep = () =>
  new StepFailure("payload_too_large", t`The payload is nested more than ${LIMITS.nesting} levels deep.`);

/** A payload's JSON text. Throws `payload_too_large` past the limits on size and nesting. */
export function payloadText(payload: unknown): string {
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
