import type { CallFinished } from "../language/events.ts";
import type { Json } from "../language/json.ts";
import { LIMITS } from "../language/limits.ts";
import { leastBytes, tooLarge, withinLimits } from "../language/payload.ts";
import { forCall, withPayload } from "./arrival.ts";
import { calleeOf, cancelCalls, startCall } from "./calls.ts";
import { countStep } from "./ending.ts";
import { attempt, type Outcome } from "./outcome.ts";
import { type Activation, type Call, later, nextSpan, type RunState, record } from "./state.ts";
import { failStep, succeedStep } from "./steps.ts";
import { editOf, supplyItem } from "./supplies.ts";

type Items = NonNullable<Activation["items"]>;

/** Rule 8. */
export function startItems(run: RunState, activation: Activation, list: Json[]): void {
  activation.items = {
    list,
    replies: new Array(list.length).fill(null),
    bytes: 0,
    started: 0,
    open: 0,
    degraded: false,
  };
  proceed(run, activation, activation.items);
}

function proceed(run: RunState, activation: Activation, items: Items): void {
  const { frame, step } = activation;
  while (items.started < items.list.length && items.open < (step.forEach?.concurrency ?? 1)) {
    const index = items.started++;
    items.open++;
    later(
      run,
      frame,
      () => frame.active.has(activation) && startItem(run, activation, items.list[index] ?? null, index),
    );
  }
  if (items.open > 0) return;
  const { value: replies, error } = attempt(() => withinLimits(items.replies));
  if (error) failStep(run, activation, error);
  else succeedStep(run, activation, replies, { payload: replies, degraded: items.degraded || undefined });
}

function startItem(run: RunState, activation: Activation, item: Json, index: number): void {
  const { step } = activation;
  if (!countStep(run, step)) return;
  const span = nextSpan(run);
  const variables = { ...forCall(run, activation.variables, span), item, index };
  const edit = editOf(run, activation.frame, step, "request", index);
  const build = () => (step.payload ? withinLimits(step.payload(variables)) : item);
  const { value: payload = item, error } = attempt(() => (edit ? edit.payload : build()));
  record(run, {
    type: "call_started",
    at: run.now,
    span,
    parent: activation.span,
    item: index,
    target: calleeOf(run, step)?.target,
    edited: edit && true,
    payload,
  });
  const call: Call = { activation, span, variables: withPayload(variables, payload) };
  const past = run.supplies && supplyItem(run, activation, index);
  if (past) {
    const { output = null, error: failure, degraded, supplied } = past;
    if (failure) finishItem(run, call, { error: failure }, { supplied });
    else finishItem(run, call, { value: output }, { payload: output, degraded, supplied });
  } else if (error) finishItem(run, call, { error }, {});
  else startCall(run, call);
}

export function finishItem(
  run: RunState,
  call: Call,
  { value, error }: Outcome<Json>,
  details: Pick<CallFinished, "payload" | "degraded" | "supplied">,
): void {
  const { activation, span, variables } = call;
  const { items, step } = activation;
  const { index = 0 } = variables;
  if (!items) return;
  record(run, { type: "call_finished", at: run.now, span, status: error ? "failed" : "succeeded", error, ...details });
  if (error && (!step.forEach?.collect || error.code === "step_limit")) {
    cancelCalls(run, activation);
    return failStep(run, activation, error);
  }
  items.replies[index] = error ? { error: { code: error.code, message: error.message } } : value;
  items.bytes += leastBytes(items.replies[index]);
  if (items.bytes > LIMITS.payloadBytes) {
    cancelCalls(run, activation);
    return failStep(run, activation, tooLarge().failure);
  }
  items.degraded ||= details.degraded === true;
  items.open--;
  proceed(run, activation, items);
}
