import { causeOfFailure } from "@signalbox/shared/trace/cause";
import { useEffect } from "react";
import { isTextField } from "../ui/forms/typing.ts";
import { useRunStore } from "./run-store.ts";
import { type Selection, useSelectionStore } from "./selection.ts";
import { spanSelection } from "./use-open.ts";

/** Opens a failed run at its cause, once, unless the user or the address already points at something. */
export function useFailureCause(): void {
  const [store, selection] = [useRunStore(), useSelectionStore()];
  useEffect(() => {
    let opened: string | undefined;
    // What was selected when a run was started here is left over from editing.
    let leftOver: Selection | undefined;
    return store.subscribe(({ view, status, player }, before) => {
      if (player !== before.player) leftOver = player?.startedHere ? selection.getState() : undefined;
      const root = view?.run?.root;
      if (status !== "failed" || !view || !root?.span.error || opened === view.runId) return;
      opened = view.runId;
      const { steps, edges, span } = selection.getState();
      const isLeftOver = leftOver?.steps === steps && leftOver.edges === edges && !isTextField(document.activeElement);
      if ((steps.length + edges.length === 0 || isLeftOver) && !span)
        selection.setState(spanSelection(view, causeOfFailure(view.trace, root)));
    });
  }, [store, selection]);
}
