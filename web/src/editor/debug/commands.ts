import { t } from "@signalbox/shared/language/words";
import {
  Circle,
  Funnel,
  GitBranchPlus,
  ListChecks,
  Pause,
  Pin,
  Play,
  Redo2,
  RotateCcw,
  Siren,
  Target,
} from "lucide-react";
import type { Command } from "../canvas/commands/command.ts";
import { type Control, runToRepeat } from "./control.ts";
import { runAgain } from "./starting.ts";

export const KEYS = {
  pause: "F8",
  step: "F10",
  breakpoint: "B",
  pin: "P",
  alone: "R",
  again: "Shift+R",
  fork: "Shift+F",
};

type Action = ReturnType<Command["action"]>;
type Look = Omit<Command, "action">;

// None of them changes the flow, so all work on a run's own page.
const onPage = (look: Look, action: (control: Control) => Action): Command => ({
  ...look,
  isLooking: true,
  action: ({ board: { control } }) => control.state.key !== undefined && action(control),
});

const onStep = (look: Look, action: (control: Control, step: string, span?: string) => Action): Command => ({
  inMenu: "selection",
  ...look,
  isLooking: true,
  action: ({ board: { control, selection }, step }) =>
    step && control.state.key !== undefined && action(control, step.id, selection.getState().span),
});

const asks = (about: "condition" | "pin" | "alone") => (control: Control, step: string, span?: string) => () =>
  control.ask({ about, step, record: control.recordOf(step, span) });

const gives = (command: "pause" | "continue" | "step") => (control: Control) => {
  const { liveRun, isPaused, holds } = control.state;
  const applies = { pause: !isPaused, continue: isPaused || holds.length > 0, step: isPaused }[command];
  return liveRun !== undefined && applies && (() => control.give({ command }));
};

export const DEBUG_COMMANDS: Command[] = [
  onPage({ title: t`Continue the run`, icon: Play, keys: [KEYS.pause], keysOnlyShown: true }, gives("continue")),
  onPage({ title: t`Pause the run`, icon: Pause, keys: [KEYS.pause], keysOnlyShown: true }, gives("pause")),
  onPage({ title: t`Run one held step`, icon: Redo2, keys: [KEYS.step], keysOnlyShown: true }, gives("step")),
  onStep(
    { title: t`Set or remove a breakpoint`, icon: Circle, keys: [KEYS.breakpoint] },
    (control, step) => () => control.toggleBreakpoint(step),
  ),
  onStep({ title: t`Break on a condition`, icon: Funnel, keys: ["Shift+B"], inMenu: undefined }, asks("condition")),
  onStep({ title: t`Pin the output`, icon: Pin, keys: [KEYS.pin] }, asks("pin")),
  onStep({ title: t`Run this step alone`, icon: Target, keys: [KEYS.alone] }, asks("alone")),
  onStep({ title: t`Fork from this step`, icon: GitBranchPlus, keys: [KEYS.fork] }, (control, step, span) => {
    const record = control.recordOf(step, span);
    return (
      record && control.state.alone === undefined && (() => control.ask({ about: "fork", record, part: "request" }))
    );
  }),
  onPage({ title: t`Repeat with the same input`, icon: RotateCcw, keys: [KEYS.again] }, (control) => {
    const id = runToRepeat(control.state, control.run.getState().view?.runId);
    return id !== undefined && (() => void runAgain(control, id));
  }),
  onStep({ title: t`Drill this step`, icon: Siren }, (control, step) => () => control.ask({ about: "drills", step })),
  onPage({ title: t`Drills`, icon: Siren }, (control) => () => control.ask({ about: "drills" })),
  onPage({ title: t`Breakpoints and pins`, icon: ListChecks }, (control) => () => control.ask({ about: "aids" })),
];
