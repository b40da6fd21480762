import { useReactFlow, useReactFlowStoreApi } from "@xyflow/react";
import { useEffect } from "react";
import { useDocumentStore } from "../document/document.ts";
import { boundsOf } from "../graph/geometry.ts";

export const FIT = { padding: { x: "28px", y: "48px" }, maxZoom: 1 } as const;

/** A flow that could be seen whole stays so when a panel takes room from the canvas or gives it back. */
export function useStayingInView(): void {
  const { viewportStore } = useReactFlowStoreApi();
  const { fitView } = useReactFlow();
  const document = useDocumentStore();
  useEffect(
    () =>
      viewportStore.subscribe((now, { width, height, transform: [left, top, zoom] }) => {
        const boxes = document.getState().graph?.boxes;
        if ((now.width === width && now.height === height) || !boxes?.size) return;
        const flow = boundsOf([...boxes.values()]);
        const [x, y] = [flow.x * zoom + left, flow.y * zoom + top];
        if (x >= 0 && y >= 0 && x + flow.width * zoom <= width && y + flow.height * zoom <= height) void fitView(FIT);
      }),
    [viewportStore, fitView, document],
  );
}
