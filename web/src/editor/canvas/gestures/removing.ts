import { removeAndHeal } from "@signalbox/shared/language/edits/chain-edits";
import { removeNotes } from "@signalbox/shared/language/edits/note-edits";
import { removeSteps } from "@signalbox/shared/language/edits/step-edits";
import { withoutEdges } from "../../document/without-edges.ts";
import type { Board } from "../board.ts";

export function removeSelection(board: Board, { heal }: { heal: boolean }): void {
  const { steps, edges, notes } = board.selected();
  const ids = steps.map(({ id }) => id);
  function remove(text: string): string {
    // An edge that was selected with its step is cut first, so that it is not healed.
    let rest = withoutEdges(text, edges);
    if (ids.length > 0) rest = (heal ? removeAndHeal : removeSteps)(rest, ids);
    return notes.length > 0
      ? removeNotes(
          rest,
          notes.map(({ index }) => index),
        )
      : rest;
  }
  if (!board.document.getState().readOnly && board.edit(remove)) board.select({});
}
