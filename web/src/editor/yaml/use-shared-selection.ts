import { EditorSelection } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { jsonEqual } from "@signalbox/shared/language/json";
import { useReactFlow, useReactFlowStoreApi } from "@xyflow/react";
import { useEffect } from "react";
import { useSelect, useSelection, useSelectionStore } from "../../run/selection.ts";
import { useDocument, useDocumentStore } from "../document/document.ts";
import { usePanelsStore } from "../panels.ts";
import { chosenAt, entriesOf, markLines } from "./selected-lines.ts";

/** Marks the lines of what is selected, and gives the function that selects what the caret is in. */
export function useSharedSelection(view: EditorView | undefined): () => void {
  const [document, selection, select] = [useDocumentStore(), useSelectionStore(), useSelect()];
  const [steps, edges] = [useSelection((state) => state.steps), useSelection((state) => state.edges)];
  const graph = useDocument((state) => (state.broken ? undefined : state.graph));
  const bringIntoView = useBringIntoView();

  function followCaret() {
    const { graph, broken, text, checkedText } = document.getState();
    // While text is being typed, the graph is of an earlier one. The next check calls this again.
    if (!view || !graph || broken || text !== checkedText) return;
    const { steps, edges } = selection.getState();
    const chosen = chosenAt(view.state.selection.main.head, graph, view.state.doc);
    if (jsonEqual(chosen, { steps, edges })) return;
    select(chosen);
    bringIntoView(chosen.steps[0] ?? graph.edges.get(chosen.edges[0] ?? "")?.from);
  }

  useEffect(() => {
    if (view && graph) view.dispatch({ effects: markLines.of(entriesOf({ steps, edges }, graph, view.state.doc)) });
  }, [view, graph, steps, edges]);

  useEffect(() => {
    const { graph } = document.getState();
    const [first] = view && graph && !view.hasFocus ? entriesOf({ steps, edges }, graph, view.state.doc) : [];
    if (!first) return;
    view?.dispatch({
      selection: { anchor: first.from },
      effects: EditorView.scrollIntoView(EditorSelection.range(first.to, first.from), { yMargin: 48 }),
    });
  }, [view, document, steps, edges]);

  return followCaret;
}

/** Pans the canvas to a step, unless it can be seen already. */
function useBringIntoView(): (id: string | undefined) => void {
  const [document, panels] = [useDocumentStore(), usePanelsStore()];
  const [{ viewportStore }, { setCenter }] = [useReactFlowStoreApi(), useReactFlow()];
  return (id) => {
    const box = document.getState().graph?.boxes.get(id ?? "");
    if (!box || panels.getState().view !== "split") return;
    const { width, height, transform } = viewportStore.getState();
    const [left, top, zoom] = transform;
    const [x, y] = [box.x * zoom + left, box.y * zoom + top];
    if (x < 0 || y < 0 || x + box.width * zoom > width || y + box.height * zoom > height)
      void setCenter(box.x + box.width / 2, box.y + box.height / 2, { zoom });
  };
}
