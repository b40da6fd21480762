import { type Failure, messageOf, type RetryAdvice, StepFailure } from "@signalbox/shared/language/errors";
import { startOf } from "@signalbox/shared/language/json";
import { Refusal } from "../refusal.ts";

const LONGEST_MESSAGE = 20_000;

type Thrown = { failure: Failure; advice: RetryAdvice } | { refusal?: Refusal["code"]; message: string };

/** A result or an error, as it travels between processes. */
export type Outcome<Value = unknown> = { value: Value; thrown?: undefined } | { thrown: Thrown };

export function failedWith(thrown: unknown): Outcome<never> {
  const message = startOf(messageOf(thrown), LONGEST_MESSAGE);
  if (thrown instanceof StepFailure)
    return { thrown: { failure: { ...thrown.failure, message }, advice: thrown.advice } };
  return { thrown: { refusal: thrown instanceof Refusal ? thrown.code : undefined, message } };
}

/** Gives the value, or throws the error. */
export function opened<Value>(outcome: Outcome<Value>): Value {
  const { thrown } = outcome;
  if (!thrown) return outcome.value;
  if (!("failure" in thrown))
    throw thrown.refusal ? new Refusal(thrown.refusal, thrown.message) : new Error(thrown.message);
  const { code, message, ...details } = thrown.failure;
  throw new StepFailure(code, message, { ...details, ...thrown.advice });
}
