import type { IncomingHttpHeaders } from "node:http";
import type { Json } from "@signalbox/shared/language/json";
import type { RunReport } from "@signalbox/shared/trace/report";
import { Refusal } from "../../refusal.ts";
import type { Publication } from "../../runtime/publishing/publications.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { Audit } from "../../store/audit-log.ts";
import type { Caller } from "../caller.ts";
import { upstreamOf } from "../rest/traceparent.ts";

/** A wait is made of turns, so that it soon ends when nobody is left to answer. */
const TURN_MS = 5000;

/** One request to a face, whatever its protocol. */
export class Visit {
  constructor(
    readonly runtime: Runtime,
    readonly caller: Caller,
    readonly audit: Audit,
    readonly headers: IncomingHttpHeaders,
    /** Aborts if the connection closes before the answer is complete. */
    readonly gone: AbortSignal,
    /** Aborts when the connection closes, or the server does. */
    readonly ended: AbortSignal,
  ) {}

  /** The published flows that the caller may run. */
  offers(): Publication[] {
    const offered = this.runtime.publications.list().filter(({ flow }) => this.caller.mayRun(flow));
    return offered.sort((left, right) => (left.flow < right.flow ? -1 : 1));
  }

  offer(flow: string): Publication {
    this.caller.needFlow(flow);
    const publication = this.runtime.publications.get(flow);
    if (!publication) throw new Refusal("not_found", `There is no published flow "${flow}".`);
    return publication;
  }

  start(publication: Publication, input: Json, idempotencyKey?: string): Promise<RunReport> {
    const upstream = upstreamOf(this.headers.traceparent);
    return this.runtime.start(publication.open(), { input, idempotencyKey, upstream, caller: this.caller.key });
  }

  /** For a caller that has no way back to its run. A server that stops leaves the run to the next one. */
  cancelIfGone(runId: string): void {
    const { runtime, gone } = this;
    const cancel = () => {
      if (runtime.gateway.isDraining) return;
      runtime.cancel(runId).catch((err) => runtime.logger.error({ err, run_id: runId }, "A run was not cancelled."));
    };
    if (gone.aborted) cancel();
    else gone.addEventListener("abort", cancel);
  }

  /** The report when the run has ended or waits for a person. It is still `running` only if the visit is cut short. */
  async settled(report: RunReport): Promise<RunReport> {
    let latest = report;
    while (latest.status === "running" && !this.isOver) latest = await this.runtime.waitFor(report.run_id, TURN_MS);
    return latest;
  }

  get isOver(): boolean {
    return this.gone.aborted || this.runtime.gateway.isDraining;
  }
}

/** Why a run gave no output. */
export function troubleOf({ status, error, run_id }: RunReport): { code: string; message: string } {
  const read = `Its report is at /api/v1/runs/${run_id}.`;
  if (error)
    return { code: error.code, message: error.step ? `Step "${error.step}" failed: ${error.message}` : error.message };
  if (status === "cancelled") return { code: "cancelled", message: "The run was cancelled." };
  return status === "waiting"
    ? { code: "waiting", message: `The run waits for a person, and goes on when they answer in the inbox. ${read}` }
    : { code: "stopping", message: `The server is stopping. The run goes on when one is back. ${read}` };
}
