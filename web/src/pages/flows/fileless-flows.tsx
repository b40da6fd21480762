import { t } from "@signalbox/shared/language/words";
import { Link } from "wouter";
import { historyAddress, versionsAddress } from "../../api/addresses.ts";
import { usePublications } from "../../editor/publishing/publications.ts";
import { Notice } from "../../ui/states.tsx";

/** Published flows whose files were deleted or renamed. They have no card, and must not be forgotten. */
export function FilelessFlows() {
  return usePublications()
    .data?.filter(({ flow, differences }) =>
      differences.some(({ type, name, change }) => type === "flow" && name === flow && change === "deleted"),
    )
    .map(({ flow, version }) => (
      <Notice key={flow} severity="warning">
        <p className="flex flex-wrap gap-x-3">
          {t`${flow} has no file any more, but callers still get its version ${version}.`}
          <Link href={historyAddress(flow)} className="font-medium underline">
            {t`Restore it`}
          </Link>
          <Link href={versionsAddress(flow)} className="font-medium underline">
            {t`Versions`}
          </Link>
        </p>
      </Notice>
    ));
}
