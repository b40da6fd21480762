import type { JournalEvent } from "@signalbox/shared/language/events";
import type { RunSummary } from "@signalbox/shared/trace/report";
import type { Runtime } from "../../runtime/runtime.ts";
import type { ServerEvent } from "./event-stream.ts";

type Source = AsyncIterator<ServerEvent[]>;

/** Takes from whichever has something, until the first has ended. */
async function* merged(main: Source, side: Source): AsyncGenerator<ServerEvent> {
  const ready: { source: Source; next: Promise<IteratorResult<ServerEvent[]>> }[] = [];
  let wake = () => {};
  const pull = (source: Source) => {
    const next = source.next();
    const note = () => {
      ready.push({ source, next });
      wake();
    };
    next.then(note, note);
  };
  pull(main);
  pull(side);
  for (;;) {
    const first = ready.shift();
    if (!first) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
      continue;
    }
    const { done, value } = await first.next;
    if (done && first.source === main) return;
    if (done) continue;
    yield* value;
    pull(first.source);
  }
}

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
  yield* merged(journal(), tokens());
  if (!signal.aborted) yield { event: "report", data: await runtime.report(run_id) };
}
