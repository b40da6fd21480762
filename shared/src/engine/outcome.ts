import { type Failure, StepFailure } from "../language/errors.ts";

export type Outcome<Value> = { value: Value; error?: undefined } | { value?: undefined; error: Failure };

/** Evaluates templates and conditions, whose failures are the step's rather than the engine's. */
export function attempt<Value>(evaluate: () => Value): Outcome<Value> {
  try {
    return { value: evaluate() };
  } catch (thrown) {
    if (thrown instanceof StepFailure) return { error: thrown.failure };
    throw thrown;
  }
}
