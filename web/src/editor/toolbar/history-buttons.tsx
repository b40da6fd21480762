import { t } from "@signalbox/shared/language/words";
import { Redo2, Undo2 } from "lucide-react";
import { canEdit } from "../../api/caller.ts";
import { IconButton } from "../../ui/button.tsx";
import { useDocument, useDocumentStore } from "../document/document.ts";

export function HistoryButtons() {
  const { undo, redo } = useDocumentStore().getState();
  const [canUndo, canRedo] = [
    useDocument(({ past }) => past.length > 0),
    useDocument(({ future }) => future.length > 0),
  ];
  if (!canEdit()) return null;
  return (
    <div className="flex">
      <IconButton icon={Undo2} label={t`Undo`} disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label={t`Redo`} disabled={!canRedo} onClick={redo} />
    </div>
  );
}
