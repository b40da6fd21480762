import type { Carried, PayloadRef } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import type { Message } from "@signalbox/shared/language/message";
import { requestOf } from "@signalbox/shared/trace/span";
import type { TracedRun } from "@signalbox/shared/trace/trace";
import { useQueries, useQuery } from "@tanstack/react-query";
import { use, useMemo } from "react";
import { useStore } from "zustand";
import { client } from "../../../api/client.ts";
import { type RunState, useFollowedRun, useRun } from "../../../run/run-store.ts";
import { payloadQuery, SourceContext } from "../../../run/source.ts";
import { useDocument } from "../../document/document.ts";
import { textOf } from "../../targets.ts";
import type { Samples } from "./flow-shapes.ts";

/** Large payloads are fetched one by one, so only so many, of at most this size. */
const MOST_FETCHED = 30;
const LARGEST_BYTES = 2 ** 20;

/** Changes whenever a run that is at rest has more to tell. */
const restingFrame = ({ view, status, frame }: RunState) => (view?.run && status !== "running" ? frame : undefined);

const repliesOf = (run: TracedRun, id: string) =>
  (run.stepSpans.get(id) ?? []).flatMap(({ span, reply }) => (reply && span.ended_at !== null ? [reply] : []));

function storedIn(run: TracedRun): PayloadRef[] {
  const replies = [...run.stepSpans.keys()].map((id) => repliesOf(run, id));
  const latestFirst = [run.root.request, ...replies.map((all) => all.at(-1)), ...replies.flat()];
  const refs = latestFirst.flatMap((each) => (each?.ref && each.ref.size <= LARGEST_BYTES ? [each.ref] : []));
  return [...new Map(refs.map((ref) => [ref.hash, ref])).values()].slice(0, MOST_FETCHED);
}

function samplesOf(run: TracedRun, stored: Map<string, Json | undefined>): Samples {
  const read = (carried: Carried | undefined) => (carried?.ref ? stored.get(carried.ref.hash) : carried?.payload);
  const steps: Samples["steps"] = new Map();
  for (const [id, records] of run.stepSpans) {
    const last = records.at(-1);
    const error = last?.span.error && ({ ...last.span.error, step: id } as Json);
    steps.set(id, {
      outputs: repliesOf(run, id).map(read),
      error,
      message: last && (requestOf(last) as Message | undefined),
    });
  }
  return { input: read(run.root.request), steps };
}

const valuesOf = (results: { data?: Json }[]) => results.map(({ data }) => data);

/** The values of the run that is shown, or else of the flow's latest one that is at rest. */
export function useLastRun(): Samples | undefined {
  const flow = useDocument((state) => textOf(state.graph?.flow.workflow));
  const [shown, shownFrame] = [useRun((state) => state.view), useRun(restingFrame)];
  // Not under the key of the runs' list: a busy flow would have its samples fetched again and again.
  const { data: latest } = useQuery({
    queryKey: ["latest run", flow],
    queryFn: async () => {
      const { items } = await client.runs.list.query({ flow, cursor: null, limit: 10 });
      return items.find(({ status }) => status !== "running") ?? null;
    },
    enabled: !shown && flow !== "",
    refetchOnWindowFocus: false,
  });
  const followed = useFollowedRun(shown ? undefined : (latest ?? undefined));
  const [past, pastFrame] = [useStore(followed, (state) => state.view), useStore(followed, restingFrame)];
  const [view, frame] = shown ? [shown, shownFrame] : [past, pastFrame];

  // The run changes in place, so each frame gets a new wrapper.
  const found = useMemo(() => {
    const run = frame === undefined ? undefined : view?.run;
    return run && { run, refs: storedIn(run) };
  }, [view, frame]);
  const source = use(SourceContext);
  const values = useQueries({
    queries: (found?.refs ?? []).map((ref) => payloadQuery(source, ref)),
    combine: valuesOf,
  });
  return useMemo(
    () => found && samplesOf(found.run, new Map(found.refs.map(({ hash }, index) => [hash, values[index]]))),
    [found, values],
  );
}
