import { FIGURES } from "@signalbox/shared/language/health";
import type { Member } from "../gateway/cluster/crew.ts";
import { DEFAULT_POOL } from "../gateway/cluster/protocol.ts";
import type { Histogram } from "../gateway/histogram.ts";
import type { Runtime } from "../runtime/runtime.ts";

export const METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

/** Each one's type, labels and help. */
export const METRICS = {
  agent_backlog: [
    "gauge",
    ["agent", "place"],
    "Messages on disk (stored), and calls kept in memory by a limit (held).",
  ],
  agent_in_flight: ["gauge", ["agent"], "Calls that the agent is working on."],
  agent_concurrency: ["gauge", ["agent"], "The limit on calls in flight."],
  agent_paused: ["gauge", ["agent"], "1 while the agent is paused."],
  agent_offline: ["gauge", ["agent"], "1 while no instance is connected."],
  agent_calls_total: ["counter", ["agent"], "Attempts that have ended."],
  agent_errors_total: ["counter", ["agent"], "Attempts that have failed."],
  agent_queued_seconds: ["histogram", ["agent"], "The time that an attempt waited for its turn."],
  agent_working_seconds: ["histogram", ["agent"], "The time that the agent took over an attempt."],
  agent_threshold_crossed: ["gauge", ["agent", "figure"], "1 from a threshold's alert until its recovery."],
  bottleneck: ["gauge", ["agent", "cause"], "Names the agent that holds most up, and why."],
  runs: ["gauge", ["status"], "Runs that are running or waiting."],
  runs_ended_total: ["counter", ["flow", "status"], "Runs that have ended, sub-flows included."],
  dead_letters: ["gauge", [], "Dead letters that are kept."],
  degrade_level: ["gauge", [], "The degrade level that a new run meets."],
  cluster_servers: ["gauge", [], "Servers on the database."],
  cluster_workers: ["gauge", ["pool"], "Workers that answer and are not stopping."],
  cluster_calls: ["gauge", ["pool"], "Calls that workers are making."],
  cluster_max_concurrency: ["gauge", ["pool"], "The calls that the workers can make at once."],
} as const;

/** Each is a bound of the histogram's own buckets, so the counts are exact. */
const BUCKETS_MS = [1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000];

type Labels = Record<string, string>;
type Sample = [labels: Labels, value: number, suffix?: string];
type Samples = { [Name in keyof typeof METRICS]?: Sample[] };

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

function clusterSamples(members: Member[]): Samples {
  const pools = [...new Set([DEFAULT_POOL, ...members.flatMap(({ pool }) => pool ?? [])])];
  const byPool = (value: (worker: Member) => number) =>
    pools.map((pool): Sample => {
      const workers = members.filter((member) => member.pool === pool);
      return [{ pool }, workers.reduce((total, worker) => total + value(worker), 0)];
    });
  const takesCalls = ({ draining, in_flight }: Member) => !draining && in_flight !== null;
  const slots = byPool((worker) => (takesCalls(worker) ? (worker.max_concurrency ?? 0) : 0));
  const servers = members.filter(({ role }) => role === "server").length;
  return {
    cluster_servers: [[{}, servers]],
    cluster_workers: byPool((each) => Number(takesCalls(each))),
    cluster_calls: byPool(({ in_flight }) => in_flight ?? 0),
    cluster_max_concurrency: slots,
  };
}

/** The figures of the Health page, in Prometheus's text format. */
export async function metricsText({ health, gateway: { meters } }: Runtime): Promise<string> {
  const { agents, bottleneck, runs, dead_letters, degrade, members } = await health.report();
  const metered = agents.map((agent) => ({ ...agent, totals: meters.of(agent.name).totals }));
  const each = (samplesOf: (agent: (typeof metered)[number], labels: Labels) => Sample[]) =>
    metered.flatMap((agent) => samplesOf(agent, { agent: agent.name }));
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
  const samples: Samples = {
    agent_backlog: backlogs,
    agent_in_flight: one(({ in_flight }) => in_flight),
    agent_concurrency: one(({ concurrency }) => concurrency),
    agent_paused: one(({ state }) => state === "paused"),
    agent_offline: one(({ state }) => state === "offline"),
    agent_calls_total: one(({ totals }) => totals.calls),
    agent_errors_total: one(({ totals }) => totals.errors),
    agent_queued_seconds: queued,
    agent_working_seconds: working,
    agent_threshold_crossed: crossed,
    bottleneck: named,
    runs: by("status", runs),
    runs_ended_total: ended,
    dead_letters: [[{}, dead_letters]],
    degrade_level: [[{}, degrade.level]],
    ...(members && clusterSamples(members)),
  };
  return Object.entries(samples)
    .map(([name, values]) => {
      const [type, , help] = METRICS[name as keyof Samples];
      return family(name, type, help, values);
    })
    .join("");
}
