import { useReactFlowStoreApi } from "@xyflow/react";
import { useEffect, useEffectEvent } from "react";
import { allBoxes, boxOf } from "../graph/arrange.ts";
import { boundsOf, contains, overlaps } from "../graph/geometry.ts";
import { type Board, viewOf } from "./board.ts";

export function useStayingInView(board: Board): void {
  const { viewportStore, optionsStore } = useReactFlowStoreApi();
  // React Flow has mounted and measured itself by now, being a child.
  const fit = useEffectEvent(board.fit);
  useEffect(() => fit(), []);
  // A flow that could be seen whole stays so when a panel takes room from the canvas or gives it back.
  useEffect(
    () =>
      viewportStore.subscribe((now, before) => {
        if (now.width === before.width && now.height === before.height) return;
        const boxes = allBoxes(board.graph());
        if (boxes.length > 0 && contains(viewOf(before), boundsOf(boxes))) board.fit();
      }),
    [viewportStore, board],
  );
  // A step that is selected elsewhere, such as in the list of problems, comes into view.
  useEffect(
    () =>
      board.selection.subscribe(({ steps: [id, another] }, before) => {
        if (id === undefined || another !== undefined || before.steps.includes(id)) return;
        const box = boxOf(board.graph(), id);
        if (box && !overlaps(box, board.view()) && !optionsStore.getState().userSelectionActive) board.reveal(box);
      }),
    [optionsStore, board],
  );
}
