import type { Breakpoint, Debugging } from "@signalbox/shared/language/debug";
import type { StepHeld } from "@signalbox/shared/language/events";
import { t } from "@signalbox/shared/language/words";
import { isLive } from "@signalbox/shared/trace/report";
import type { RunState } from "../../run/run-store.ts";

export interface Hold {
  event: StepHeld & { edited?: true };
  /** The step of the shown run that it is, or whose sub-flow it is in. Undefined if it is in a caller. */
  card: string | undefined;
  isOwn: boolean;
}

/** How the shown run stands towards the debugger. */
export interface Standing {
  /** The run to send commands to, while it takes them. */
  liveRun?: string;
  isPaused: boolean;
  /** That run's breakpoints, if they are on the shown flow. */
  runBreakpoints?: Breakpoint[];
  /** The one that has stood longest is first. */
  holds: Hold[];
  origin?: Debugging["fork_of"];
  alone?: string;
}

export function standingOf({ view, replay }: RunState, isSavedFile: boolean, mayControl = true): Standing {
  const own = view?.run?.tally;
  let top = own;
  while (top?.started.parent) top = view?.trace.runs.get(top.started.parent.run)?.tally;
  const debug = top?.started.debug;
  const isOpen = debug !== undefined && isLive(own?.status);
  const takesCommands = isOpen && !replay && !isSavedFile && mayControl;
  const holds: Hold[] = [];
  if (isOpen && view)
    for (const [id, { tally, root }] of view.trace.runs) {
      const isOwn = id === view.runId;
      for (const event of (!tally.finished && tally.holds?.values()) || [])
        holds.push({ event, isOwn, card: isOwn ? event.step : view.stepOf(root) });
    }
  return {
    liveRun: takesCommands ? view?.runId : undefined,
    isPaused: isOpen && top?.isPaused === true,
    runBreakpoints:
      takesCommands && !debug.alone && top?.started.flow === own?.started.flow ? top?.breakpoints : undefined,
    holds: holds.sort((left, right) => left.event.span.localeCompare(right.event.span)),
    origin: own === top && !isSavedFile ? debug?.fork_of : undefined,
    alone: own === top ? debug?.alone : undefined,
  };
}

/** Why a step stands, in a few words. */
export function holdWords({ event: { reason, error, step }, isOwn }: Hold): string {
  if (!isOwn) return t`Held inside, at ${step}`;
  if (error) return t`Held: condition failed`;
  return reason === "breakpoint" ? t`Held at a breakpoint` : t`Held by the pause`;
}
