import type { Bottleneck } from "@signalbox/shared/language/health";
import { flowOfTarget } from "@signalbox/shared/language/routes";
import { type AgentFigures, backlogOf } from "./figures.ts";

/** A shorter wait is only the time that it takes to store a message. */
const NOTABLE_WAIT_MS = 100;

function most(agents: AgentFigures[], measure: (agent: AgentFigures) => number): AgentFigures | undefined {
  return agents.filter((agent) => measure(agent) > 0).sort((left, right) => measure(right) - measure(left))[0];
}

function whyWaiting(figures: AgentFigures): Bottleneck {
  const { name: agent, state, concurrency, in_flight, working_ms } = figures;
  const backlog = backlogOf(figures);
  if (state !== "ready") return { agent, cause: state, backlog };
  if (concurrency !== null && in_flight >= concurrency)
    return { agent, cause: "concurrency", backlog, concurrency, median_ms: working_ms.p50 };
  return figures.backlog.held > 0
    ? { agent, cause: "limit", backlog }
    : { agent, cause: "arrivals", backlog, in_flight };
}

/** Where most calls wait; failing that, where they waited longest; failing that, where the time goes. */
export function findBottleneck(all: AgentFigures[]): Bottleneck | undefined {
  // A flow is only as slow as its steps, so it is named only if none of them has a backlog.
  const agents = all.filter(({ name, state }) => flowOfTarget(name) === undefined || state === "paused");
  const waitedFor = most(agents, backlogOf) ?? most(all, backlogOf);
  if (waitedFor) return whyWaiting(waitedFor);
  const queued = most(agents, ({ queued_ms }) => ((queued_ms.p95 ?? 0) >= NOTABLE_WAIT_MS ? queued_ms.sum : 0));
  if (queued) return { agent: queued.name, cause: "waited", queued_ms: queued.queued_ms.p95 ?? 0 };
  const busiest = most(agents, ({ working_ms }) => working_ms.sum);
  if (!busiest) return undefined;
  const total = agents.reduce((sum, { working_ms }) => sum + working_ms.sum, 0);
  const { sum, p50 } = busiest.working_ms;
  return { agent: busiest.name, cause: "time", share: sum / total, median_ms: p50 ?? 0 };
}
