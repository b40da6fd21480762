import type { RunError } from "@signalbox/shared/language/errors";
import { addUsage, tidyUsd, tokensOf, type Usage } from "@signalbox/shared/language/usage";
import type { Database } from "./database.ts";

const NEWEST_RUNS = 1000;
const SHOWN_ERRORS = 3;

/** How a published version has fared, in its newest runs that succeeded or failed. */
export async function figuresOf({ query }: Database, flow: string, version: number) {
  const runs = await query
    .selectFrom("runs")
    .select(["id", "status", "error", "usage", "started_at", "ended_at"])
    .where("flow", "=", flow)
    .where("version", "=", version)
    .where("ended_at", "is not", null)
    .where("status", "!=", "cancelled")
    .orderBy("id", "desc")
    .limit(NEWEST_RUNS)
    .execute();
  const errors = new Map<string, { code: string; step: string | null; runs: number; run_id: string }>();
  let usage: Usage | undefined;
  for (const run of runs) {
    if (run.usage !== null) usage = addUsage(usage, JSON.parse(run.usage));
    if (run.error === null) continue;
    const { code, step }: RunError = JSON.parse(run.error);
    const kind = errors.get(`${code} ${step}`) ?? { code, step, runs: 0, run_id: run.id };
    kind.runs++;
    errors.set(`${code} ${step}`, kind);
  }
  // A run that fails at once must not make a version look fast.
  const times = runs
    .filter(({ status }) => status === "succeeded")
    .map((run) => Number(run.ended_at) - run.started_at)
    .sort((left, right) => left - right);
  const percentile = (share: number) => times[Math.ceil(times.length * share) - 1] ?? null;
  return {
    runs: runs.length,
    failed: runs.length - times.length,
    errors: [...errors.values()].sort((left, right) => right.runs - left.runs).slice(0, SHOWN_ERRORS),
    p50_ms: percentile(0.5),
    p95_ms: percentile(0.95),
    /** Null if no model was called. `usd` is null if a price is not known. */
    per_run: usage
      ? {
          tokens: tokensOf(usage) / runs.length,
          usd: usage.usd === null ? null : tidyUsd(usage.usd / runs.length),
          estimated: usage.estimated === true,
        }
      : null,
  };
}
