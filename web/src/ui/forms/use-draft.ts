import { type ChangeEvent, type CompositionEvent, type KeyboardEvent, useRef, useState } from "react";
import { isComposing } from "./typing.ts";

type TextElement = HTMLInputElement | HTMLTextAreaElement;

export interface Drafting {
  value: string;
  onCommit(text: string): void;
  /** Commit on Enter or on leaving, for a name whose half-typed forms should not exist. */
  whenDone?: boolean;
}

/** Props for a text field that shows what was typed until the caret leaves, and never commits half a composition. */
export function useDraft({ value, onCommit, whenDone }: Drafting) {
  const [draft, setDraft] = useState<string>();
  const composing = useRef(false);
  function finish() {
    if (whenDone && draft !== undefined && draft !== value) onCommit(draft);
    setDraft(undefined);
  }
  return {
    value: draft ?? value,
    spellCheck: false,
    autoComplete: "off",
    // With no typing of its own to take back, Undo in this field is the document's.
    "data-untyped": draft === undefined ? "" : undefined,
    onChange({ target }: ChangeEvent<TextElement>) {
      setDraft(target.value);
      if (!whenDone && !composing.current) onCommit(target.value);
    },
    onCompositionStart() {
      composing.current = true;
    },
    onCompositionEnd({ currentTarget }: CompositionEvent<TextElement>) {
      composing.current = false;
      if (!whenDone) onCommit(currentTarget.value);
    },
    onBlur: finish,
    onKeyDown(event: KeyboardEvent<TextElement>) {
      if (isComposing(event)) {
        if (event.key === "Enter") event.preventDefault();
      } else if (whenDone && event.key === "Enter") {
        event.preventDefault();
        finish();
      } else if (whenDone && event.key === "Escape") setDraft(undefined);
    },
  };
}
