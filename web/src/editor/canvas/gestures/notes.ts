import { notesOf } from "@signalbox/shared/language/edits/fragment";
import { addNote, changeNotes, removeNotes } from "@signalbox/shared/language/edits/note-edits";
import { withPlaces } from "../../document/placing.ts";
import { allBoxes } from "../../graph/arrange.ts";
import { freePlace, GRID, middleOf, type Point, snap } from "../../graph/geometry.ts";
import { noteBox, noteId } from "../../graph/notes.ts";
import type { Board } from "../board.ts";
import { useCanvas } from "../canvas-state.ts";
import { pairOf } from "./moving.ts";

export function writeNote(id: string): void {
  if (useCanvas.getState().writing?.id !== id) useCanvas.setState({ writing: { id } });
}

/** Opens an empty note at a point of the window, above the selected step, or in the middle of the view. */
export function beginNote(board: Board, at?: Point): void {
  const graph = board.graph();
  const step = graph.boxes.get(board.selected().steps[0]?.id ?? "");
  const wanted = step ? { x: step.x, y: step.y - 12 * GRID } : at ? board.toFlow(at) : middleOf(board.view());
  const box = freePlace(noteBox("", snap(wanted)), allBoxes(graph));
  board.select({});
  board.reveal(box);
  useCanvas.setState({ writing: { id: noteId(notesOf(graph.flow).length), at: box } });
}

/** A note that is left empty goes. */
export function finishNote(board: Board, typed: string): void {
  const { writing } = useCanvas.getState();
  if (!writing) return;
  const [graph, words] = [board.graph(), typed.trim()];
  const index = graph.notes.get(writing.id)?.index;
  board.edit((text) => {
    if (writing.at) return words ? addNote(withPlaces(text, graph), { text: words, at: pairOf(writing.at) }) : text;
    if (index === undefined || typed === graph.notes.get(writing.id)?.text) return text;
    return words ? changeNotes(text, { [index]: { text: words } }) : removeNotes(text, [index]);
  });
  useCanvas.setState({ writing: undefined });
  if (!words) board.select({});
}
