import { removeSteps } from "@signalbox/shared/language/edits/step-edits";
import { useEffect, useEffectEvent } from "react";
import { useSelect, useSelectionStore } from "../run/selection.ts";
import { isTextField } from "../ui/forms/typing.ts";
import { useDocumentStore } from "./document/document.ts";
import { useEdit } from "./document/use-edit.ts";
import { withoutEdges } from "./document/without-edges.ts";

export function useDeleteSelection(): () => void {
  const [document, selection, select, edit] = [useDocumentStore(), useSelectionStore(), useSelect(), useEdit()];
  return () => {
    const { graph, readOnly } = document.getState();
    const steps = selection.getState().steps.filter((id) => graph?.steps.has(id));
    const edges = selection
      .getState()
      .edges.flatMap((id) => graph?.edges.get(id) ?? [])
      .filter(({ from, to }) => !steps.includes(from) && !steps.includes(to));
    if (readOnly || steps.length + edges.length === 0) return;
    const remove = (text: string) =>
      steps.length > 0 ? removeSteps(withoutEdges(text, edges), steps) : withoutEdges(text, edges);
    if (edit(remove)) select({});
  };
}

/** The editor's keys. They leave text fields, menus and dialogs alone. */
export function useShortcuts(): void {
  const [document, select, deleteSelection] = [useDocumentStore(), useSelect(), useDeleteSelection()];
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    if (event.isComposing || isTextField(target) || target.closest("[role=dialog], [role=menu]")) return;
    const { undo, redo } = document.getState();
    // A key pressed on a form's button or list is not meant for the canvas.
    const remove = target.closest("[data-inspector]") ? undefined : deleteSelection;
    const actions: Record<string, (() => void) | undefined> =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? redo : undo, y: redo }
        : { delete: remove, backspace: remove, escape: () => select({}) };
    const action = actions[event.key.toLowerCase()];
    if (action) event.preventDefault();
    action?.();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
