import type { JournalEvent } from "@signalbox/shared/language/events";
import type { RunSummary } from "@signalbox/shared/trace/report";
import type { Runtime } from "../../runtime/runtime.ts";
import { merged } from "../merged.ts";
import type { ServerEvent } from "./event-stream.ts";

/** A run's journal after `seq`, with what its models write meanwhile, and its report at the end. */
export async function* runEvents(
  runtime: Runtime,
  { run_id, journal_id }: RunSummary,
  seq: number,
  signal: AbortSignal,
  showsVars: boolean,
): AsyncGenerator<ServerEvent> {
  // The vars are the project's settings, which are not for a key that may only run flows.
  const shown = (event: JournalEvent) => (showsVars || event.type !== "run_started" ? event : { ...event, vars: {} });
  async function* journal() {
    for await (const { seq: last, events } of runtime.reader.follow(journal_id, seq, signal))
      yield events.map((data, index) => ({
        event: data.type,
        id: String(last - events.length + index + 1),
        data: shown(data),
      }));
  }
  async function* tokens() {
    for await (const pieces of runtime.gateway.streams.follow(journal_id, signal))
      yield pieces.map((data) => ({ event: "tokens", data }));
  }
  for await (const events of merged<ServerEvent[]>(journal(), tokens())) yield* events;
  if (!signal.aborted) yield { event: "report", data: await runtime.report(run_id) };
}
