import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Pause, Pencil, Pin } from "lucide-react";
import type { MouseEvent } from "react";
import { useDocument } from "../document/document.ts";
import { conditionWords } from "../graph/condition-words.ts";
import { entryOf } from "./aids.ts";
import { breakpointsOf, useControl, useControlState } from "./control.ts";
import { holdWords } from "./standing.ts";

/** A click on a mark is not one on its card. */
const only = (act: () => void) => (event: MouseEvent) => {
  event.stopPropagation();
  act();
};

export const useHoldAt = (step: string) => useControlState(({ holds }) => holds.find(({ card }) => card === step));

/** The dot at a card's corner. A run that has ended is not shown with today's breakpoints. */
export function BreakpointDot({ step }: { step: string }) {
  const [control, isPast] = [useControl(), useDocument((state) => state.readOnly)];
  const isOffered = useControlState(({ key, runBreakpoints }) => Boolean(key && (!isPast || runBreakpoints)));
  const breakpoint = useControlState((state) => entryOf(breakpointsOf(state), step));
  if (!isOffered) return null;
  const when = breakpoint?.when && conditionWords(breakpoint.when as Json);
  return (
    <button
      type="button"
      // The selected card takes B, so Tab need not stop here too.
      tabIndex={-1}
      aria-label={t`Breakpoint on ${step}`}
      aria-pressed={breakpoint !== undefined}
      title={when ? t`Breaks if ${when}` : breakpoint ? t`Remove the breakpoint` : t`Set a breakpoint`}
      className={clsx("step-breakpoint nodrag", when && "step-breakpoint-if")}
      onClick={only(() => control.toggleBreakpoint(step))}
    />
  );
}

export function PinBadge({ step }: { step: string }) {
  const [control, isPast] = [useControl(), useDocument((state) => state.readOnly)];
  const isPinned = useControlState(({ aids }) => entryOf(aids.pins, step) !== undefined);
  if (!isPinned || isPast) return null;
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={t`The output of ${step} is pinned`}
      title={t`Runs from the designer use the pinned output, and do not call this step.`}
      className="step-badge nodrag border-warn/50 bg-warn-soft text-warn"
      onClick={only(() => control.ask({ about: "pin", step }))}
    >
      <Pin size={10} />
      {t`pin`}
    </button>
  );
}

/** Beneath a held step's card, in place of its figures. */
export function HoldNote({ step }: { step: string }) {
  const [control, hold] = [useControl(), useHoldAt(step)];
  const canEdit = useControlState(({ liveRun }) => liveRun !== undefined);
  if (!hold) return null;
  return (
    <div data-hold={hold.event.reason} className="step-hold">
      <Pause size={11} fill="currentColor" />
      <span className="truncate">{holdWords(hold)}</span>
      {canEdit && (
        <button
          type="button"
          aria-label={t`Edit the payload of ${hold.event.step}`}
          title={t`Edit the payload`}
          className="nodrag -mr-1.5 grid size-6 shrink-0 place-items-center rounded-full hover:bg-panel/25"
          onClick={only(() => control.ask({ about: "payload", hold }))}
        >
          <Pencil size={12} />
        </button>
      )}
    </div>
  );
}
