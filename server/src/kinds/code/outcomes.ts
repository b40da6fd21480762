import { LIMITS } from "@signalbox/shared/language/limits";
import { inMebibytes, SANDBOX_LIMITS } from "./limits.ts";
import { SOURCE_FILE } from "./prelude.ts";
import type { Outcome } from "./protocol.ts";

export interface Thrown {
  name: string;
  message: string;
  stack: string;
}

export type Stage = "compile" | "run" | "encode";

const SOURCE_FRAME = new RegExp(`${SOURCE_FILE}:(\\d+)`);
const TOO_DEEP = `The code ran out of its ${inMebibytes(SANDBOX_LIMITS.stackBytes)} of stack. Look for a function that calls itself without end, or a value that is nested too deeply`;

export const OUT_OF_STACK: Outcome = { code: "agent_error", message: `${TOO_DEEP}.` };

export const OUT_OF_MEMORY: Outcome = {
  code: "agent_error",
  message: `The code ran out of memory. A step may use ${inMebibytes(SANDBOX_LIMITS.memoryBytes)}.`,
};

export const NEVER_SETTLES: Outcome = {
  code: "agent_error",
  message: "The code waits for a promise that nothing can settle. The sandbox has no timers, network or files.",
};

export const RESULT_TOO_LARGE: Outcome = {
  code: "payload_too_large",
  message: `The code returned more than ${inMebibytes(LIMITS.payloadBytes)}, the limit for a payload.`,
  permanent: true,
};

export const VARIABLES_TOO_LARGE: Outcome = {
  code: "payload_too_large",
  message: `The variables that the code reads are larger than ${inMebibytes(SANDBOX_LIMITS.variableBytes)} together. Name the steps that it needs, as in steps.ID.`,
  permanent: true,
};

const RESULT_TOO_DEEP: Outcome = {
  code: "payload_too_large",
  message: `The code's result is nested more than ${LIMITS.nesting} levels deep.`,
  permanent: true,
};

export function thrownOutcome({ name, message, stack }: Thrown, stage: Stage, source: string): Outcome {
  if (name === "InternalError" && message === "out of memory") return OUT_OF_MEMORY;
  const failure = (text: string): Outcome => ({ code: "agent_error", message: text, permanent: stage === "compile" });
  const line = Number(SOURCE_FRAME.exec(stack)?.[1] ?? 0);
  const lastLine = source.split("\n").length;
  const place = line > 0 ? ` (line ${Math.min(line, source.trimEnd().split("\n").length)})` : "";

  if (name !== "Error" && message === "stack overflow")
    return stage === "encode" ? RESULT_TOO_DEEP : failure(`${TOO_DEEP}${place}.`);
  if (stage === "encode") return failure(`The code's result cannot be turned into JSON: ${message}${place}.`);
  // QuickJS would quote a token of the wrapper, which the user never wrote.
  if (stage === "compile" && line > lastLine)
    return failure(`SyntaxError: the code ends unfinished, or its brackets do not match${place}`);
  return failure((name === "Error" ? message || name : `${name}: ${message}`) + place);
}
