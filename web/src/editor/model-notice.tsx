import { t } from "@signalbox/shared/language/words";
import { Link } from "wouter";
import { canEdit } from "../api/caller.ts";
import { buttonClass } from "../ui/button.tsx";
import { SeverityIcon } from "../ui/states.tsx";
import { useDocument } from "./document/document.ts";
import { needsModel } from "./document/needs-model.ts";

export function ModelNotice() {
  if (!useDocument((state) => state.diagnostics.some(needsModel))) return null;
  return (
    <div role="status" className="flex items-center gap-2 border-b bg-warn-soft py-1 pr-2 pl-3.5 text-sm">
      <SeverityIcon severity="warning" />
      <span className="flex-1">{t`This flow needs a model that the project does not have yet.`}</span>
      {canEdit() && (
        <Link href="/settings" className={buttonClass()}>
          {t`Set up a model`}
        </Link>
      )}
    </div>
  );
}
