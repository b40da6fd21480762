import type { KeyboardEvent as ReactKeyboardEvent } from "react";

let visit = {};
document.addEventListener("focusin", () => {
  visit = {};
});

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("textarea, input:not([type=checkbox])"))
  );
}

/** The same object for as long as the caret stays in one field, so that its keystrokes make one undo step. */
export function currentTyping(): object | undefined {
  return isTextField(document.activeElement) ? visit : undefined;
}

/** The key belongs to an input method. Safari ends the composition first, and marks the key only by its code. */
export function isComposing(event: KeyboardEvent | ReactKeyboardEvent): boolean {
  const native = "nativeEvent" in event ? event.nativeEvent : event;
  return native.isComposing || native.keyCode === 229;
}
