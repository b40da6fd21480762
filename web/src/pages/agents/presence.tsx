import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import type { Outputs } from "../../api/client.ts";

export type Agent = Outputs["agents"]["list"][number];

function presenceOf({ source, problem, online, paused, instances }: Agent): [words: string, dot: string] {
  if (problem) return [t`Has an error`, "bg-bad"];
  if (paused) return [t`Paused`, "bg-warn"];
  if (!online) return [t`Offline`, "border border-track"];
  if (source === "file") return [t`Ready`, "bg-good"];
  return [instances.length === 1 ? t`Online` : t`Online, ${instances.length} instances`, "bg-good"];
}

export function Presence({ agent }: { agent: Agent }) {
  const [words, dot] = presenceOf(agent);
  return (
    <span className="inline-flex shrink-0 items-center gap-1.5 whitespace-nowrap font-normal text-muted text-xs">
      <span className={clsx("size-[7px] rounded-full", dot)} />
      {words}
    </span>
  );
}
