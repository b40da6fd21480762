import { t } from "@signalbox/shared/language/words";
import { Command as CommandIcon, Keyboard, Maximize, Minus, Play, Plus, Search } from "lucide-react";
import { boxOf } from "../../graph/arrange.ts";
import { middleOf } from "../../graph/geometry.ts";
import type { Board } from "../board.ts";
import { ask } from "../canvas-state.ts";
import type { Command } from "./command.ts";

/** Selects a step or a note, and shows it in the middle, large enough to read. */
export function goTo(board: Board, id: string): void {
  const { x, y } = middleOf(boxOf(board.graph(), id) ?? board.view());
  void board.flow.setCenter(x, y, { zoom: Math.max(board.zoom(), 0.8) });
  board.select({ steps: [id] });
}

const looking = (title: string, icon: Command["icon"], keys: string[], run: (board: Board) => void): Command => ({
  title,
  icon,
  keys,
  isLooking: true,
  action:
    ({ board }) =>
    () =>
      run(board),
});

export const ZOOM_OUT = looking(t`Zoom out`, Minus, ["-"], ({ flow }) => flow.zoomOut());
export const ZOOM_IN = looking(t`Zoom in`, Plus, ["+", "="], ({ flow }) => flow.zoomIn());
export const FIT_VIEW: Command = {
  ...looking(t`Fit the flow to the view`, Maximize, ["F"], (board) => board.fit()),
  inMenu: "pane",
};
export const FIND = looking(t`Find a step`, Search, ["/", "Mod+F"], (board) =>
  ask({ about: "step", title: t`Find a step`, withNotes: true, answer: (id) => goTo(board, id) }),
);
export const SHORTCUTS = looking(t`Keyboard shortcuts`, Keyboard, ["?"], () => ask({ about: "shortcuts" }));
export const PALETTE: Command = {
  ...looking(t`Commands`, CommandIcon, ["Mod+K"], () => ask({ about: "commands" })),
  isGlobal: true,
};

export const RUN: Command = {
  title: t`Run`,
  icon: Play,
  keys: ["Mod+Enter"],
  isGlobal: true,
  action({ board }) {
    const button = document.querySelector<HTMLElement>('[data-command="run"]');
    if (!button) return undefined;
    return () => {
      // A field that is written when it is left has to be left first.
      board.focus();
      button.click();
    };
  },
};

export const VIEW_COMMANDS = [RUN, PALETTE, FIND, FIT_VIEW, ZOOM_IN, ZOOM_OUT, SHORTCUTS];
