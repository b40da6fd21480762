import type { RunFinished, RunStarted } from "@signalbox/shared/language/events";
import { traceIdOf } from "@signalbox/shared/language/message";
import type { TraceLog } from "../store/journal.ts";
import type { Host } from "./live-trace.ts";

/** Tells the world outside of a run's end: the collector and the log. It is called in the turn that journals that end. */
export function announceEnd(
  { gateway }: Pick<Host, "gateway">,
  log: TraceLog,
  started: RunStarted,
  finished: RunFinished,
): void {
  const { telemetry, logger } = gateway.services;
  if (!started.parent) log.include(...telemetry.queue(log.traceId));
  const { status, error, at } = finished;
  if (!started.routed) gateway.meters.countRun(started.flow, status);
  const level = status === "failed" ? "warn" : "debug";
  // A courier's end is that of its one delivery, which is logged already.
  if (started.routed || !logger.isLevelEnabled(level)) return;
  const entry = {
    trace_id: traceIdOf(log.traceId, started),
    span_id: started.span,
    run_id: started.run,
    parent_run_id: started.parent?.run,
    flow: started.flow,
    status,
    duration_ms: at - started.at,
    step: error?.step ?? undefined,
    error: error && { code: error.code, message: error.message },
  };
  void log.committed().then(() => logger[level](entry, error ? "A run failed." : "A run ended."));
}
