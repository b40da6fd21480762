import { StepFailure } from "@signalbox/shared/language/errors";
import type { RunFinished, RunStarted } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import type { FlowCall } from "../gateway/sender.ts";
import { newRunId, newSpanId } from "../ids.ts";
import { LiveRun } from "./live-run.ts";

/** A route, or a tool call beneath a delivery, gets what is published. A `flow` step gets what its own flow pinned. */
export const calleeOf = (caller: LiveRun, name: string, { delivery, span }: { delivery: string; span: string }) =>
  caller.scope.pins.callee(name, caller.started.routed !== undefined || span !== delivery);

function newSubRun(caller: LiveRun, { name, input, request, span, attempt, hops, carried }: FlowCall): LiveRun {
  const { revision, pins } = calleeOf(caller, name, { delivery: request.span, span });
  const started: RunStarted = {
    ...caller.started,
    at: caller.clock.now(),
    run: newRunId(),
    span: newSpanId(),
    flow: name,
    revision: revision.hash,
    pins: pins.hash,
    version: pins === caller.scope.pins ? undefined : pins.version,
    hops,
    parent: { run: caller.id, step: request.step, delivery: request.span, span, attempt },
    debug: undefined,
    routed: undefined,
    carried: carried.topic === null && Object.keys(carried.metadata).length === 0 ? undefined : carried,
    payload: input,
  };
  return new LiveRun(caller.home, revision, started, caller, pins);
}

function resultOf(name: string, { status, payload = null, error }: RunFinished): Json {
  if (status === "succeeded") return payload;
  if (!error) throw new StepFailure("agent_error", `The sub-flow "${name}" was cancelled.`, { permanent: true });
  const { code, message: cause, step, ...details } = error;
  throw new StepFailure(
    code,
    cause.startsWith("In ") ? cause : `In ${name}${step === null ? "" : `, step ${step}`}: ${cause}`,
    details,
  );
}

/** Starts a sub-flow, or takes up the one that an earlier process started for this very call. */
export async function runSubFlow(caller: LiveRun, call: FlowCall): Promise<Json> {
  const resumed = caller.subRuns
    ?.get(call.request.span)
    ?.find(({ started: { parent } }) => parent?.span === call.span && parent.attempt === call.attempt);
  const subRun = resumed ?? newSubRun(caller, call);
  subRun.heldSlots = call.heldSlots;
  subRun.callerDeadline = call.deadline;
  const cancel = () => subRun.cancel();
  call.signal.addEventListener("abort", cancel, { once: true });
  const finished = new Promise<RunFinished>((resolve) => {
    subRun.onStatus = () => {
      if (subRun.tally.finished) resolve(subRun.tally.finished);
      else call.onWaiting(subRun.tally.status === "waiting");
    };
  });
  if (resumed) {
    subRun.onStatus?.();
    subRun.goOn();
  } else subRun.begin();
  const ending = await finished;
  call.signal.removeEventListener("abort", cancel);
  return resultOf(call.name, ending);
}
