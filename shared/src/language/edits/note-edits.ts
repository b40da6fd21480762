import { isObject, type Json, type JsonObject } from "../json.ts";
import { t } from "../words.ts";
import { withoutKeys } from "./data.ts";
import { EditError } from "./edit-error.ts";
import { editFlow, layoutOf } from "./flow-data.ts";
import type { Point } from "./step-edits.ts";

export interface Note {
  text: string;
  at: Point;
}

const written = ({ text, at }: Partial<Note>): JsonObject => ({
  ...(text !== undefined && { text }),
  ...(at && { at: at.map(Math.round) }),
});

function withNotes(flow: JsonObject, change: (notes: Json[]) => Json[]): JsonObject {
  const layout = layoutOf(flow);
  const before = layout.$notes ?? [];
  if (!Array.isArray(before)) throw new EditError(t`The notes under layout must be a list. Mend it in the YAML view.`);
  const notes = change(before);
  if (notes.length > 0) return { ...flow, layout: { ...layout, $notes: notes } };
  if (before.length === 0) return flow;
  const rest = withoutKeys(layout, ["$notes"]);
  return Object.keys(rest).length > 0 ? { ...flow, layout: rest } : withoutKeys(flow, ["layout"]);
}

export const withNotesAdded = (flow: JsonObject, added: Note[]) =>
  withNotes(flow, (notes) => [...notes, ...added.map(written)]);

export function addNote(text: string, note: Note): string {
  return editFlow(text, (flow) => withNotesAdded(flow, [note]));
}

/** `changes` is keyed by a note's place in the list. */
export function changeNotes(text: string, changes: Record<number, Partial<Note>>): string {
  const change = (note: Json, index: number) =>
    changes[index] && isObject(note) ? { ...note, ...written(changes[index]) } : note;
  return editFlow(text, (flow) => withNotes(flow, (notes) => notes.map(change)));
}

export function removeNotes(text: string, indexes: readonly number[]): string {
  return editFlow(text, (flow) => withNotes(flow, (notes) => notes.filter((_, index) => !indexes.includes(index))));
}
