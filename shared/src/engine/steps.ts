import type { PlanEdge, PlanStep } from "../compiler/plan.ts";
import { type Failure, type RunError, StepFailure } from "../language/errors.ts";
import type { StepFinished } from "../language/events.ts";
import { excerpt, type Json } from "../language/json.ts";
import { withinLimits } from "../language/payload.ts";
import type { Variables } from "../language/variables.ts";
import { type Arrival, variablesAt, withPayload } from "./arrival.ts";
import { calleeOf, startCall } from "./calls.ts";
import { countStep, failFrame, failRun, finishRun } from "./ending.ts";
import { resolveEdge, settle } from "./frames.ts";
import { startItems } from "./items.ts";
import { attempt } from "./outcome.ts";
import { openArms } from "./races.ts";
import { type Activation, type Frame, nextSpan, type Parcel, type RunState, record, recordSkipped } from "./state.ts";
import { editOf, type Supplied, supplyStep } from "./supplies.ts";

type Task =
  { bypassed: true; payload?: undefined; items?: undefined } | { bypassed?: undefined; payload: Json; items?: Json[] };

const isShed = ({ degrade }: RunState, step: PlanStep) => degrade >= 1 && step.optional;

/** `edit` stands in for what the agent would get. */
function prepare(
  run: RunState,
  step: PlanStep,
  variables: Variables,
  arrival: Arrival,
  edit?: { payload: Json },
): Task {
  if (arrival.isBuilt) withinLimits(arrival.payload);
  if (step.disabled || isShed(run, step) || step.condition?.(variables) === false) return { bypassed: true };
  if (edit && !step.forEach) return { payload: edit.payload };
  if (!step.forEach) return { payload: step.payload ? withinLimits(step.payload(variables)) : arrival.payload };
  const items = step.forEach.items(variables);
  if (Array.isArray(items)) return { payload: arrival.payload, items };
  throw new StepFailure("template_error", `for_each needs a list, and its items are ${excerpt(items)}.`);
}

/** `heldSpan` is given if the step was held before its start. */
export function startStep(
  run: RunState,
  frame: Frame,
  step: PlanStep,
  arrived: Arrival,
  heldSpan?: string,
): Activation | undefined {
  if (!countStep(run, step)) return undefined;
  const span = heldSpan ?? nextSpan(run);
  const edit = arrived.isEdited ? undefined : editOf(run, frame, step, "request");
  // Where the step builds no payload, its request is the incoming one, which its condition and items read too.
  const editsArrival = edit && (!step.payload || step.forEach);
  const arrival: Arrival = editsArrival
    ? { ...arrived, payload: edit.payload, isBuilt: true, isEdited: true }
    : arrived;
  const variables = variablesAt(run, frame, step, span, arrival);
  const activation: Activation = { step, frame, span, variables, calls: new Set() };
  const { value: task, error } = arrival.error
    ? { value: undefined, error: arrival.error }
    : attempt(() => prepare(run, step, variables, arrival, edit));
  const payload = task?.payload === undefined ? arrival.payload : task.payload;
  const isNew = error?.code !== "payload_too_large" && (arrival.isBuilt || payload !== arrival.payload);
  run.seen.add(step);
  frame.active.add(activation);
  record(run, {
    type: "step_started",
    at: run.now,
    run: run.id,
    span,
    step: step.id,
    from: arrival.parcels.map((parcel) => parcel.span),
    pass: frame.passes.length > 0 ? frame.passes : undefined,
    target: calleeOf(run, step)?.target,
    action: step.action,
    items: task?.items?.length,
    missing: arrival.missing,
    partial: arrival.partial,
    metadata: variables.message.metadata === run.chain.metadata ? undefined : variables.message.metadata,
    lowered: isShed(run, step) || (calleeOf(run, step) !== step.callee && !task?.bypassed) || undefined,
    edited: edit ? true : arrival.isEdited,
    payload: isNew ? payload : undefined,
  });
  const supplied = run.supplies && supplyStep(run, activation, arrival);
  if (supplied && !arrival.error && !task?.bypassed) takeSupplied(run, activation, supplied);
  else if (!task) failStep(run, activation, error as Failure);
  else if (task.bypassed) succeedStep(run, activation, payload, { status: "bypassed" });
  else if (task.items) startItems(run, activation, task.items);
  else startCall(run, { activation, span, variables: withPayload(variables, payload) });
  return activation;
}

function takeSupplied(
  run: RunState,
  activation: Activation,
  { output = null, error, degraded, silent, supplied }: Supplied,
): void {
  if (error) failStep(run, activation, error, supplied);
  else if (!silent) succeedStep(run, activation, output, { payload: output, degraded, supplied });
}

