import type { Carried, PayloadRef } from "@signalbox/shared/language/events";
import type { TracedRun } from "@signalbox/shared/trace/trace";
import { RecordedRun, readRevision } from "@signalbox/shared/trace/why/recorded-run";
import { useQueries, useQuery } from "@tanstack/react-query";
import { use } from "react";
import { queryClient } from "../../api/client.ts";
import { payloadQuery, SourceContext, STORED } from "../source.ts";

/**
 * Works something out from a run and the revision that it ran. The large payloads that `reckon` reads are fetched, and
 * it is called again with them. There is no value until then, or if today's compiler refuses the revision.
 */
export function useRecorded<Value>(run: TracedRun | undefined, reckon: (recorded: RecordedRun) => Value) {
  const source = use(SourceContext);
  const started = run?.tally.started;
  const revision = useQuery({
    queryKey: ["revision", source.key, started?.revision],
    queryFn: async () => readRevision(await source.flowText(started?.run ?? "")) ?? null,
    enabled: started !== undefined,
    ...STORED,
  });
  const refs = new Map<string, PayloadRef>();
  function read(carried: Carried | undefined) {
    if (!carried?.ref) return carried?.payload ?? null;
    refs.set(carried.ref.hash, carried.ref);
    return queryClient.getQueryData(payloadQuery(source, carried.ref).queryKey) ?? null;
  }
  const value = run && revision.data ? reckon(new RecordedRun(run, revision.data, read)) : undefined;
  const payloads = useQueries({ queries: [...refs.values()].map((ref) => payloadQuery(source, ref)) });
  return {
    value: payloads.every(({ isSuccess }) => isSuccess) ? value : undefined,
    error: revision.error ?? payloads.find(({ error }) => error)?.error,
  };
}
