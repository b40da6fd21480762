import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { payloadText } from "@signalbox/shared/language/payload";
import { Refusal } from "../refusal.ts";

/** The input as the journal will give it back, so that a resumed run sees just what this one does. */
export function storable(input: Json): Json {
  try {
    return JSON.parse(payloadText(input));
  } catch (thrown) {
    throw thrown instanceof StepFailure ? new Refusal("payload_too_large", thrown.message) : thrown;
  }
}
