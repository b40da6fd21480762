import { useEffect } from "react";
import { isComposing, isTextField } from "../../../ui/forms/typing.ts";
import { boxOf, neighbour } from "../../graph/arrange.ts";
import { GRID, type Point } from "../../graph/geometry.ts";
import type { Board } from "../board.ts";
import { copyText, paste } from "../gestures/clipboard.ts";
import { nudge } from "../gestures/moving.ts";
import { removeSelection } from "../gestures/removing.ts";
import { actionOf, situationOf } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { combinationOf } from "./keys.ts";
import { PALETTE, RUN } from "./view-commands.ts";

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const isInOverlay = (target: Element) =>
  target.closest("[role=dialog], [role=alertdialog], [role=menu], [role=listbox]") !== null;
const isInForm = (target: Element) =>
  isTextField(target) || target.closest("[data-inspector], select, .cm-editor") !== null;

/** An arrow moves the selection. With Ctrl or ⌘ it goes to the next step that way, and with Shift too it adds that step. */
function arrowAction(board: Board, event: KeyboardEvent): (() => void) | undefined {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey) return undefined;
  const { ids, edges } = board.selected();
  const from = ids.at(-1) ?? edges[0]?.from;
  if (ids.length > 0 && !event.ctrlKey && !event.metaKey) {
    const length = GRID * (event.shiftKey ? 4 : 1);
    return () => nudge(board, { x: direction.x * length, y: direction.y * length }, event.repeat);
  }
  return () => {
    const id = from === undefined ? board.graph().start : neighbour(board.graph(), from, direction);
    if (id === undefined) return;
    board.select({ steps: [...(event.shiftKey ? ids.filter((other) => other !== id) : []), id] });
    board.reveal(boxOf(board.graph(), id));
    board.focus();
  };
}

function actionFor(board: Board, event: KeyboardEvent): (() => void) | undefined {
  const target = event.target as Element;
  if (isComposing(event) || isInOverlay(target)) return undefined;
  const isOnCanvas = target === document.body || (board.element()?.contains(target) && !isInForm(target));
  // Enter presses a button, and selects a step or an edge that Tab has reached.
  const isTaken = !isOnCanvas || target.matches("button, a, :is(.react-flow__node, .react-flow__edge):not(.selected)");
  const keys = combinationOf(event);
  if (keys === "Enter" && isTaken) return undefined;
  const situation = situationOf(board);
  const fitting = COMMANDS.filter(
    (command) => command.keys?.includes(keys) && !command.keysOnlyShown && (command.isGlobal || !isInForm(target)),
  );
  return (
    fitting.map((command) => actionOf(command, situation)).find(Boolean) ??
    (isOnCanvas ? arrowAction(board, event) : undefined)
  );
}

function listenToKeys(board: Board, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent) {
    const action = actionFor(board, event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
  // Last in line, since a field's own list of completions closes with the same key.
  function onEscape(event: KeyboardEvent) {
    const target = event.target as Element;
    if (event.key !== "Escape" || event.defaultPrevented || isComposing(event) || isInOverlay(target)) return;
    if (target.closest("[data-inspector]")) return board.focus();
    if (isInForm(target)) return;
    board.select({});
    if (board.element()?.contains(target)) board.focus();
  }
  // Ahead of React Flow, which has its own ideas for Enter and the arrows.
  window.addEventListener("keydown", onKeyDown, { capture: true, signal });
  window.addEventListener("keydown", onEscape, { signal });
}

function listenToClipboard(board: Board, signal: AbortSignal): void {
  let pointer: Point | undefined;
  // A clipboard event goes to where text was last selected, which may not be where the keys go.
  const isOurs = () =>
    document.activeElement !== null && !isInForm(document.activeElement) && !isInOverlay(document.activeElement);
  function onCopy(event: ClipboardEvent) {
    const text = isOurs() && !getSelection()?.toString() ? copyText(board) : "";
    if (!text) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") removeSelection(board, { heal: true });
  }
  function onPaste(event: ClipboardEvent) {
    const text = isOurs() ? event.clipboardData?.getData("text/plain") : undefined;
    if (!text || board.document.getState().readOnly) return;
    event.preventDefault();
    paste(board, text, pointer);
  }
  function onPointerMove({ target, clientX, clientY }: PointerEvent) {
    pointer = (target as Element).closest?.(".react-flow__pane") ? { x: clientX, y: clientY } : undefined;
  }
  function onPointerDown({ target }: PointerEvent) {
    // The canvas selects no text, so a click on it would leave text selected elsewhere, and Copy would take that.
    if (board.element()?.contains(target as Node) && !isTextField(target)) getSelection()?.removeAllRanges();
  }
  window.addEventListener("copy", onCopy, { signal });
  window.addEventListener("cut", onCopy, { signal });
  window.addEventListener("paste", onPaste, { signal });
  window.addEventListener("pointermove", onPointerMove, { signal, passive: true });
  window.addEventListener("pointerdown", onPointerDown, { signal, capture: true });
}

/** The two keys that need no canvas. */
export function useGlobalKeys(board: Board): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (isComposing(event) || isInOverlay(event.target as Element)) return;
      const command = [PALETTE, RUN].find(({ keys }) => keys?.includes(combinationOf(event)));
      const action = command && actionOf(command, situationOf(board));
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    }
    window.addEventListener("keydown", onKeyDown, { capture: true });
    return () => window.removeEventListener("keydown", onKeyDown, { capture: true });
  }, [board]);
}

/** The canvas's keys. They leave text fields, forms, menus and dialogs alone. */
export function useKeys(board: Board): void {
  useEffect(() => {
    const listening = new AbortController();
    listenToKeys(board, listening.signal);
    listenToClipboard(board, listening.signal);
    return () => listening.abort();
  }, [board]);
}
