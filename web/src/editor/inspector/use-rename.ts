import { scriptsMentioning } from "@signalbox/shared/language/edits/scripts";
import { t } from "@signalbox/shared/language/words";
import { showWarning } from "../../ui/toast.tsx";
import { useDocumentStore } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";

/** Makes the edit that renames `from`, and warns of the scripts that still mention it. */
export function useRename(): (from: string, change: (text: string) => string) => boolean {
  const [document, edit] = [useDocumentStore(), useEdit()];
  return (from, change) => {
    if (!edit(change)) return false;
    const scripts = scriptsMentioning(document.getState().graph?.flow ?? {}, from);
    const names = scripts.slice(0, 10).join(", ") + (scripts.length > 10 ? "…" : "");
    if (scripts.length === 1)
      showWarning(t`The script in "${names}" still mentions "${from}". A rename does not change scripts.`);
    if (scripts.length > 1)
      showWarning(t`The scripts in ${names} still mention "${from}". A rename does not change scripts.`);
    return true;
  };
}
