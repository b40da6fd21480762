import { useCallback } from "react";
import { currentTyping } from "../../ui/forms/typing.ts";
import { showError } from "../../ui/toast.tsx";
import type { Point } from "../graph/geometry.ts";
import { useDocumentStore } from "./document.ts";

/** Makes one gesture's edit, and tells whether it was allowed. A refusal is shown at the spot, if there is one. */
export function useEdit() {
  const document = useDocumentStore();
  return useCallback(
    (change: (text: string) => string, { at, typed }: { at?: Point; typed?: boolean } = {}): boolean => {
      try {
        document.getState().edit(change, typed ? currentTyping() : undefined);
        return true;
      } catch (refusal) {
        showError(refusal, at);
        return false;
      }
    },
    [document],
  );
}
