import { scriptsMentioning } from "@signalbox/shared/language/edits/scripts";
import { Wiring } from "@signalbox/shared/language/edits/wiring";
import { t } from "@signalbox/shared/language/words";
import { showWarning } from "../../../ui/toast.tsx";
import type { GraphEdge } from "../../graph/edges.ts";
import type { Board } from "../board.ts";

/** A join's payload is keyed by sender, so a step put before it changes a key that scripts may read. */
export function warnOfChangedKey(board: Board, { from, to }: GraphEdge, inserted: string): void {
  const { flow } = board.graph();
  const wiring = new Wiring(flow);
  if (!wiring.isJoin(to) || wiring.outOf(from).some((link) => link.to === to)) return;
  const readers = [...wiring.follow([{ id: to, path: [] }]).keys()];
  const names = new Set(readers.flatMap((id) => [id, wiring.steps.get(id)?.target]));
  const script = scriptsMentioning(flow, from).find((owner) => names.has(owner));
  if (script !== undefined)
    showWarning(t`The script in "${script}" still mentions "${from}", but that key of the join is now "${inserted}".`);
}
