import { own } from "@signalbox/shared/compiler/agents";
import { bottleneckSentence, FIGURES } from "@signalbox/shared/language/health";
import type { Meter } from "../../gateway/meters.ts";
import { countUnfinished } from "../../store/run-counts.ts";
import type { Runtime } from "../runtime.ts";
import { findBottleneck } from "./bottleneck.ts";
import { type AgentFigures, timesOf } from "./figures.ts";
import { Governor } from "./governor.ts";
import { History, PERIODS, type Period, SAMPLE_MS, startOfStep, WINDOW_MS } from "./history.ts";
import { Watchman } from "./watchman.ts";

type Automatic = { level: number; reason: string | null };

/** Reads the gateway's meters over time, and acts on the thresholds. It has no timer: the caretaker's round calls it. */
export class Health {
  othersAutomatic: Automatic[] = [];
  private readonly histories = new WeakMap<Meter, History>();
  private readonly governor = new Governor();
  private readonly watchman: Watchman;
  private readonly startedAt: number;
  private sampledAt: number;
  private toldLevel: number;

  constructor(private readonly runtime: Runtime) {
    this.watchman = new Watchman((trouble, isOfEvent) =>
      runtime.post.alerts.raise(trouble, { isOfEvent, isChange: true }),
    );
    this.startedAt = runtime.clock.now();
    this.sampledAt = startOfStep(this.startedAt);
    this.toldLevel = this.level;
  }

  get level(): number {
    return this.settings.degrade.level ?? this.automatic.level;
  }

  /** What this server's own figures call for. */
  get ownAutomatic(): Automatic {
    const { level, reason } = this.governor;
    return { level, reason: level > 0 ? reason : null };
  }

  private get automatic(): Automatic {
    return this.othersAutomatic.reduce((worst, one) => (one.level > worst.level ? one : worst), this.ownAutomatic);
  }

  get degrade() {
    const { level, automatic } = this;
    const is_by_hand = this.settings.degrade.level !== undefined;
    return { level, is_by_hand, automatic };
  }

  tick(): void {
    const due = startOfStep(this.runtime.clock.now());
    const before = this.governor.level;
    if (due > this.sampledAt) this.sample(due);
    // The wall clock may have been set back.
    else this.sampledAt = due;
    if (this.level !== this.toldLevel) this.tellLevel(this.governor.level !== before);
  }

  /** The project's agents, and whatever else has been called, has a backlog or has settings. */
  agents(): AgentFigures[] {
    const { gateway, post } = this.runtime;
    const names = new Set([
      ...gateway.registry.names(),
      ...gateway.meters.agents.keys(),
      ...post.dispatcher.targets,
      ...Object.keys(this.settings.agents),
    ]);
    return [...names].sort().map((name) => this.figuresOf(name));
  }

  async report() {
    const { store, post, clock } = this.runtime;
    const [runs, dead_letters] = await Promise.all([countUnfinished(store.database), store.deadLetters.count()]);
    const agents = this.agents();
    const bottleneck = findBottleneck(agents);
    return {
      at: new Date(clock.now()).toISOString(),
      degrade: this.degrade,
      bottleneck: bottleneck ? { ...bottleneck, message: bottleneckSentence(bottleneck) } : null,
      runs,
      dead_letters,
      agents: agents.map(({ is_of_events: _, ...agent }) => ({ ...agent, crossed: this.watchman.crossed(agent.name) })),
      alerts: post.alerts.recent,
      members: await this.runtime.cluster?.crew.members(),
    };
  }

  /** An agent to which nothing happened in the period is left out. The last point ends at `until`. */
  history(period: Period) {
    const agents = [...this.runtime.gateway.meters.agents].flatMap(([name, meter]) => {
      const points = this.historyOf(meter).tracks[period].upTo(this.sampledAt);
      return points ? [{ name, points }] : [];
    });
    const { stepMs } = PERIODS[period];
    return { until: new Date(Math.ceil(this.sampledAt / stepMs) * stepMs).toISOString(), step_ms: stepMs, agents };
  }

  private get settings() {
    return this.runtime.gateway.services.project.settings.gateway;
  }

  private historyOf(meter: Meter): History {
    const history = this.histories.get(meter) ?? new History(meter);
    this.histories.set(meter, history);
    return history;
  }

  private sample(at: number): void {
    const { gateway, post } = this.runtime;
    const { settings } = this;
    for (const to of post.dispatcher.targets) gateway.meters.of(to);
    for (const [name, meter] of gateway.meters.agents)
      this.historyOf(meter).sample(this.sampledAt, at, post.dispatcher.backlog(name));
    this.sampledAt = at;
    const { alerts, agents, degrade } = settings;
    const thresholds = [alerts, degrade.level_1, degrade.level_2, degrade.level_3];
    const isWatched = [...thresholds, ...Object.values(agents).map((agent) => agent.alerts)].some((each) =>
      FIGURES.some((figure) => each?.[figure]),
    );
    const figures = isWatched ? this.agents() : [];
    this.watchman.look(figures, settings, at);
    this.governor.look(figures, settings, at);
  }

  private figuresOf(name: string): AgentFigures {
    const { gateway, post, clock } = this.runtime;
    const meter = gateway.meters.of(name);
    const now = clock.now();
    const from = startOfStep(now) - WINDOW_MS;
    const recent = this.historyOf(meter).since(from);
    const controls = own(this.settings.agents, name);
    const isOffline = !gateway.registry.isAvailable(name);
    return {
      name,
      state: controls?.paused ? "paused" : isOffline ? "offline" : "ready",
      concurrency: gateway.registry.capacity(name) || (controls?.concurrency ?? null),
      backlog: { stored: post.dispatcher.backlog(name), held: meter.now.held },
      in_flight: meter.now.working,
      calls: recent.calls,
      errors: recent.errors,
      per_second: (recent.calls * 1000) / Math.max(now - Math.max(from, this.startedAt), SAMPLE_MS),
      queued_ms: timesOf(recent.queued),
      working_ms: timesOf(recent.working),
      is_of_events: recent.calls > 0 && recent.ofEvents === recent.calls,
    };
  }

  private tellLevel(byThresholds: boolean): void {
    const { level, is_by_hand } = this.degrade;
    const automatic = byThresholds ? this.governor.reason : "It follows the thresholds again.";
    const message = `The degrade level went from ${this.toldLevel} to ${level}. ${is_by_hand ? "It was set by hand." : automatic}`;
    this.toldLevel = level;
    this.runtime.post.alerts.raise({ kind: "degrade_level", subject: String(level), message }, { isChange: true });
  }
}
