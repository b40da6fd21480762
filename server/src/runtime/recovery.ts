import type { Command } from "@signalbox/shared/engine/state";
import type { Supplies } from "@signalbox/shared/language/debug";
import { messageOf } from "@signalbox/shared/language/errors";
import type {
  DeliveryEvent,
  EngineFact,
  EngineInput,
  JournalEvent,
  RunStarted,
  WorkStarted,
} from "@signalbox/shared/language/events";
import { LRUCache } from "lru-cache";
import { REQUEST_SPAN } from "../gateway/messaging.ts";
import { Progress } from "../gateway/progress.ts";
import { type Pins, restorePins } from "../project/pins.ts";
import { WriteFailure } from "../store/database.ts";
import { failTrace } from "./fail-trace.ts";
import { LiveRun } from "./live-run.ts";
import { type Host, LiveTrace } from "./live-trace.ts";
import { calleeOf } from "./sub-flows.ts";

interface Outstanding {
  run: LiveRun;
  command: Command;
  progress?: Progress;
}

/** Enough of a fact to tell that a replay has taken the same way. */
const gist = (fact: JournalEvent | undefined) =>
  fact &&
  [fact.type, "span" in fact && fact.span, "step" in fact && fact.step, "status" in fact && fact.status].join(" ");

/** Feeds a journal's inputs to the engine again, and keeps the commands that were never answered. */
class Replay {
  /** Deliveries by span, and timers by run and name. */
  private readonly outstanding = new Map<string, Outstanding>();
  private readonly runs = new Map<string, LiveRun>();
  /** The delivery that each span of work is beneath. */
  private readonly deliveries = new Map<string, string>();
  private expected: EngineFact[] = [];

  constructor(private readonly trace: LiveTrace) {}

  async apply(event: JournalEvent): Promise<void> {
    const { payloads } = this.trace.host.store;
    switch (event.type) {
      case "run_started":
        return this.start(await payloads.hydrate(event));
      case "replied": {
        if (event.again) return;
        const run = this.settle(event.span);
        return this.feed(run, await payloads.hydrate(event));
      }
      case "timer_fired":
        this.outstanding.delete(`${event.run} ${event.timer}`);
        return this.feed(this.runs.get(event.run), event);
      case "debug_commanded":
        return this.feed(this.runs.get(event.run), await payloads.hydrate(event));
      case "cancel_requested":
        return this.feed(this.runs.get(event.run), event);
      case "attempt_started":
      case "attempt_failed":
      case "wait_changed":
        return this.note(event.span, event);
      case "asked":
        return this.note(event.delivery, event);
      case "answered":
        return this.note(event.delivery, await payloads.hydrate(event));
      case "work_started":
        return this.startWork(event);
      case "work_finished":
        return this.note(this.deliveries.get(event.span), await payloads.hydrate(event));
      case "spent":
        return this.runs.get(event.run)?.note(event);
      case "admitted": {
        const earlier = this.outstanding.get(this.deliveries.get(event.span) ?? "")?.progress?.earlier?.get(event.span);
        if (earlier) earlier.admittedAt ??= event.at;
        return;
      }
      case "logged":
        return;
      default:
        if (gist(this.expected.pop()) !== gist(event))
          throw new Error(`Its replay differs from its journal at "${gist(event)}".`);
    }
  }

  /** A sub-flow goes on when the call that waits for it does, since it works inside that call's slots. */
  goOn(): void {
    // What fell due while no process ran must not be overtaken, so timers go first.
    for (const { run, command, progress } of this.outstanding.values()) {
      if (command.type === "set_timer") run.execute(command);
      else {
        run.unfinished ??= [];
        run.unfinished.push({ command, progress });
      }
    }
    const [root] = this.runs.values();
    root?.goOn();
  }

  private async start(started: RunStarted): Promise<void> {
    const { parent, flow } = started;
    const caller = parent && this.runs.get(parent.run);
    const { revision, pins } = caller ? calleeOf(caller, flow, parent) : { revision: this.trace.pins.root };
    const run = new LiveRun(this.trace, revision, started, caller, pins);
    const supplies = started.debug?.supplies;
    if (supplies) run.state.supplies = (await this.trace.host.store.payloads.json(supplies)) as Supplies;
    this.runs.set(started.run, run);
    this.feed(run, started);
  }

  private startWork({ span, parent, name, at }: WorkStarted): void {
    const delivery = this.deliveries.get(parent) ?? parent;
    this.deliveries.set(span, delivery);
    const { run, progress } = this.outstanding.get(delivery) ?? {};
    if (!run || !progress) return;
    progress.earlier ??= new Map();
    if (!progress.earlier.has(span)) progress.earlier.set(span, { startedAt: at });
    if (!name.startsWith(REQUEST_SPAN)) return;
    run.earlierRequests ??= new Map();
    run.earlierRequests.set(span, delivery);
  }

  private note(span: string | undefined, event: DeliveryEvent): void {
    const delivery = this.outstanding.get(span ?? "");
    if (!delivery) return;
    delivery.progress ??= new Progress();
    delivery.progress.apply(event);
    delivery.run.note(event);
  }

  private settle(span: string): LiveRun | undefined {
    const run = this.outstanding.get(span)?.run;
    this.outstanding.delete(span);
    run?.subRuns?.delete(span);
    return run;
  }

  private feed(run: LiveRun | undefined, event: EngineInput): void {
    if (!run || this.expected.length > 0) throw new Error(`Its replay differs from its journal at "${gist(event)}".`);
    const { facts, commands } = run.decide(event);
    this.expected = facts.reverse();
    for (const command of commands) {
      if (command.type === "deliver") this.outstanding.set(command.span, { run, command });
      else if (command.type === "abort") this.settle(command.span);
      else if (command.type === "set_timer") this.outstanding.set(`${run.state.id} ${command.timer}`, { run, command });
      else this.outstanding.delete(`${run.state.id} ${command.timer}`);
    }
    if (run.state.finished) this.trace.release(run);
  }
}

/** Takes up traces that another process left unfinished. */
export class Recovery {
  private readonly pins = new LRUCache<string, Promise<Pins>>({ max: 100 });

  constructor(private readonly host: Host) {}

  async resume(traceId: string): Promise<void> {
    let trace: LiveTrace | undefined;
    try {
      let replay: Replay | undefined;
      for await (const { seq, events } of this.host.store.journal.read(traceId)) {
        trace ??= new LiveTrace(this.host, traceId, 0, await this.pinsOf(events[0] as RunStarted));
        replay ??= new Replay(trace);
        for (const event of events) await replay.apply(event);
        trace.log.seq = seq;
      }
      replay?.goOn();
    } catch (thrown) {
      this.host.logger.error({ trace_id: traceId, err: thrown }, "A run could not be resumed.");
      trace?.abandon();
      // A read that PostgreSQL could not answer is not the run's fault, and the cluster tries again.
      if (thrown instanceof WriteFailure) return this.pins.clear();
      void failTrace(this.host, traceId, `The run could not be resumed. ${messageOf(thrown)}`);
    }
  }

  private pinsOf({ revision, pins }: RunStarted): Promise<Pins> {
    const key = `${revision} ${pins}`;
    const restored = this.pins.get(key) ?? restorePins(revision, pins, (hash) => this.host.store.revisions.text(hash));
    this.pins.set(key, restored);
    return restored;
  }
}
