import { t } from "@signalbox/shared/language/words";
import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceAround,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceAround,
  type LucideIcon,
  Network,
} from "lucide-react";
import { type Axis, aligned, distributed, tidied } from "../../graph/arrange.ts";
import { arrange, move } from "../gestures/moving.ts";
import type { Command, Situation } from "./command.ts";

const align = (title: string, icon: LucideIcon, key: string, axis: Axis, share: number): Command => ({
  title,
  icon,
  keys: [`Alt+${key}`],
  action: ({ board, ids }) => ids.length > 1 && (() => arrange(board, (boxes) => aligned(boxes, axis, share))),
});

const distribute = (title: string, icon: LucideIcon, key: string, axis: Axis): Command => ({
  title,
  icon,
  keys: [`Alt+Shift+${key}`],
  action: ({ board, ids }) => ids.length > 2 && (() => arrange(board, (boxes) => distributed(boxes, axis))),
});

function tidy({ board, steps }: Situation): void {
  const graph = board.graph();
  const chosen = new Set(steps.map(({ id }) => id));
  const isWhole = chosen.size < 2 || chosen.size === graph.steps.size;
  move(
    board,
    tidied(
      graph,
      [...graph.steps.keys()].filter((id) => isWhole || chosen.has(id)),
    ),
  );
  if (isWhole) board.fit();
}

export const TIDY: Command = {
  title: t`Lay out automatically`,
  icon: Network,
  keys: ["L"],
  inMenu: "pane",
  action: (situation) => situation.board.graph().steps.size > 1 && (() => tidy(situation)),
};

export const ALIGN_COMMANDS: Command[] = [
  align(t`Align left`, AlignStartVertical, "A", "x", 0),
  align(t`Align centres`, AlignCenterVertical, "H", "x", 0.5),
  align(t`Align right`, AlignEndVertical, "D", "x", 1),
  align(t`Align top`, AlignStartHorizontal, "W", "y", 0),
  align(t`Align middles`, AlignCenterHorizontal, "V", "y", 0.5),
  align(t`Align bottom`, AlignEndHorizontal, "S", "y", 1),
  distribute(t`Space evenly across`, AlignHorizontalSpaceAround, "H", "x"),
  distribute(t`Space evenly down`, AlignVerticalSpaceAround, "V", "y"),
];
