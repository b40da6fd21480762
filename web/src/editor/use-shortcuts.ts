import { useEffect, useEffectEvent } from "react";
import { isComposing, isTextField } from "../ui/forms/typing.ts";
import { useBoard } from "./canvas/board.ts";
import { combinationOf } from "./canvas/commands/keys.ts";
import { removeSelection } from "./canvas/gestures/removing.ts";
import { useDocumentStore } from "./document/document.ts";

export function useDeleteSelection(): () => void {
  const board = useBoard();
  return () => removeSelection(board, { heal: true });
}

/** Undo and redo, in every view. They leave text fields, menus and dialogs alone. The canvas has its own keys. */
export function useShortcuts(): void {
  const document = useDocumentStore();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    if (isComposing(event) || isTextField(target) || target.closest("[role=dialog], [role=menu]")) return;
    const { undo, redo } = document.getState();
    const actions: Record<string, () => void> = { "Mod+Z": undo, "Mod+Shift+Z": redo, "Mod+Y": redo };
    const action = actions[combinationOf(event)];
    if (action) event.preventDefault();
    action?.();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
