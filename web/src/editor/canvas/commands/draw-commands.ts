import { setStart } from "@signalbox/shared/language/edits/step-edits";
import { t } from "@signalbox/shared/language/words";
import {
  ArrowLeftFromLine,
  ArrowRightToLine,
  ExternalLink,
  Flag,
  Group,
  Pencil,
  Plus,
  Spline,
  StickyNote,
  TriangleAlert,
} from "lucide-react";
import { flushSync } from "react-dom";
import { askStep, askStepAfter } from "../gestures/adding.ts";
import { askEdgeTarget, askReconnection } from "../gestures/connecting.ts";
import { beginNote, writeNote } from "../gestures/notes.ts";
import { askExtraction, openSubFlow, subFlowOf } from "../gestures/sub-flows.ts";
import type { Command, Situation } from "./command.ts";

const FIELDS = "input, select, textarea, [contenteditable=true]";

function editSelection({ board, notes, ids }: Situation): void {
  const [id] = ids;
  if (id !== undefined && ids.length === 1 && notes.length === 1) return writeNote(id);
  flushSync(() => board.panels.setState({ inspector: true, face: "settings" }));
  const inspector = document.querySelector("[data-inspector]");
  const field = inspector?.querySelector<HTMLElement>(FIELDS) ?? inspector?.querySelector("button");
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

export const EXTRACT: Command = {
  title: t`Extract into a sub-flow`,
  icon: Group,
  keys: ["Mod+G"],
  inMenu: "selection",
  action: ({ board, steps }) => steps.length > 0 && (() => askExtraction(board)),
};

export const ADD_NOTE: Command = {
  title: t`Add a note`,
  icon: StickyNote,
  keys: ["N"],
  inMenu: "pane",
  action:
    ({ board, at }) =>
    () =>
      beginNote(board, at),
};

export const DRAW_COMMANDS: Command[] = [
  {
    title: t`Add a step`,
    icon: Plus,
    keys: ["A"],
    inMenu: "anywhere",
    action:
      ({ board, at }) =>
      () =>
        askStep(board, at),
  },
  {
    title: t`Edit the selection`,
    icon: Pencil,
    keys: ["Enter"],
    action: (situation) => () => editSelection(situation),
  },
  {
    title: t`Connect to a step`,
    icon: Spline,
    keys: ["C"],
    inMenu: "selection",
    action: ({ board, step }) => step && (() => askEdgeTarget(board, { from: step.id, isError: false })),
  },
  {
    title: t`On failure, go to a step`,
    icon: TriangleAlert,
    keys: ["E"],
    action: ({ board, step }) => step && (() => askEdgeTarget(board, { from: step.id, isError: true })),
  },
  {
    title: t`On failure, go to a new step`,
    icon: TriangleAlert,
    keys: ["Shift+E"],
    inMenu: "selection",
    action: ({ board, step }) => step && (() => askStepAfter(board, { from: step.id, isError: true })),
  },
  {
    title: t`Lead the edge to another step`,
    icon: ArrowRightToLine,
    keys: ["C"],
    inMenu: "selection",
    action: ({ board, edge }) => edge && (() => askReconnection(board, edge, "head")),
  },
  {
    title: t`Let the edge leave another step`,
    icon: ArrowLeftFromLine,
    keys: ["Shift+C"],
    inMenu: "selection",
    action: ({ board, edge }) => edge && (() => askReconnection(board, edge, "tail")),
  },
  {
    title: t`Start the flow here`,
    icon: Flag,
    keys: ["S"],
    inMenu: "selection",
    action: ({ board, step }) =>
      step && step.id !== board.graph().start && (() => board.edit((text) => setStart(text, step.id))),
  },
  ADD_NOTE,
  EXTRACT,
  {
    title: t`Open the sub-flow`,
    icon: ExternalLink,
    keys: ["O"],
    isLooking: true,
    inMenu: "selection",
    action: ({ board, step }) => step && subFlowOf(step.data) !== "" && (() => openSubFlow(board, step.id)),
  },
];
