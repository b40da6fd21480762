import type { PlanStep } from "../compiler/plan.ts";
import type { RunError } from "../language/errors.ts";
import type { RunFinished } from "../language/events.ts";
import { withinLimits } from "../language/payload.ts";
import { arrivalAt, variablesAt } from "./arrival.ts";
import { cancelCalls } from "./calls.ts";
import { dropHoldsOfClosedFrames } from "./debugger.ts";
import { release } from "./frames.ts";
import { attempt } from "./outcome.ts";
import { clearTimer, type Frame, nextSpan, type RunState, record, recordSkipped } from "./state.ts";

/** Stops all that runs in a frame and the frames inside it. */
function cancelFrame(run: RunState, outermost: Frame): void {
  outermost.parent?.children.delete(outermost);
  const frames = [outermost];
  for (const frame of frames) {
    frame.closed = true;
    frame.held.clear();
    for (const child of frame.children) {
      frames.push(child);
      if (child.race) clearTimer(run, child.race.timer);
    }
    for (const activation of frame.active) {
      cancelCalls(run, activation);
      record(run, {
        type: "step_finished",
        at: run.now,
        run: run.id,
        span: activation.span,
        step: activation.step.id,
        status: "cancelled",
      });
    }
    frame.active.clear();
  }
  dropHoldsOfClosedFrames(run);
}

/** Ends an arm early. Its edges count as skipped, and so do the steps that it never started. */
export function abandonArm(run: RunState, arm: Frame): void {
  cancelFrame(run, arm);
  const unstarted = arm.region.members.filter((step) => !run.seen.has(step));
  for (const step of unstarted) run.seen.add(step);
  recordSkipped(
    run,
    unstarted.map(({ id }) => id),
  );
  release(run, arm);
}

/** A failure that no edge catches ends the arm that it is in, or else the run. */
export function failFrame(run: RunState, failed: Frame, error: RunError): void {
  let frame: Frame | undefined = failed;
  while (frame && !frame.race) frame = frame.parent;
  if (!frame?.race) return failRun(run, error);
  frame.race.causes.push(error);
  abandonArm(run, frame);
}

export function finishRun(run: RunState, result: Pick<RunFinished, "status" | "payload" | "error">): void {
  cancelFrame(run, run.root);
  for (const timer of run.timers.keys()) clearTimer(run, timer);
  run.finished = true;
  record(run, { type: "run_finished", at: run.now, run: run.id, ...result });
}

export function failRun(run: RunState, error: RunError): void {
  finishRun(run, { status: "failed", error });
}

export function succeedRun(run: RunState, output = run.plan.output): void {
  const { end } = run.plan;
  const arrival = run.ends.length > 0 ? arrivalAt(end, run.ends) : { parcels: [], payload: null, isBuilt: false };
  const { value, error } = attempt(() =>
    withinLimits(output ? output(variablesAt(run, run.root, end, nextSpan(run), arrival)) : arrival.payload),
  );
  if (error) failRun(run, { ...error, step: null });
  else finishRun(run, { status: "succeeded", payload: value });
}

/** Counts a step start or an item. Past `max_steps` it fails the run, and answers false. */
export function countStep(run: RunState, step: PlanStep): boolean {
  const { lineage } = run;
  if (++lineage.steps <= lineage.maxSteps) return true;
  failRun(run, {
    code: "step_limit",
    message: `The run has started ${lineage.maxSteps} steps and items, which is the limit (limits.max_steps).`,
    step: step.id,
  });
  return false;
}
