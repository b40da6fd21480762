export const RUN_ERROR_CODES = [
  "agent_error",
  "timeout",
  "run_timeout",
  "template_error",
  "condition_error",
  "no_agent",
  "hop_limit",
  "step_limit",
  "join_timeout",
  "join_failed",
  "budget_exceeded",
  "invalid_input",
  "invalid_output",
  "payload_too_large",
  "rejected",
  "internal_error",
] as const;

export type RunErrorCode = (typeof RUN_ERROR_CODES)[number];

/** The failures that a stale reply or a fallback may stand in for. */
export const FALLS_BACK: RunErrorCode[] = ["agent_error", "timeout", "invalid_output", "no_agent", "budget_exceeded"];

export type Failure = {
  code: RunErrorCode;
  message: string;
  /** The HTTP status, when a call was answered with one. */
  status?: number;
  /** The failures of a join's arms. */
  causes?: RunError[];
};

/** A failure placed in a flow. `step` is null when the run itself failed. */
export type RunError = Failure & { step: string | null };

export interface RetryAdvice {
  /** Trying again cannot help, whatever the code. */
  permanent?: boolean;
  /** The other side asked for this pause before the next attempt. */
  retryAfterMs?: number;
}

/** Thrown to fail a step with a particular code. */
export class StepFailure extends Error {
  readonly failure: Failure;
  readonly advice: RetryAdvice;

  constructor(code: RunErrorCode, message: string, details: RetryAdvice & Pick<Failure, "status" | "causes"> = {}) {
    super(message);
    const { status, causes, ...advice } = details;
    this.failure = { code, message, ...(status !== undefined && { status }), ...(causes && { causes }) };
    this.advice = advice;
  }
}

export function messageOf(thrown: unknown): string {
  if (typeof thrown !== "object" || thrown === null) return String(thrown);
  // Some libraries throw plain objects.
  if ("message" in thrown && typeof thrown.message === "string") return thrown.message;
  try {
    return String(JSON.stringify(thrown));
  } catch {
    return Object.prototype.toString.call(thrown);
  }
}
