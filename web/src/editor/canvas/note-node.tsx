import { t } from "@signalbox/shared/language/words";
import type { NodeProps } from "@xyflow/react";
import clsx from "clsx";
import { memo } from "react";
import { isComposing } from "../../ui/forms/typing.ts";
import { useDocument } from "../document/document.ts";
import { useBoard } from "./board.ts";
import { useCanvas } from "./canvas-state.ts";
import { finishNote } from "./gestures/notes.ts";

export const NoteNode = memo(function NoteNode({ id, selected }: NodeProps) {
  const text = useDocument((state) => state.graph?.notes.get(id)?.text ?? "");
  const isWriting = useCanvas((state) => state.writing?.id === id);
  return (
    <div data-note className={clsx("note", (selected || isWriting) && "note-selected")}>
      {isWriting ? <NoteField text={text} /> : text}
    </div>
  );
});

function takeCaret(field: HTMLTextAreaElement | null): void {
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(field.value.length, field.value.length);
}

function NoteField({ text }: { text: string }) {
  const board = useBoard();
  return (
    <textarea
      ref={takeCaret}
      aria-label={t`Text of the note`}
      placeholder={t`Write a note`}
      defaultValue={text}
      rows={2}
      onBlur={({ target }) => finishNote(board, target.value)}
      onKeyDown={(event) => event.key === "Escape" && !isComposing(event) && board.focus()}
      className="nodrag nopan nowheel field-sizing-content block min-h-9 w-full resize-none outline-none placeholder:text-muted"
    />
  );
}
