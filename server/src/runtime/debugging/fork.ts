import { type PastOutcome, type PastStep, type Supplies, startKey } from "@signalbox/shared/language/debug";
import { type Json, type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { hasOutput } from "@signalbox/shared/trace/span";
import { type Pins, restorePins } from "../../project/pins.ts";
import { Refusal } from "../../refusal.ts";
import type { Store } from "../../store/store.ts";
import { hasChanged, Version } from "./changes.ts";
import { PastRun } from "./past-run.ts";

/** A message of a run. From a request, its step runs again; from a reply, what comes after it. */
export interface ForkPoint {
  run: string;
  span: string;
  part: "request" | "reply";
  /** Stands in for the message's own. */
  payload?: Json;
}

/** `after` a step that runs again; `unfinished` if it failed or was cut short the first time. */
export type RerunCause = "forked" | "changed" | "after" | "unfinished";

export interface ForkPlan {
  input: Json;
  supplies: Supplies;
  /** The earlier run's steps. One in a loop can be in both. */
  reused: string[];
  rerun: { step: string; cause: RerunCause }[];
}

/** These come of a step's edges or of the run's limits, which may have been mended since. */
const NOT_THE_AGENTS = ["condition_error", "hop_limit", "step_limit", "budget_exceeded", "no_agent"];

class ForkPlanner {
  private readonly causes = new Map<SpanRecord, RerunCause>();
  private readonly rerunSteps = new Set<string>();
  private readonly caught = new Set<string>();
  private readonly step: SpanRecord | undefined;
  private readonly item: SpanRecord | undefined;

  constructor(
    private readonly past: PastRun,
    private readonly point: ForkPoint,
    private readonly versions: [before: Version, after: Version],
    private readonly pins: JsonObject,
  ) {
    const [step, beneath] = past.pathTo(point.span);
    this.step = step;
    this.item = beneath?.span.kind === "item" ? beneath : undefined;
    for (const { span } of past.steps) for (const id of span.caused_by ?? []) this.caught.add(id);
  }

  async plan(): Promise<ForkPlan> {
    const { past, point, causes } = this;
    for (const record of past.steps) {
      const cause = await this.causeOf(record);
      if (!cause) continue;
      causes.set(record, cause);
      this.rerunSteps.add(record.span.name);
    }
    const entries: Record<string, PastStep> = {};
    const reused = new Set<string>();
    const rerun = new Map<string, RerunCause>();
    for (const record of past.steps) {
      const { name, pass } = record.span;
      const cause = causes.get(record);
      // From a step's own reply, only what follows it runs again.
      const isSender = record === this.step && !this.item && this.isOwnReply;
      const isKept = isSender && (cause === "forked" || point.payload !== undefined);
      const isReused = !cause || (isKept && point.payload === undefined);
      const outcome = isReused ? await this.outcomeOf(record) : await this.remainsOf(record, cause);
      if (outcome)
        entries[startKey(name, pass)] = { ...outcome, from: past.sendersOf(record).map(({ span }) => span.name) };
      if (!cause || isKept) reused.add(name);
      else if (!outcome?.silent && !rerun.has(name)) rerun.set(name, cause);
    }
    const editsInput = !this.step && point.payload !== undefined;
    return {
      input: editsInput ? (point.payload ?? null) : await past.value(past.run.root.request),
      supplies: { past: entries, edit: this.edit() },
      reused: [...reused],
      rerun: [...rerun].map(([step, cause]) => ({ step, cause })),
    };
  }

  /** Any message deeper than a step's or an item's own stands for that step's or item's request. */
  private get isOwnMessage(): boolean {
    return (this.item ?? this.step ?? this.past.run.root).span.span_id === this.point.span;
  }

  private get isOwnReply(): boolean {
    return this.isOwnMessage && this.point.part === "reply";
  }

  private edit(): Supplies["edit"] {
    const { step, item, point } = this;
    const { part, payload } = point;
    if (payload !== undefined && (!this.isOwnMessage || (!step && part === "reply")))
      throw new Refusal(
        "bad_request",
        "Only the run's input, or a message of a step or an item, can be edited for a fork.",
      );
    if (step && this.isOwnReply && payload === undefined && !hasOutput(item ?? step))
      throw new Refusal("bad_request", "This step gave no output. Fork from its request, or give a payload for it.");
    if (!step || payload === undefined) return undefined;
    return { key: startKey(step.span.name, step.span.pass), item: item?.span.item, part, payload };
  }

  private async causeOf(record: SpanRecord): Promise<RerunCause | undefined> {
    const { past, pins, versions } = this;
    const { name, status, error, supplied, span_id } = record.span;
    const senders = past.sendersOf(record);
    const isFed = ({ span: { name: sender } }: SpanRecord) => versions[1].leadsTo(sender, name);
    if (senders.some((sender) => this.causes.has(sender) || !isFed(sender)) || this.readsRerun(name)) return "after";
    if (!this.step) return "forked";
    const isRepinned = Object.hasOwn(pins, name)
      ? !jsonEqual(pins[name], await past.value(record.reply))
      : supplied === "pinned";
    const isForked = record === this.step;
    const isChanged = isRepinned || hasChanged(record, ...versions, (id) => past.trace.runs.get(id)?.tally.started);
    // What a changed step gave before cannot be kept, be it its other items or the reply that is forked from.
    const keepsOutput = this.item !== undefined || (this.isOwnReply && this.point.payload === undefined);
    if (isForked && !(isChanged && keepsOutput)) return "forked";
    if (isChanged) return "changed";
    if (status === "succeeded" || status === "bypassed") return undefined;
    const endedTheRun = past.run.tally.finished?.error?.step === name && !this.caught.has(span_id);
    return error && !endedTheRun && !NOT_THE_AGENTS.includes(error.code) ? undefined : "unfinished";
  }

  /** A step can read one that ran before it on a path that did not lead to it. */
  private readsRerun(name: string): boolean {
    const behaviour = this.versions[1].behaviour(name);
    return /\b(steps|history)\b/.test(behaviour) && [...this.rerunSteps].some((id) => behaviour.includes(id));
  }

  private async outcomeOf({ span: { error, degraded, supplied }, reply }: SpanRecord): Promise<PastOutcome> {
    return error ? { error } : { output: await this.past.value(reply), degraded, supplied };
  }

  /** What need not be done again of a step that is not simply reused. */
  private async remainsOf(record: SpanRecord, cause: RerunCause): Promise<Omit<PastStep, "from"> | undefined> {
    if (cause === "unfinished" && this.lostItsRace(record)) return { silent: true };
    const keepsItems = cause === "unfinished" || (cause === "forked" && this.item !== undefined);
    if (!keepsItems || record.span.items === undefined) return undefined;
    const items: Record<number, PastOutcome> = {};
    for (const child of record.children)
      if ((child !== this.item || this.isOwnReply) && child.span.status === "succeeded")
        items[child.span.item ?? 0] = await this.outcomeOf(child);
    return { items };
  }

  /** Its join went on without it, and will do so again on the same arrivals. */
  private lostItsRace({ span }: SpanRecord): boolean {
    if (span.status !== "cancelled") return false;
    const [before, after] = this.versions;
    return this.past.steps.some(
      (join) =>
        join.span.started_at === span.ended_at &&
        join.span.missing?.length &&
        this.past.sendersOf(join).every((sender) => !this.causes.has(sender)) &&
        before.behaviour(join.span.name) === after.behaviour(join.span.name),
    );
  }
}

/** Works out what a fork onto the flow as it now stands can take from the earlier run. */
export async function planFork(
  store: Store,
  point: ForkPoint,
  now: { pins: Pins; vars: JsonObject; pinned: JsonObject },
): Promise<ForkPlan> {
  const past = await PastRun.read(store, point.run);
  const { revision, pins, vars } = past.started;
  const earlier = await restorePins(revision, pins, (hash) => store.revisions.text(hash));
  const before = new Version(earlier.root.text, earlier, vars);
  return new ForkPlanner(past, point, [before, new Version(now.pins.root.text, now.pins, now.vars)], now.pinned).plan();
}
