import { t } from "@signalbox/shared/language/words";
import { Eye } from "lucide-react";
import { canEdit, currentCaller } from "../../api/caller.ts";

/** Above every page, since every page lacks some of its controls. */
export function ReadOnlyBanner() {
  if (canEdit()) return null;
  return (
    <p role="status" className="flex shrink-0 items-center justify-center gap-2 border-b bg-sunken px-4 py-1 text-sm">
      <Eye size={14} className="text-muted" />
      <b className="whitespace-nowrap font-medium">{t`Read-only`}</b>
      <span className="truncate text-muted">
        {t`The key ${currentCaller().key ?? ""} may look at everything, but cannot change or run anything here. To edit, open the address that signalbox serve printed.`}
      </span>
    </p>
  );
}
