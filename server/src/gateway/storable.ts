import { type Failure, messageOf, StepFailure } from "@signalbox/shared/language/errors";
import { type Json, startOf } from "@signalbox/shared/language/json";
import { payloadText } from "@signalbox/shared/language/payload";
import type { Secrets } from "../project/secrets.ts";

const LONGEST_MESSAGE = 4000;

export function toStepFailure(thrown: unknown): StepFailure {
  return thrown instanceof StepFailure ? thrown : new StepFailure("agent_error", messageOf(thrown));
}

/** What was thrown, as the journal may hold it. */
export function storableFailure(thrown: unknown, secrets: Secrets): Failure {
  const { failure } = toStepFailure(thrown);
  return { ...failure, message: startOf(secrets.blank(failure.message), LONGEST_MESSAGE) };
}

/** A copy, as the journal will give it back, so that a resumed run sees just what this one does. */
export function storableValue(value: unknown, secrets: Secrets): Json {
  try {
    return secrets.blankValue(JSON.parse(payloadText(value)));
  } catch (thrown) {
    throw thrown instanceof StepFailure
      ? thrown
      : new StepFailure("invalid_output", `The reply is not JSON: ${messageOf(thrown).split("\n")[0]}.`);
  }
}
