import { useEffect } from "react";
import { useCatalog } from "../../api/changes.ts";
import type { DocumentStore } from "./document.ts";

const PAUSE_MS = 150;

/** Compiles the document when it opens, when the project changes, and in each pause between edits. */
export function useChecking(document: DocumentStore): void {
  const catalog = useCatalog();
  useEffect(() => {
    const check = () => document.getState().check(catalog);
    // Even the first check waits, so that the picture is painted before it.
    let timer = setTimeout(check, PAUSE_MS);
    const stop = document.subscribe((state, before) => {
      if (state.text === before.text) return;
      clearTimeout(timer);
      timer = setTimeout(check, PAUSE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [document, catalog]);
}
