import { readFlow } from "@signalbox/shared/language/edits/flow-data";
import {
  type Fragment,
  fragmentKeys,
  fragmentOf,
  fragmentText,
  notesOf,
  readFragment,
} from "@signalbox/shared/language/edits/fragment";
import { pastedIds, pasteFragment } from "@signalbox/shared/language/edits/paste";
import { scriptsMentioning } from "@signalbox/shared/language/edits/scripts";
import { t } from "@signalbox/shared/language/words";
import { showError, showWarning } from "../../../ui/toast.tsx";
import { withPlaces } from "../../document/placing.ts";
import { allBoxes, boxesOf } from "../../graph/arrange.ts";
import { boundsOf, contains, freePlace, middleOf, type Point, snap } from "../../graph/geometry.ts";
import { type FlowGraph, readGraph } from "../../graph/graph.ts";
import { noteId } from "../../graph/notes.ts";
import type { Board } from "../board.ts";
import { pairOf } from "./moving.ts";

/** The selected steps and notes as YAML. Empty if there are none. */
export function copyText(board: Board): string {
  const { steps, notes } = board.selected();
  if (steps.length + notes.length === 0) return "";
  const boxes = boxesOf(
    board.graph(),
    steps.map(({ id }) => id),
  );
  const places = new Map([...boxes].map(([id, box]) => [id, pairOf(box)]));
  const fragment = fragmentOf(
    board.graph().flow,
    places,
    notes.map(({ text, box }) => ({ text, at: pairOf(box) })),
  );
  const { text, broken } = board.document.getState();
  return fragmentText({ ...fragment, source: broken ? undefined : text });
}

/** Under a point of the window; else beneath where it was, if that is in view; else in the middle. Never on top of anything. */
function placed(board: Board, fragment: Fragment, at: Point | undefined): Fragment {
  const own = readGraph(fragmentKeys(fragment)) as FlowGraph;
  const bounds = boundsOf(allBoxes(own));
  const middle = at ? board.toFlow(at) : middleOf(board.view());
  const stays = !at && own.unplaced.size === 0 && contains(board.view(), { ...bounds, width: 0, height: 0 });
  const wanted = stays ? bounds : snap({ x: middle.x - bounds.width / 2, y: middle.y - bounds.height / 2 });
  const corner = freePlace({ ...bounds, ...wanted }, allBoxes(board.graph()));
  const shifted = ({ x, y }: Point) => pairOf({ x: x + corner.x - bounds.x, y: y + corner.y - bounds.y });
  return {
    ...fragment,
    places: new Map([...boxesOf(own, own.steps.keys())].map(([id, box]) => [id, shifted(box)])),
    notes: [...own.notes.values()].map(({ text, box }) => ({ text, at: shifted(box) })),
  };
}

function warnOfScripts(fragment: Fragment, ids: string[]): void {
  const flow = fragmentKeys(fragment);
  for (const [index, { id: old }] of fragment.steps.entries()) {
    const [owner] = ids[index] === old ? [] : scriptsMentioning(flow, String(old)).filter((each) => each !== old);
    if (owner !== undefined)
      return showWarning(
        t`The script copied from ${owner} mentions ${String(old)}, whose copy is ${ids[index] ?? ""}. Scripts are not rewritten: check it.`,
      );
  }
}

export function paste(board: Board, pasted: string, at?: Point): void {
  let done: { fragment: Fragment; ids: string[]; notes: string[] } | undefined;
  const isPasted = board.edit(
    (text) => {
      const fragment = placed(board, readFragment(pasted), at);
      const firstNote = notesOf(readFlow(text)).length;
      done = {
        fragment,
        ids: pastedIds(text, fragment),
        notes: fragment.notes.map((_, index) => noteId(firstNote + index)),
      };
      return pasteFragment(withPlaces(text, board.graph()), fragment);
    },
    { at },
  );
  if (!isPasted || !done) return;
  const ids = [...done.ids, ...done.notes];
  board.select({ steps: ids });
  board.reveal(boundsOf([...boxesOf(board.graph(), ids).values()]));
  board.focus();
  warnOfScripts(done.fragment, done.ids);
}

/** For a menu, which gets no clipboard event. Browsers allow this only on https and on the machine itself. */
export async function withClipboard(work: (clipboard: Clipboard) => Promise<void>): Promise<void> {
  try {
    await work(navigator.clipboard);
  } catch {
    showError(t`The browser does not let this page use the clipboard from a menu. Use the keys for copy and paste.`);
  }
}
