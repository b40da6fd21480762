import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { GitBranchPlus, GitCompareArrows, Pause, Play, Redo2, Target } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { Link } from "wouter";
import { compareAddress, runAddress } from "../../api/addresses.ts";
import { useRun } from "../../run/run-store.ts";
import { Button, buttonClass } from "../../ui/button.tsx";
import { isComposing } from "../../ui/forms/typing.ts";
import { combinationOf } from "../canvas/commands/keys.ts";
import { KEYS } from "./commands.ts";
import { useControl, useControlState } from "./control.ts";
import type { Hold } from "./standing.ts";

const PILL = "floating pointer-events-auto flex h-9 min-w-0 items-center gap-1 px-1 text-sm";

/** Over the canvas: the commands to a live run, and where a fork came from. */
export function ControlBar() {
  const [isLive, alone] = [useControlState(({ liveRun }) => liveRun), useControlState((state) => state.alone)];
  return (
    <div className="pointer-events-none absolute inset-x-11 top-1.5 z-6 flex flex-wrap justify-center gap-1.5">
      {isLive && alone === undefined && <Commands />}
      {alone !== undefined && (
        <p className={`${PILL} gap-1.5 px-3 text-muted`}>
          <Target size={14} />
          <span className="truncate">{t`${alone} was run alone`}</span>
        </p>
      )}
      <Origin />
    </div>
  );
}

function pauseWords([first, ...others]: Hold[]): string {
  if (!first) return t`Paused. No further step starts.`;
  const { step } = first.event;
  return others.length === 0 ? t`Paused before ${step}` : t`Paused before ${step} and ${others.length} more`;
}

function Commands() {
  const control = useControl();
  const [isPaused, holds] = [useControlState((state) => state.isPaused), useControlState((state) => state.holds)];
  const stands = isPaused || holds.length > 0;
  const words = isPaused ? pauseWords(holds) : stands ? t`Running one step` : t`Not paused`;
  const toggle = () => control.give({ command: stands ? "continue" : "pause" });
  const step = () => isPaused && control.give({ command: "step" });
  // Not among the canvas's keys, since the YAML view has the bar too.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = { [KEYS.pause]: toggle, [KEYS.step]: step }[combinationOf(event)];
    if (!action || isComposing(event) || (event.target as Element).closest("[role=dialog]")) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown, true);
    return () => window.removeEventListener("keydown", onKeyDown, true);
  }, []);
  return (
    <div
      role="toolbar"
      aria-label={t`Control of the run`}
      // A run of a few milliseconds should not make it flash.
      className={clsx(PILL, stands ? "border-warn/60" : "transition-opacity delay-300 starting:opacity-0")}
    >
      {/* Fixed widths, so that the buttons stay under a pointer that clicks again and again. */}
      <Button
        look={stands ? "primary" : "quiet"}
        icon={stands ? Play : Pause}
        title={stands ? t`Go on to the next breakpoint (${KEYS.pause})` : t`Start no further step (${KEYS.pause})`}
        aria-keyshortcuts={KEYS.pause}
        className="min-w-24"
        onClick={toggle}
      >
        {stands ? t`Continue` : t`Pause`}
      </Button>
      <Button
        look="quiet"
        icon={Redo2}
        title={t`Run one held step, and pause again (${KEYS.step})`}
        aria-keyshortcuts={KEYS.step}
        disabled={!isPaused}
        onClick={step}
      >
        {t`Step`}
      </Button>
      <span
        aria-live="polite"
        title={words}
        className={clsx("w-52 truncate border-l px-2.5", stands ? "font-medium text-warn" : "text-muted")}
      >
        {words}
      </span>
    </div>
  );
}

function Origin() {
  const [origin, id] = [useControlState((state) => state.origin), useRun((state) => state.view?.runId)];
  if (!origin || !id) return null;
  return (
    <nav aria-label={t`Origin of the fork`} className={PILL}>
      <Link data-command="" href={`${runAddress(origin.run)}?span=${origin.span}`} className={buttonClass("quiet")}>
        <GitBranchPlus size={14} />
        {t`Forked from ${origin.run.slice(-8)}`}
      </Link>
      <Link data-command="" href={compareAddress(origin.run, id)} className={buttonClass("quiet")}>
        <GitCompareArrows size={14} />
        {t`Compare with it`}
      </Link>
    </nav>
  );
}
