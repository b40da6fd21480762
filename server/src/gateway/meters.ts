import type { JsonObject } from "@signalbox/shared/language/json";
import type { Clock } from "../clock.ts";
import { Histogram } from "./histogram.ts";
import type { BoundAgent } from "./registry.ts";

/** Names come and go as a project is edited. Past this many, the one that was met first and is idle is forgotten. */
const MOST_NAMES = 1000;
/** These built-in kinds take as long as they are meant to. */
const UNMETERED = ["wait", "human"];

/** The calls of one agent that have ended. */
export class Totals {
  calls = 0;
  errors = 0;
  /** Those that followed from one of the server's own events. */
  ofEvents = 0;

  constructor(
    readonly queued = new Histogram(),
    readonly working = new Histogram(),
  ) {}

  /** What has been added since `earlier` was copied from it. Without one, a copy. */
  since(earlier?: Totals): Totals {
    const added = new Totals(this.queued.since(earlier?.queued), this.working.since(earlier?.working));
    for (const key of ["calls", "errors", "ofEvents"] as const) added[key] = this[key] - (earlier?.[key] ?? 0);
    return added;
  }
}

/** `parked` is with a person, which is neither the agent's time nor the queue's. */
export type Phase = "held" | "working" | "parked";

export class Meter {
  readonly totals = new Totals();
  /** How many calls are in each phase now. */
  readonly now: Record<Phase, number> = { held: 0, working: 0, parked: 0 };
  /** The most that have worked at once since it was last set back. */
  peak = 0;
}

/** One call on a meter. It starts out held. */
export class MeteredCall {
  readonly spentMs: Record<Phase, number> = { held: 0, working: 0, parked: 0 };
  private phase: Phase | undefined = "held";
  private since: number;

  constructor(
    private readonly meter: Meter,
    private readonly clock: Clock,
    private readonly isOfEvent: boolean,
  ) {
    this.since = clock.now();
    meter.now.held++;
  }

  enter(phase: Phase): void {
    if (phase === this.phase || !this.leave()) return;
    const { meter } = this;
    this.phase = phase;
    meter.now[phase]++;
    meter.peak = Math.max(meter.peak, meter.now.working);
  }

  /** Only the first end counts. A call that was called off says nothing of its agent. */
  end(outcome: "replied" | "failed" | "called off"): void {
    if (!this.leave() || outcome === "called off") return;
    const { totals } = this.meter;
    totals.calls++;
    if (outcome === "failed") totals.errors++;
    if (this.isOfEvent) totals.ofEvents++;
    totals.queued.add(this.spentMs.held);
    totals.working.add(this.spentMs.working);
  }

  private leave(): boolean {
    const { phase } = this;
    if (!phase) return false;
    const now = this.clock.now();
    this.spentMs[phase] += Math.max(now - this.since, 0);
    this.since = now;
    this.meter.now[phase]--;
    this.phase = undefined;
    return true;
  }
}

/** Counts this process's calls and runs. It only adds; runtime/health reads it. */
export class Meters {
  /** By an agent's key, or `flow:NAME`. */
  readonly agents = new Map<string, Meter>();
  /** Ended runs, by flow and status. */
  readonly runs = new Map<string, Record<string, number>>();

  constructor(private readonly clock: Clock) {}

  of(name: string): Meter {
    return entry(this.agents, name, newMeter, isIdle);
  }

  begin({ key }: BoundAgent, settings: JsonObject, isOfEvent: boolean): MeteredCall | undefined {
    if (UNMETERED.includes(key)) return undefined;
    return new MeteredCall(this.of(key === "flow" ? `flow:${settings.name}` : key), this.clock, isOfEvent);
  }

  countRun(flow: string, status: string): void {
    const counts = entry(this.runs, flow, noRuns, Boolean);
    counts[status] = (counts[status] ?? 0) + 1;
  }
}

const newMeter = () => new Meter();
const isIdle = ({ now }: Meter) => now.held + now.working + now.parked === 0;
const noRuns = (): Record<string, number> => ({ succeeded: 0, failed: 0, cancelled: 0 });

function entry<Value>(map: Map<string, Value>, key: string, make: () => Value, mayGo: (value: Value) => boolean) {
  const known = map.get(key);
  if (known) return known;
  const oldest = map.size < MOST_NAMES ? undefined : [...map].find(([, value]) => mayGo(value));
  if (oldest) map.delete(oldest[0]);
  const made = make();
  map.set(key, made);
  return made;
}
