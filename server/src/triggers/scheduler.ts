import type { Schedule } from "@signalbox/shared/compiler/triggers";
import { Ticks } from "@signalbox/shared/language/cron";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import type { Variables } from "@signalbox/shared/language/variables";
import { contentHash } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import type { Publication } from "../runtime/publishing/publications.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { onceKey, triggersOf } from "./published.ts";

/** A tick that is later than this was missed. */
const GRACE_MS = 60_000;
/** Timers stand still while the machine sleeps, and do not follow a clock that is set, so none is trusted for longer. */
const LONGEST_REST_MS = 30_000;
const RETRY_MS = 5000;

interface Entry {
  publication: Publication;
  schedule: Schedule;
  /** The same in every version that has this expression and zone, so publishing repeats no tick and loses none. */
  id: string;
  ticks: Ticks;
  settledAt: number;
  due: number;
}

/** Starts the runs of published schedules. Every server does, and the runs' unique key lets one of them in. */
export class Scheduler {
  private entries: Entry[] | undefined;
  private rounds = Promise.resolve();
  private callOff: (() => void) | undefined;
  private isStopped = false;
  private fault: string | undefined;

  constructor(private readonly runtime: Runtime) {}

  start(): Promise<void> {
    this.runtime.publications.events.on("change", this.onPublished);
    return this.wake();
  }

  stop(): Promise<void> {
    this.isStopped = true;
    this.runtime.publications.events.off("change", this.onPublished);
    return this.wake();
  }

  /** Resolves once all that is due has been started. */
  wake(): Promise<void> {
    this.rounds = this.rounds.then(() => this.makeRound());
    return this.rounds;
  }

  private readonly onPublished = () => {
    this.rounds = this.rounds.then(() => {
      this.entries = undefined;
    });
    void this.wake();
  };

  private async makeRound(): Promise<void> {
    const { clock, logger, gateway } = this.runtime;
    this.callOff?.();
    if (this.isStopped || gateway.isDraining) return;
    let next: number;
    try {
      next = await this.fireDue();
      this.fault = undefined;
    } catch (thrown) {
      if (messageOf(thrown) !== this.fault && !gateway.isDraining)
        logger.error({ err: thrown }, "A schedule's run could not be started. It is tried again until it can be.");
      this.fault = messageOf(thrown);
      next = clock.now() + RETRY_MS;
    }
    if (Number.isFinite(next))
      this.callOff = clock.at(Math.min(next, clock.now() + LONGEST_REST_MS), () => void this.wake());
  }

  /** Gives the time of the next tick. */
  private async fireDue(): Promise<number> {
    const { clock, publications } = this.runtime;
    this.entries ??= await this.readEntries();
    const now = clock.now();
    const due = this.entries.filter((entry) => entry.due <= now);
    // Another process may just have replaced or withdrawn a version. Its change brings a round of its own.
    if (due.length > 0) await publications.refresh();
    const outcomes = await Promise.allSettled(
      due
        .filter(({ publication }) => publications.get(publication.flow) === publication)
        .map((entry) => this.settle(entry, now)),
    );
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    return this.entries.reduce((soonest, entry) => Math.min(soonest, entry.due), Number.POSITIVE_INFINITY);
  }

  /** The run comes first: after a kill between the two, the tick is found again and its key refuses a second run. */
  private async settle(entry: Entry, now: number): Promise<void> {
    const { publication, schedule, id, ticks } = entry;
    const tick = ticks.latest(entry.settledAt, now) ?? entry.due;
    const isMissed = now - tick > GRACE_MS;
    if (isMissed && schedule.missed === "skip")
      this.runtime.logger.info({ flow: publication.flow, cron: schedule.cron }, "Skipped the ticks that were missed.");
    else await this.fire(entry, tick, isMissed);
    await this.runtime.store.schedules.settle(publication.flow, id, tick);
    entry.settledAt = tick;
    entry.due = ticks.after(tick) ?? Number.POSITIVE_INFINITY;
  }

  private async fire({ publication, schedule, id, ticks }: Entry, tick: number, isMissed: boolean): Promise<void> {
    const { runtime } = this;
    const { cron, timezone } = schedule;
    const payload = { time: new Date(tick).toISOString(), date: ticks.zone.dateAt(tick) };
    const variables: Partial<Variables> = { vars: runtime.gateway.services.project.settings.vars, payload };
    try {
      await runtime.start(publication.open(), {
        input: schedule.input(variables as Variables),
        idempotencyKey: onceKey("cron", id, tick),
        trigger: { type: "cron", cron, timezone, tick: payload.time, ...(isMissed && { missed: true }) },
      });
    } catch (thrown) {
      const isInputAtFault = thrown instanceof StepFailure || (thrown instanceof Refusal && thrown.status < 500);
      if (!isInputAtFault) throw thrown;
      runtime.logger.error({ flow: publication.flow, cron }, `A tick started no run. ${thrown.message}`);
    }
  }

  private async readEntries(): Promise<Entry[]> {
    const { store, publications } = this.runtime;
    // Read first, so that a row of a schedule that is published meanwhile is not taken for a leftover.
    const rows = new Map((await store.schedules.all()).map((row) => [`${row.flow} ${row.id}`, row]));
    await publications.refresh();
    const entries: Entry[] = [];
    for (const publication of publications.list())
      for (const [id, schedule] of await this.schedulesOf(publication)) {
        const key = `${publication.flow} ${id}`;
        const settledAt = rows.get(key)?.settled_at ?? publication.changed_at;
        if (!rows.delete(key)) await store.schedules.settle(publication.flow, id, settledAt);
        const ticks = new Ticks(schedule.cron, schedule.timezone);
        const due = ticks.after(settledAt) ?? Number.POSITIVE_INFINITY;
        entries.push({ publication, schedule, id, ticks, settledAt, due });
      }
    for (const { flow, id } of rows.values()) await store.schedules.forget(flow, id);
    return entries;
  }

  private async schedulesOf(publication: Publication): Promise<Map<string, Schedule>> {
    const byId = new Map<string, Schedule>();
    try {
      for (const schedule of (await triggersOf(this.runtime, publication)).schedules) {
        // Two schedules may differ in their input alone.
        let id = contentHash(`${schedule.cron} ${schedule.timezone}`);
        while (byId.has(id)) id = contentHash(id);
        byId.set(id, schedule);
      }
    } catch (thrown) {
      if (!(thrown instanceof Refusal && thrown.code === "not_compiled")) throw thrown;
      this.runtime.logger.error({ flow: publication.flow }, `Its triggers do not fire. ${thrown.message}`);
    }
    return byId;
  }
}
