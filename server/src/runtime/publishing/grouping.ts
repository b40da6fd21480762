import type { FlowEdit } from "../../store/flow-edits.ts";

const PAUSE_MS = 2 * 60_000;
const SITTING_MS = 10 * 60_000;
const MOST_EDITS = 200;
const MOST_BYTES = 16 * 2 ** 20;

/** Whether a save belongs to the entry before it, and so replaces that entry's text. */
export function continues(last: FlowEdit, save: FlowEdit): boolean {
  return (
    save.source !== "restore" &&
    save.source === last.source &&
    save.edited_by === last.edited_by &&
    save.began_at - last.ended_at < PAUSE_MS &&
    save.began_at - last.began_at < SITTING_MS &&
    // What stood just before a large deletion is what someone will come looking for.
    save.bytes > last.bytes * 0.75
  );
}

/** The oldest of a file's edits, which are given newest first, beyond what is kept. The newest two always stay. */
export function surplus(edits: FlowEdit[]): FlowEdit[] {
  let total = 0;
  return edits.filter(({ bytes }, index) => {
    total += bytes;
    return index >= MOST_EDITS || (index >= 2 && total > MOST_BYTES);
  });
}
