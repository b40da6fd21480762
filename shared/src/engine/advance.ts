import { formatDuration } from "../language/duration.ts";
import type { EngineInput } from "../language/events.ts";
import { takeReply } from "./calls.ts";
import { attachDebugger, notePause, startAlone, takeCommand } from "./debugger.ts";
import { failRun, finishRun, succeedRun } from "./ending.ts";
import { enter } from "./frames.ts";
import { attempt } from "./outcome.ts";
import { type Decision, type RunState, recordSkipped, setTimer } from "./state.ts";

/** Steps that call no agent settle at once. After this many, the run lets other work have a turn. */
const WORK_A_TURN = 2500;
const NEXT_TURN = "next_turn";

/**
 * Takes one event and says what follows from it. It updates `run` in place and touches nothing else: it has no clock,
 * no randomness and no I/O, so the same events always give the same decisions.
 */
export function advance(run: RunState, event: EngineInput): Decision {
  const decision: Decision = { facts: [], commands: [] };
  if (run.finished) return decision;
  run.decision = decision;
  run.now = event.at;
  switch (event.type) {
    case "run_started":
      if (event.debug) attachDebugger(run, event.debug);
      begin(run);
      break;
    case "replied":
      takeReply(run, event);
      break;
    case "timer_fired": {
      const onFire = run.timers.get(event.timer);
      run.timers.delete(event.timer);
      onFire?.();
      break;
    }
    case "debug_commanded":
      takeCommand(run, event);
      break;
    case "cancel_requested":
      finishRun(run, { status: "cancelled" });
      break;
  }
  if (!run.timers.has(NEXT_TURN)) work(run);
  if (run.lineage.debug) notePause(run, run.lineage.debug);
  // A waiting run should not keep its last decision alive.
  run.decision = { facts: [], commands: [] };
  return decision;
}

function begin(run: RunState): void {
  const { checkInput, limits, start, unreachable } = run.plan;
  recordSkipped(run, unreachable);
  const alone = run.supplies?.alone;
  const checked = attempt(() => (checkInput ? checkInput(run.input) : run.input));
  // A step can be tried before the flow has ever had a whole input.
  if (checked.error && alone) return startAlone(run, alone);
  if (checked.error) return failRun(run, { ...checked.error, step: null });
  const isChanged = checked.value !== run.input;
  run.input = checked.value;
  if (run.degrade >= 3 && run.plan.degradedOutput && !alone) return succeedRun(run, run.plan.degradedOutput);
  const { timeoutMs } = limits;
  if (timeoutMs !== undefined)
    setTimer(run, "deadline", run.now + timeoutMs, () =>
      failRun(run, {
        code: "run_timeout",
        message: `The run took longer than its limit of ${formatDuration(timeoutMs)}.`,
        step: null,
      }),
    );
  if (alone) startAlone(run, alone);
  else enter(run, run.root, start, { parcels: [], payload: run.input, isBuilt: isChanged });
}

function work(run: RunState): void {
  let done = 0;
  while (done < run.work.length && done < WORK_A_TURN && !run.finished) run.work[done++]?.();
  run.work = run.finished ? [] : run.work.slice(done);
  if (run.work.length > 0) setTimer(run, NEXT_TURN, run.now, () => {});
}