export function skipStep(run: RunState, frame: Frame, step: PlanStep): void {
  run.seen.add(step);
  recordSkipped(run, [step.id]);
  leave(run, frame, step, [], undefined);
}

/** Rule 1: resolves all of a step's edges at once. */
function leave(run: RunState, frame: Frame, step: PlanStep, taken: PlanEdge[], parcel: Parcel | undefined): void {
  const arms = step.guard && openArms(run, frame, step.guard, taken, parcel);
  // `taken` is in the order of the step's edges.
  let next = 0;
  for (const edge of step.edges) {
    const isTaken = edge === taken[next];
    if (isTaken) next++;
    const from = edge.kind === "parallel" ? arms?.[Number(edge.port)] : undefined;
    resolveEdge(run, from ?? frame, edge, isTaken ? parcel : undefined);
  }
  settle(run, frame);
}

/** Rule 7. */
function roundLimit(run: RunState, from: Frame, edge: PlanEdge): string | undefined {
  if (!edge.loop) return undefined;
  let frame = from;
  while (frame.region !== edge.loop && frame.parent) frame = frame.parent;
  const { maxRounds } = run.plan.limits;
  return (frame.passes.at(-1) ?? 0) > maxRounds
    ? `The loop at "${edge.to.id}" has gone round ${maxRounds} times, which is the limit (limits.max_rounds).`
    : undefined;
}

function chooseEdges(run: RunState, { step, frame }: Activation, variables: Variables): PlanEdge[] {
  const taken: PlanEdge[] = [];
  for (const edge of step.edges) {
    if (edge.kind === "error" || edge.when?.(variables) === false) continue;
    const limit = roundLimit(run, frame, edge);
    if (limit) throw new StepFailure("hop_limit", limit);
    taken.push(edge);
    if (edge.kind === "branch") break;
  }
  return taken;
}

const metadataAfter = ({ variables: { message }, metadata }: Activation) =>
  metadata ? { ...message.metadata, ...metadata } : message.metadata;

function recordEnd(
  run: RunState,
  activation: Activation,
  taken: PlanEdge[],
  details: Pick<StepFinished, "status" | "payload" | "error" | "degraded" | "supplied">,
): void {
  const { step, span, frame } = activation;
  frame.active.delete(activation);
  const drawn = taken
    .filter((edge) => edge.to !== run.plan.end || edge.kind === "branch")
    .map(({ port, to }) => ({ port, to: to.id }));
  record(run, {
    type: "step_finished",
    at: run.now,
    run: run.id,
    span,
    step: step.id,
    taken: drawn.length > 0 ? drawn : undefined,
    ...details,
  });
}

/** `details.payload` is given when the journal does not hold the output yet. */
export function succeedStep(
  run: RunState,
  activation: Activation,
  output: Json,
  details: Partial<Pick<StepFinished, "status" | "payload" | "degraded" | "supplied">>,
): void {
  const { step, frame, span, variables } = activation;
  const history = run.history[step.id] ?? [];
  // The step's own edges may read its output, but a step that then fails has none.
  history.push(output);
  run.outputs[step.id] = output;
  const { value: taken, error } = attempt(() => chooseEdges(run, activation, { ...variables, payload: output }));
  if (error) {
    history.pop();
    if (history.length > 0) run.outputs[step.id] = history.at(-1) ?? null;
    else delete run.outputs[step.id];
    return failStep(run, activation, error);
  }
  recordEnd(run, activation, taken, { status: "succeeded", ...details });
  if (run.supplies?.alone) finishRun(run, { status: "succeeded", payload: output });
  else leave(run, frame, step, taken, { sender: step, span, payload: output, metadata: metadataAfter(activation) });
}

/** Rule 4, once retries and the fallback are spent. */
export function failStep(
  run: RunState,
  activation: Activation,
  failure: Failure,
  supplied?: Supplied["supplied"],
): void {
  const { step, frame, span, variables } = activation;
  const lastEdge = step.edges.at(-1);
  const rescue = lastEdge?.kind === "error" && failure.code !== "step_limit" ? lastEdge : undefined;
  const limit = rescue && roundLimit(run, frame, rescue);
  const quoted: Failure =
    limit && limit !== failure.message
      ? { code: "hop_limit", message: `${limit} The last failure was ${failure.code}: ${failure.message}` }
      : failure;
  const error: RunError = { ...quoted, step: step.id };
  if (rescue && !limit && !run.supplies?.alone) {
    const payload = { error, payload: variables.payload };
    recordEnd(run, activation, [rescue], { status: "failed", error, payload, supplied });
    return leave(run, frame, step, [rescue], { sender: step, span, payload, metadata: metadataAfter(activation) });
  }
  recordEnd(run, activation, [], { status: "failed", error, supplied });
  if (error.code === "step_limit") failRun(run, error);
  else failFrame(run, frame, error);
}
