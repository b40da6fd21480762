import { valueAt } from "@signalbox/shared/language/edits/data";
import { checkExtraction, extractSteps } from "@signalbox/shared/language/edits/extract";
import type { JsonObject } from "@signalbox/shared/language/json";
import { navigate } from "wouter/use-browser-location";
import { flowAddress } from "../../../api/addresses.ts";
import { refreshFiles } from "../../../api/changes.ts";
import { client } from "../../../api/client.ts";
import { showError } from "../../../ui/toast.tsx";
import { withPlaces } from "../../document/placing.ts";
import { textOf } from "../../targets.ts";
import type { Board } from "../board.ts";
import { ask } from "../canvas-state.ts";

/** The name of the flow that a step calls. Empty if it calls none. */
export const subFlowOf = (step: JsonObject | undefined) =>
  step?.target === "flow" ? textOf(valueAt(step, ["with", "name"])) : "";

export function openSubFlow(board: Board, id: string): void {
  const name = subFlowOf(board.graph().steps.get(id)?.data);
  if (name) navigate(flowAddress(name));
}

/** A selection that cannot be extracted is refused before a name is asked for. */
export function askExtraction(board: Board): void {
  const ids = board.selected().steps.map(({ id }) => id);
  try {
    checkExtraction(board.document.getState().text, ids);
    ask({ about: "extraction", ids });
  } catch (refusal) {
    showError(refusal, board.beside(board.graph().boxes.get(ids[0] ?? "")));
  }
}

/** The new file is written first, so that a failure loses no step. */
export async function extract(board: Board, ids: string[], name: string): Promise<void> {
  const extraction = (text: string) => extractSteps(withPlaces(text, board.graph()), ids, name);
  const { subFlow, id } = extraction(board.document.getState().text);
  await client.flows.create.mutate({ name, text: subFlow });
  refreshFiles();
  if (board.edit((text) => extraction(text).text)) board.select({ steps: [id] });
}
