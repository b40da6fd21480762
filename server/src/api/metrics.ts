import { FIGURES } from "@signalbox/shared/language/health";
import type { Member } from "../gateway/cluster/crew.ts";
import { DEFAULT_POOL } from "../gateway/cluster/protocol.ts";
import type { Histogram } from "../gateway/histogram.ts";
import type { Runtime } from "../runtime/runtime.ts";

export const METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

/** Each is a bound of the histogram's own buckets, so the counts are exact. */
const BUCKETS_MS = [1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000];

type Labels = Record<string, string>;
type Sample = [labels: Labels, value: number, suffix?: string];

const escaped = (value: string) => value.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n");

export function family(name: string, type: "counter" | "gauge" | "histogram", help: string, samples: Sample[]): string {
  const lines = samples.map(([labels, value, suffix = ""]) => {
    const pairs = Object.entries(labels).map(([label, text]) => `${label}="${escaped(text)}"`);
    return `signalbox_${name}${suffix}${pairs.length > 0 ? `{${pairs.join(",")}}` : ""} ${value}\n`;
  });
  return `# HELP signalbox_${name} ${help}\n# TYPE signalbox_${name} ${type}\n${lines.join("")}`;
}

function buckets(labels: Labels, times: Histogram): Sample[] {
  const count = times.countUpTo(Number.POSITIVE_INFINITY);
  return [
    ...BUCKETS_MS.map((ms): Sample => [{ ...labels, le: String(ms / 1000) }, times.countUpTo(ms), "_bucket"]),
    [{ ...labels, le: "+Inf" }, count, "_bucket"],
    [labels, times.sum / 1000, "_sum"],
    [labels, count, "_count"],
  ];
}

function clusterFamilies(members: Member[]): Parameters<typeof family>[] {
  const pools = [...new Set([DEFAULT_POOL, ...members.flatMap(({ pool }) => pool ?? [])])];
  const byPool = (value: (worker: Member) => number) =>
    pools.map((pool): Sample => {
      const workers = members.filter((member) => member.pool === pool);
      return [{ pool }, workers.reduce((total, worker) => total + value(worker), 0)];
    });
  const takesCalls = ({ draining, in_flight }: Member) => !draining && in_flight !== null;
  const slots = byPool((worker) => (takesCalls(worker) ? (worker.max_concurrency ?? 0) : 0));
  const servers = members.filter(({ role }) => role === "server").length;
  return [
    ["cluster_servers", "gauge", "Servers on the database.", [[{}, servers]]],
    [
      "cluster_workers",
      "gauge",
      "Workers that answer and are not stopping.",
      byPool((each) => Number(takesCalls(each))),
    ],
    ["cluster_calls", "gauge", "Calls that workers are making.", byPool(({ in_flight }) => in_flight ?? 0)],
    ["cluster_max_concurrency", "gauge", "The calls that the workers can make at once.", slots],
  ];
}

/** The figures of the Health page, in Prometheus's text format. */
export async function metricsText({ health, gateway: { meters } }: Runtime): Promise<string> {
  const { agents, bottleneck, runs, dead_letters, degrade, members } = await health.report();
  const metered = agents.map((agent) => ({ ...agent, totals: meters.of(agent.name).totals }));
  const each = (samples: (agent: (typeof metered)[number], labels: Labels) => Sample[]) =>
    metered.flatMap((agent) => samples(agent, { agent: agent.name }));
  const one = (value: (agent: (typeof metered)[number]) => number | boolean | null) =>
    each((agent, labels) => (value(agent) === null ? [] : [[labels, Number(value(agent))]]));
  const by = (label: string, counts: Record<string, number>, labels: Labels = {}) =>
    Object.entries(counts).map(([key, count]): Sample => [{ ...labels, [label]: key }, count]);

  const backlogs = each(({ backlog }, labels) => by("place", backlog, labels));
  const queued = each(({ totals }, labels) => buckets(labels, totals.queued));
  const working = each(({ totals }, labels) => buckets(labels, totals.working));
  const crossed = each((agent, labels) =>
    FIGURES.map((figure) => [{ ...labels, figure }, Number(agent.crossed.includes(figure))]),
  );
  const ended = [...meters.runs].flatMap(([flow, counts]) => by("status", counts, { flow }));
  const named: Sample[] = bottleneck ? [[{ agent: bottleneck.agent, cause: bottleneck.cause }, 1]] : [];
  const families: Parameters<typeof family>[] = [
    ["agent_backlog", "gauge", "Messages stored on disk, and calls held in memory by a limit.", backlogs],
    ["agent_in_flight", "gauge", "Calls that the agent is working on.", one(({ in_flight }) => in_flight)],
    ["agent_concurrency", "gauge", "The limit on calls in flight.", one(({ concurrency }) => concurrency)],
    ["agent_paused", "gauge", "1 while the agent is paused.", one(({ state }) => state === "paused")],
    ["agent_offline", "gauge", "1 while no instance is connected.", one(({ state }) => state === "offline")],
    ["agent_calls_total", "counter", "Attempts that have ended.", one(({ totals }) => totals.calls)],
    ["agent_errors_total", "counter", "Attempts that have failed.", one(({ totals }) => totals.errors)],
    ["agent_queued_seconds", "histogram", "The time that an attempt waited for its turn.", queued],
    ["agent_working_seconds", "histogram", "The time that the agent took over an attempt.", working],
    ["agent_threshold_crossed", "gauge", "1 from a threshold's alert until its recovery.", crossed],
    ["bottleneck", "gauge", "Names the agent that holds most up, and why.", named],
    ["runs", "gauge", "Runs that have not ended.", by("status", runs)],
    ["runs_ended_total", "counter", "Runs that have ended, sub-flows included.", ended],
    ["dead_letters", "gauge", "Dead letters that are kept.", [[{}, dead_letters]]],
    ["degrade_level", "gauge", "The degrade level that a new run meets.", [[{}, degrade.level]]],
    ...(members ? clusterFamilies(members) : []),
  ];
  return families.map((each) => family(...each)).join("");
}
