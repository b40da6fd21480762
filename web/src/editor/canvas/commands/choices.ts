import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { Bot, CornerDownRight, StickyNote } from "lucide-react";
import type { FlowGraph } from "../../graph/graph.ts";
import { summaryOf, type Target, textOf } from "../../targets.ts";
import type { Board } from "../board.ts";
import { actionOf, situationOf } from "./command.ts";
import { COMMAND_GROUPS } from "./commands.ts";
import type { Choice } from "./picker.tsx";
import { goTo, PALETTE, RUN } from "./view-commands.ts";

type Targets = Map<string, Target>;

export function targetChoices(targets: Targets, answer: (step: Target["newStep"]) => void): Choice[] {
  return [...targets.values()].map(({ name, title, help, group, icon, newStep }) => ({
    id: `target ${name}.`,
    title,
    hint: help,
    words: `${name} ${help}`,
    group,
    icon,
    choose: () => answer(newStep),
  }));
}

const wordsIn = (value: Json | undefined): string =>
  typeof value === "object" && value !== null ? Object.values(value).map(wordsIn).join(" ") : String(value ?? "");

/** A step is found by anything that is written in it, but not by the steps that it leads to. */
export function stepChoices({ steps }: FlowGraph, targets: Targets, answer: (id: string) => void): Choice[] {
  return [...steps.values()].map(({ id, data }) => {
    const target = targets.get(textOf(data.target));
    return {
      id: `step ${id}`,
      title: textOf(data.name) || id,
      hint: [textOf(data.name) && id, summaryOf(data, target)].filter(Boolean).join(" · "),
      words: `${id} ${wordsIn({ ...data, next: null, on_error: null, parallel: null })}`,
      group: t`Steps`,
      icon: target?.icon ?? Bot,
      choose: () => answer(id),
    };
  });
}

export function noteChoices({ notes }: FlowGraph, answer: (id: string) => void): Choice[] {
  return [...notes].map(([id, { text }]) => ({
    id,
    title: text,
    group: t`Notes`,
    icon: StickyNote,
    choose: () => answer(id),
  }));
}

/** Any button or link of the page joins the palette by carrying `data-command`. */
function pageChoices(): Choice[] {
  const controls = document.querySelectorAll<HTMLElement>('[data-command]:not([data-command="run"], :disabled)');
  return [...controls].map((control, index) => ({
    id: `page ${index}`,
    title: control.ariaLabel ?? control.textContent,
    group: t`This page`,
    icon: CornerDownRight,
    choose() {
      control.focus();
      // A menu's button opens on a key or a pointer going down, and not on a click.
      if (control.ariaHasPopup === "menu")
        control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      else control.click();
    },
  }));
}

export function commandChoices(board: Board, targets: Targets): Choice[] {
  const situation = situationOf(board);
  const hasCanvas = board.panels.getState().view !== "yaml";
  const commands = COMMAND_GROUPS.flatMap(({ name, commands: all }) =>
    all.flatMap((command): Choice[] => {
      const choose = command === PALETTE || !(hasCanvas || command === RUN) ? undefined : actionOf(command, situation);
      const { title, icon, keys } = command;
      return choose ? [{ id: `command ${title}`, title, icon, keys: keys?.[0], group: name, choose }] : [];
    }),
  );
  const show = (id: string) => (hasCanvas ? goTo(board, id) : board.select({ steps: [id] }));
  return [...commands, ...pageChoices(), ...stepChoices(board.graph(), targets, show)];
}
