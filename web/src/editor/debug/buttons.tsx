import { t } from "@signalbox/shared/language/words";
import type { Hop } from "@signalbox/shared/trace/hops";
import { useMutation } from "@tanstack/react-query";
import { Circle, GitBranchPlus, Pin, RotateCcw, Siren } from "lucide-react";
import { useRun } from "../../run/run-store.ts";
import { Button, IconButton, SMALL_BUTTON } from "../../ui/button.tsx";
import { breakpointsOf, runToRepeat, useControl, useControlState } from "./control.ts";
import { runAgain } from "./starting.ts";

export function ForkButton({ record, part }: Pick<Hop, "record" | "part">) {
  const control = useControl();
  if (useControlState(({ key, alone }) => key === undefined || alone !== undefined)) return null;
  return (
    <Button
      look="quiet"
      data-command=""
      icon={GitBranchPlus}
      aria-label={t`Fork from this message`}
      title={t`Run again from this message, and reuse the earlier steps`}
      className={`${SMALL_BUTTON} -mr-2`}
      onClick={() => control.ask({ about: "fork", record, part })}
    >
      {t`Fork`}
    </Button>
  );
}

/** Stands beside Run, so that nobody runs with a forgotten pin. */
export function AidsButton() {
  const control = useControl();
  const breakpoints = useControlState((state) => breakpointsOf(state).length);
  const pins = useControlState(({ aids }) => aids.pins.length);
  if (breakpoints + pins === 0) return null;
  const label = t`Breakpoints and pins`;
  return (
    <Button look="quiet" aria-label={label} title={label} onClick={() => control.ask({ about: "aids" })}>
      {breakpoints > 0 && <Circle size={11} className="fill-current text-bad" />}
      {breakpoints || undefined}
      {pins > 0 && <Pin size={14} className="text-warn" />}
      {pins || undefined}
    </Button>
  );
}

/** Stands beside Run while there are drills, for the same reason. */
export function DrillsButton() {
  const control = useControl();
  const count = useControlState(({ aids }) => (aids.drills?.length ?? 0) + Number(aids.degrade !== undefined));
  if (count === 0) return null;
  const label = t`Drills in the next runs: ${count}`;
  return (
    <Button
      look="quiet"
      aria-label={label}
      title={label}
      className="px-1.5!"
      onClick={() => control.ask({ about: "drills" })}
    >
      <Siren size={14} className="text-warn" />
      {count}
    </Button>
  );
}

export function RunAgainButton() {
  const [control, shown] = [useControl(), useRun((state) => state.view?.runId)];
  const id = useControlState((state) => state.key && runToRepeat(state, shown));
  const again = useMutation({ mutationFn: (run: string) => runAgain(control, run) });
  if (!id) return null;
  return (
    <IconButton
      icon={RotateCcw}
      label={t`Repeat with the same input`}
      disabled={again.isPending}
      onClick={() => again.mutate(id)}
    />
  );
}
