import { t } from "@signalbox/shared/language/words";
import { Redo2, Undo2 } from "lucide-react";
import { IconButton } from "../../ui/button.tsx";
import { useDocument, useDocumentStore } from "../document/document.ts";

export function HistoryButtons() {
  const { undo, redo } = useDocumentStore().getState();
  return (
    <div className="flex">
      <IconButton
        icon={Undo2}
        label={t`Undo`}
        disabled={useDocument((state) => state.past.length === 0)}
        onClick={undo}
      />
      <IconButton
        icon={Redo2}
        label={t`Redo`}
        disabled={useDocument((state) => state.future.length === 0)}
        onClick={redo}
      />
    </div>
  );
}
