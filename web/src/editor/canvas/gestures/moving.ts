import { changeNotes } from "@signalbox/shared/language/edits/note-edits";
import { showError } from "../../../ui/toast.tsx";
import { withPlaces } from "../../document/placing.ts";
import { boxesOf, type Places } from "../../graph/arrange.ts";
import type { Box, Point } from "../../graph/geometry.ts";
import type { FlowGraph } from "../../graph/graph.ts";
import type { Board } from "../board.ts";

export const pairOf = ({ x, y }: Point) => [Math.round(x), Math.round(y)] as const;

export const pairsOf = (places: Places) => Object.fromEntries([...places].map(([id, point]) => [id, pairOf(point)]));

/** Writes the places of steps and notes alike. */
function withMoves(text: string, graph: FlowGraph, places: Places): string {
  const steps = [...places].filter(([id]) => graph.steps.has(id));
  const notes = [...graph.notes].flatMap(([id, { index }]) => {
    const place = places.get(id);
    return place ? [[index, { at: pairOf(place) }]] : [];
  });
  const moved = withPlaces(text, graph, steps);
  return notes.length > 0 ? changeNotes(moved, Object.fromEntries(notes)) : moved;
}

export function move(board: Board, places: Places): void {
  board.edit((text) => withMoves(text, board.graph(), places));
}

export function arrange(board: Board, placesFor: (boxes: Map<string, Box>) => Places): void {
  move(board, placesFor(boxesOf(board.graph(), board.selected().ids)));
}

let hold = {};

/** A key that is held down moves again and again, as one undo step. */
export function nudge(board: Board, by: Point, isHeld: boolean): void {
  if (!isHeld) hold = {};
  const boxes = boxesOf(board.graph(), board.selected().ids);
  const places = new Map([...boxes].map(([id, { x, y }]) => [id, { x: x + by.x, y: y + by.y }]));
  try {
    board.document.getState().edit((text) => withMoves(text, board.graph(), places), hold);
  } catch (refusal) {
    showError(refusal);
  }
}
