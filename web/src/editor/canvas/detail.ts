import { useReactFlowStoreApi, useViewportStore } from "@xyflow/react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { create } from "zustand";
import { type Box, contains, grown } from "../graph/geometry.ts";
import { viewOf } from "./board.ts";

/** A flow of up to this many steps is always drawn in full. */
const ALWAYS_IN_FULL = 150;
/** Below this zoom a card's words cannot be read. */
const READABLE_ZOOM = 0.4;

/** Where cards and edges are drawn in full. Elsewhere a step is a plain box. */
export type Detail = "everywhere" | "nowhere" | Box;

const useWhole = create(() => ({ wanted: false }));

/** Draws every card and edge in full while `work` runs, as a picture of the page needs. */
export async function withWholeFlow<Result>(work: () => Promise<Result>): Promise<Result> {
  flushSync(() => useWhole.setState({ wanted: true }));
  try {
    await new Promise(requestAnimationFrame);
    return await work();
  } finally {
    useWhole.setState({ wanted: false });
  }
}

/** From afar a card shows only its label, in larger letters. */
export function useIsFar(): boolean {
  const isFar = useViewportStore(({ transform }) => transform[2] < READABLE_ZOOM);
  return !useWhole((state) => state.wanted) && isFar;
}

/** The area reaches beyond the view, so that it changes only now and then during a pan. */
export function useDetail(steps: number): Detail {
  const { viewportStore } = useReactFlowStoreApi();
  const [area, setArea] = useState<Detail>("nowhere");
  const isLarge = steps > ALWAYS_IN_FULL;
  useEffect(() => {
    if (!isLarge) return;
    let [frame, current]: [number, Box | undefined] = [0, undefined];
    function look() {
      frame = 0;
      const viewport = viewportStore.getState();
      const view = viewOf(viewport);
      if (viewport.transform[2] < READABLE_ZOOM) current = undefined;
      else if (!current || !contains(current, view)) current = grown(view, Math.min(view.width, view.height) / 2);
      setArea(current ?? "nowhere");
    }
    const soon = () => {
      frame ||= requestAnimationFrame(look);
    };
    soon();
    const stop = viewportStore.subscribe(soon);
    return () => {
      stop();
      cancelAnimationFrame(frame);
    };
  }, [viewportStore, isLarge]);
  return useWhole((state) => state.wanted) || !isLarge ? "everywhere" : area;
}
