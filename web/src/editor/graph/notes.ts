import { notesOf } from "@signalbox/shared/language/edits/fragment";
import type { JsonObject } from "@signalbox/shared/language/json";
import type { Box, Point } from "./geometry.ts";

export interface GraphNote {
  /** Its place in `layout.$notes`. */
  index: number;
  text: string;
  box: Box;
}

const NOTE = { width: 208, padding: 20, line: 18, lettersInLine: 28 };

/** No step can have such an id, so notes and steps share the selection. */
export const noteId = (index: number) => `$note:${index}`;

/** A note grows with its text. This is its size as near as it can be told without measuring. */
export function noteBox(text: string, at: Point): Box {
  const widths = text.split("\n").map((line) => line.replace(/[\u2e80-\uffff]/g, "__").length);
  const lines = widths.reduce((sum, width) => sum + Math.max(1, Math.ceil(width / NOTE.lettersInLine)), 0);
  return { x: at.x, y: at.y, width: NOTE.width, height: Math.max(2, lines) * NOTE.line + NOTE.padding };
}

export function readNotes(flow: JsonObject): Map<string, GraphNote> {
  const notes = new Map<string, GraphNote>();
  for (const [index, note] of notesOf(flow).entries())
    if (note)
      notes.set(noteId(index), { index, text: note.text, box: noteBox(note.text, { x: note.at[0], y: note.at[1] }) });
  return notes;
}
