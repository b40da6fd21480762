import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { CircleCheck, CircleDot } from "lucide-react";
import { Link } from "wouter";
import { historyAddress, versionsAddress } from "../../api/addresses.ts";
import { type Publication, partTitle } from "./publications.ts";

/** Which version callers get, and whether the project has moved on from it. */
export function PublishedBadge({ publication: { flow, version, differences } }: { publication: Publication }) {
  const differs = differences.length > 0;
  const Icon = differs ? CircleDot : CircleCheck;
  const changed = differences.map((part) => partTitle(part, flow)).join(", ");
  return (
    <Link
      href={differs ? historyAddress(flow) : versionsAddress(flow)}
      data-published={differs ? "differs" : "same"}
      title={
        differs
          ? t`Callers get version ${version}. Changed since: ${changed}`
          : t`Callers get version ${version}, which is the same as the files.`
      }
      className={clsx(
        "relative flex shrink-0 items-center gap-1 whitespace-nowrap rounded-full px-2 text-sm hover:underline",
        differs ? "bg-warn-soft text-warn" : "bg-sunken text-ink",
      )}
    >
      <Icon size={12} className={clsx(!differs && "text-good")} />
      {differs ? t`Changed since v${version}` : t`Published v${version}`}
    </Link>
  );
}
