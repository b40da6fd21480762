import type { RunFinished } from "@signalbox/shared/language/events";
import { isWork } from "@signalbox/shared/trace/span";
import { Trace } from "@signalbox/shared/trace/trace";
import { TraceLog } from "../store/journal.ts";
import type { Host } from "./live-trace.ts";
import { announceEnd } from "./run-end.ts";

/** Ends a trace that the engine cannot go on with, and leaves no span open. */
export async function failTrace(host: Host, traceId: string, message: string): Promise<void> {
  const { store, clock } = host;
  const trace = new Trace(traceId);
  const log = new TraceLog(store.journal, traceId, 0, () => {});
  for await (const { seq, events } of store.journal.read(traceId)) {
    for (const event of events) trace.apply(event);
    log.seq = seq;
  }
  const at = clock.now();
  for (const { span } of [...trace.records.values()].reverse()) {
    if (span.ended_at !== null || isWork(span)) continue;
    if (span.kind === "step")
      log.append({
        type: "step_finished",
        at,
        run: span.run_id,
        span: span.span_id,
        step: span.name,
        status: "cancelled",
      });
    else if (span.kind !== "run") log.append({ type: "call_finished", at, span: span.span_id, status: "cancelled" });
    else {
      const finished: RunFinished = {
        type: "run_finished",
        at,
        run: span.run_id,
        status: "failed",
        error: { code: "internal_error", message, step: null },
      };
      log.append(finished);
      log.include(store.runs.finished(finished));
      const started = trace.runs.get(span.run_id)?.tally.started;
      if (started) announceEnd(host, log, started, finished);
      if (started?.routed) {
        const { payload = null } = await store.payloads.hydrate(started);
        host.post.bury({ routed: started.routed, payload }, { code: "internal_error", message }, log, started.run);
      }
    }
  }
  log.include(store.approvals.withdrawn(traceId));
  await log.committed();
}
