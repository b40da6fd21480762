import type { Figure } from "@signalbox/shared/language/health";
import type { Histogram } from "../../gateway/histogram.ts";
import { CLEAR_SHARE } from "./latch.ts";

const FEWEST_CALLS = 5;

export type Percentiles = Record<"p50" | "p95" | "p99", number | null>;

/** An agent as it stands. What has ended is counted over the last minute. */
export interface AgentFigures {
  name: string;
  state: "ready" | "paused" | "offline";
  /** The limit in force, if there is one. */
  concurrency: number | null;
  /** `stored` messages lie on disk, and `held` calls wait in memory for a limit. */
  backlog: { stored: number; held: number };
  in_flight: number;
  calls: number;
  errors: number;
  per_second: number;
  queued_ms: Percentiles & { sum: number };
  working_ms: Percentiles & { sum: number };
  /** All its calls followed from the server's own events. */
  is_of_events: boolean;
}

export const timesOf = (times: Histogram) => ({
  p50: times.percentile(0.5),
  p95: times.percentile(0.95),
  p99: times.percentile(0.99),
  sum: times.sum,
});

export const backlogOf = ({ backlog }: AgentFigures) => backlog.stored + backlog.held;

/** What a threshold is compared with. */
export function readingOf(agent: AgentFigures, figure: Figure): number {
  switch (figure) {
    case "backlog":
      return backlogOf(agent);
    case "queued":
      return agent.queued_ms.p95 ?? 0;
    case "latency":
      return agent.working_ms.p95 ?? 0;
    case "errors":
      return agent.errors / Math.max(agent.calls, 1);
  }
}

/** The figure divided by its threshold. A failure among too few calls neither crosses it nor clears it. */
export function loadOf(agent: AgentFigures, figure: Figure, threshold: number): number {
  const load = readingOf(agent, figure) / threshold;
  return figure === "errors" && agent.calls < FEWEST_CALLS ? Math.min(load, CLEAR_SHARE) : load;
}
