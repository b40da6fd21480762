import type { RunStarted } from "@signalbox/shared/language/events";
import { t } from "@signalbox/shared/language/words";
import type { SavedRun } from "@signalbox/shared/trace/saved-run";
import { FileClock, Lock } from "lucide-react";
import { useMemo } from "react";
import { savedAddress } from "../../api/addresses.ts";
import { useSavedRun } from "../../run/saved-run.ts";
import { type RunSource, SourceContext } from "../../run/source.ts";
import { formatMoment } from "../../ui/format.ts";
import { Empty } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { OpenSavedRun } from "./open-saved-run.tsx";
import { PastRun, RUNS } from "./past-run.tsx";

const startOf = ({ events }: SavedRun, id: string | undefined) =>
  events.find((event): event is RunStarted => event.type === "run_started" && event.run === id);

function sourceOf(saved: SavedRun, opened: number): RunSource {
  return {
    key: `file ${opened}`,
    isReadOnly: true,
    async bytes(hash) {
      if (!Object.hasOwn(saved.stored, hash)) throw new Error(t`It was left out of the saved run.`);
      return Uint8Array.from(atob(saved.stored[hash] ?? ""), (byte) => byte.charCodeAt(0));
    },
    flowText: async (id) => saved.flows[startOf(saved, id)?.revision ?? ""] ?? "",
    address: savedAddress,
  };
}

export function SavedRunPage({ id }: { id: string | undefined }) {
  const { saved, opened } = useSavedRun();
  const source = useMemo(() => saved && sourceOf(saved, opened), [saved, opened]);
  const started = saved && startOf(saved, id);
  if (!saved || !source || !started)
    return (
      <>
        <PageHeader title={t`Saved run`} parent={RUNS} />
        <Empty
          icon={FileClock}
          title={t`Choose the run's file`}
          text={t`A saved run is read in this page alone. The server neither stores nor resumes it, so a reload needs the file again.`}
        >
          <OpenSavedRun keptId={id} />
        </Empty>
      </>
    );
  const { run: run_id, flow, revision, parent, at } = started;
  const { trace_id, events } = saved;
  const run = { run_id, trace_id, journal_id: trace_id, flow, revision, events, parent_run_id: parent?.run ?? null };
  return (
    <SourceContext value={source}>
      <PastRun
        key={`${opened} ${run_id}`}
        run={{ ...run, status: "running", started_at: new Date(at).toISOString() }}
        text={saved.flows[revision] ?? ""}
      >
        <span
          title={t`Saved ${formatMoment(saved.saved_at)}`}
          className="flex items-center gap-1 whitespace-nowrap rounded-full bg-warn-soft px-2 text-sm text-warn"
        >
          <Lock size={11} />
          {t`Saved run, read-only`}
        </span>
      </PastRun>
    </SourceContext>
  );
}
