import type { LucideIcon } from "lucide-react";
import type { GraphEdge } from "../../graph/edges.ts";
import type { Point } from "../../graph/geometry.ts";
import type { GraphStep } from "../../graph/graph.ts";
import type { Board } from "../board.ts";

export type Situation = ReturnType<Board["selected"]> & {
  board: Board;
  /** The step or the edge, if it is all that is selected. */
  step?: GraphStep;
  edge?: GraphEdge;
  /** The point of the window where the menu was opened. */
  at?: Point;
};

/** One thing that the canvas can do. The keys, the palette, the menu and the sheet of shortcuts are all made from these. */
export interface Command {
  title: string;
  icon: LucideIcon;
  /** The first is the one that is shown. */
  keys?: string[];
  /** Its keys are handled elsewhere, such as by the browser's clipboard events. */
  keysOnlyShown?: boolean;
  /** Its keys work in forms too. */
  isGlobal?: boolean;
  /** It changes nothing, so it works on a past run too. */
  isLooking?: boolean;
  inMenu?: "pane" | "selection" | "anywhere";
  /** What it would do now, or a false value if it does not apply. */
  action(situation: Situation): (() => void) | false | undefined;
}

export function situationOf(board: Board, at?: Point): Situation {
  const selected = board.selected();
  const isOne = selected.ids.length + selected.edges.length === 1;
  return {
    ...selected,
    board,
    at,
    step: isOne ? selected.steps[0] : undefined,
    edge: isOne ? selected.edges[0] : undefined,
  };
}

export function actionOf(command: Command, situation: Situation): (() => void) | undefined {
  const isAllowed = command.isLooking || !situation.board.document.getState().readOnly;
  return (isAllowed && command.action(situation)) || undefined;
}
