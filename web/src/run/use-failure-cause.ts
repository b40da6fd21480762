import { causeOfFailure } from "@signalbox/shared/trace/cause";
import { useEffect } from "react";
import { useRunStore } from "./run-store.ts";
import { useSelectionStore } from "./selection.ts";
import { spanSelection } from "./use-open.ts";

/** Opens a failed run at its cause, once, unless the user or the address already points at something. */
export function useFailureCause(): void {
  const [store, selection] = [useRunStore(), useSelectionStore()];
  useEffect(() => {
    let opened: string | undefined;
    return store.subscribe(({ view, status }) => {
      const root = view?.run?.root;
      if (status !== "failed" || !view || !root?.span.error || opened === view.runId) return;
      opened = view.runId;
      const { steps, edges, span } = selection.getState();
      if (steps.length + edges.length === 0 && !span)
        selection.setState(spanSelection(view, causeOfFailure(view.trace, root)));
    });
  }, [store, selection]);
}
