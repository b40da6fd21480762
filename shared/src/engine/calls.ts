import type { Callee, PlanStep } from "../compiler/plan.ts";
import { FALLS_BACK, type Failure } from "../language/errors.ts";
import type { Replied } from "../language/events.ts";
import type { Json } from "../language/json.ts";
import { withinLimits } from "../language/payload.ts";
import { forCall } from "./arrival.ts";
import { finishItem } from "./items.ts";
import { attempt, type Outcome } from "./outcome.ts";
import { type Activation, type Call, nextSpan, type RunState, record } from "./state.ts";
import { failStep, succeedStep } from "./steps.ts";

export const calleeOf = ({ degrade }: RunState, { callee, degraded }: PlanStep) => (degrade >= 2 && degraded) || callee;

/** With no target, the payload is its own reply. */
export function startCall(run: RunState, call: Call): void {
  const { step } = call.activation;
  const callee = calleeOf(run, step);
  if (callee) deliver(run, call, callee, step);
  else conclude(run, call, { value: call.variables.payload });
}

function deliver(
  run: RunState,
  call: Call,
  callee: Callee,
  { retry, cache }: Pick<PlanStep, "retry" | "cache"> = {},
): void {
  const { activation, span, variables } = call;
  const { id: step, timeoutMs } = activation.step;
  activation.calls.add(call);
  run.deliveries.set(span, call);
  run.decision.commands.push({ type: "deliver", span, step, callee, variables, timeoutMs, retry, cache });
}

export function takeReply(run: RunState, { span, payload = null, error, attempt: attempts, details }: Replied): void {
  const call = run.deliveries.get(span);
  if (!call) return;
  run.deliveries.delete(span);
  const { activation, standsInFor } = call;
  if (details?.metadata && !activation.items) activation.metadata = details.metadata;
  const outcome: Outcome<Json> = error ? { error } : { value: payload };
  if (standsInFor) {
    activation.calls.delete(call);
    record(run, { type: "call_finished", at: run.now, span, status: error ? "failed" : "succeeded", error });
    return conclude(run, standsInFor, outcome, true);
  }
  if (attempts > 1) call.variables = { ...call.variables, attempt: attempts };
  if (attempts > 1 && !activation.items) activation.variables = { ...activation.variables, attempt: attempts };
  if (error) fallBack(run, call, error);
  else conclude(run, call, outcome);
}

function fallBack(run: RunState, call: Call, error: Failure): void {
  const { activation, variables } = call;
  const { fallback } = activation.step;
  if (!fallback || !FALLS_BACK.includes(error.code)) return conclude(run, call, { error });
  if (fallback.value)
    return conclude(
      run,
      call,
      attempt(() => withinLimits(fallback.value(variables))),
      true,
    );
  const span = nextSpan(run);
  record(run, {
    type: "call_started",
    at: run.now,
    span,
    parent: call.span,
    fallback: true,
    target: fallback.callee.target,
  });
  deliver(run, { activation, span, variables: forCall(run, variables, span), standsInFor: call }, fallback.callee);
}

function conclude(run: RunState, call: Call, outcome: Outcome<Json>, byFallback = false): void {
  const { activation } = call;
  activation.calls.delete(call);
  const details = byFallback && !outcome.error ? ({ payload: outcome.value, degraded: true } as const) : {};
  if (activation.items) finishItem(run, call, outcome, details);
  else if (outcome.error) failStep(run, activation, outcome.error);
  else succeedStep(run, activation, outcome.value, details);
}

export function cancelCalls(run: RunState, activation: Activation): void {
  for (const { span } of [...activation.calls].reverse()) {
    if (run.deliveries.delete(span)) run.decision.commands.push({ type: "abort", span });
    if (span !== activation.span) record(run, { type: "call_finished", at: run.now, span, status: "cancelled" });
  }
  activation.calls.clear();
}
