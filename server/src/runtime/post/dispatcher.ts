import { parseDuration } from "@signalbox/shared/language/duration";
import { StepFailure } from "@signalbox/shared/language/errors";
import { standingOf } from "../../gateway/semaphore.ts";
import type { Consignment } from "../../store/backlog.ts";
import type { Statement } from "../../store/database.ts";
import type { TraceLog } from "../../store/journal.ts";
import type { LiveRun } from "../live-run.ts";
import type { Runtime } from "../runtime.ts";
import { Couriers } from "./couriers.ts";

/** How many messages for one target are in memory at once, where the target sets no limit of its own. */
const WINDOW = 100;
/** Counting a long backlog takes a while, and is needed only to notice another process's messages. */
const RECOUNT_MS = 5000;
const NEVER = new AbortController().signal;

class Line {
  /** In the backlog, `unstored` of them not yet committed. */
  waiting = 0;
  unstored = 0;
  readonly inFlight = new Set<LiveRun>();
  isPumping = false;
}

/** Starts a message's delivery when its target has room, and keeps it on disk until then. */
export class Dispatcher {
  /** Only a server takes from the backlog. Any other process delivers just what it sends itself. */
  isServing = false;
  private readonly lines = new Map<string, Line>();
  private readonly couriers: Couriers;
  private countedAt = 0;

  constructor(private readonly runtime: Runtime) {
    this.couriers = new Couriers(runtime.gateway.services.project, runtime.publications);
  }

  /** The messages on disk, for one target or for all. */
  backlog(to?: string): number {
    if (to !== undefined) return this.lines.get(to)?.waiting ?? 0;
    let total = 0;
    for (const { waiting } of this.lines.values()) total += waiting;
    return total;
  }

  get targets(): string[] {
    return [...this.lines.keys()];
  }

  inFlight(to: string): number {
    return this.lines.get(to)?.inFlight.size ?? 0;
  }

  /** A request that a call in flight waits for does not queue behind messages that may be waiting for that call. */
  canStart(to: string, isAwaited: boolean): boolean {
    const { gateway } = this.runtime;
    if (gateway.isDraining || !gateway.registry.isAvailable(to)) return false;
    return isAwaited || !this.isServing || (this.backlog(to) === 0 && this.room(to) > 0);
  }

  /** Throws `no_agent`. */
  start(consignment: Consignment, statements: Statement[] = []): LiveRun {
    const { routed } = consignment;
    const run = this.runtime.newCourier(this.couriers.pinsFor(routed), consignment);
    this.line(routed.to).inFlight.add(run);
    run.trace.include(...statements);
    run.begin();
    return run;
  }

  /** Puts it in the backlog with whatever else `log` commits next. */
  enqueue(consignment: Consignment, log: TraceLog): void {
    const { store, clock, gateway } = this.runtime;
    const { to, envelope } = consignment.routed;
    const ageingMs = parseDuration(gateway.services.project.settings.gateway.ageing) ?? 0;
    const line = this.line(to);
    log.include(...store.backlog.added(consignment, standingOf(envelope.priority, clock.now(), ageingMs).rank));
    line.waiting++;
    line.unstored++;
    void log.outcome().then((failure) => {
      line.unstored--;
      if (failure) line.waiting--;
      else this.pump(to);
    });
  }

  /** As `enqueue`, but a process that does not serve the backlog goes on to deliver it itself. */
  forward(consignment: Consignment, log: TraceLog): void {
    this.enqueue(consignment, log);
    if (!this.isServing && this.canStart(consignment.routed.to, false))
      void log.committed().then(() => this.take(consignment));
  }

  /** Takes it out of the backlog undelivered. */
  withdraw({ id, routed }: Omit<Consignment, "payload">, log: TraceLog): void {
    const line = this.line(routed.to);
    log.include(...this.runtime.store.backlog.removed(id));
    line.waiting = Math.max(line.unstored, line.waiting - 1);
  }

  /** The delivery has ended, or has nothing to do for now. */
  release(run: LiveRun): void {
    const to = run.started.routed?.to;
    if (to !== undefined && this.lines.get(to)?.inFlight.delete(run)) this.pump(to);
  }

  /** Looks for room and for messages that it has not been told of: after a start, or a change of settings or agents. */
  async review(): Promise<void> {
    if (!this.isServing) return;
    if (this.backlog() === 0 || Date.now() - this.countedAt > RECOUNT_MS) {
      const counts = await this.runtime.store.backlog.counts();
      this.countedAt = Date.now();
      for (const to of counts.keys()) this.line(to);
      for (const [to, line] of this.lines) if (!line.isPumping) line.waiting = (counts.get(to) ?? 0) + line.unstored;
    }
    for (const to of this.lines.keys()) this.pump(to);
  }

  private line(to: string): Line {
    const line = this.lines.get(to) ?? new Line();
    this.lines.set(to, line);
    return line;
  }

  private room(to: string): number {
    return Math.min(this.runtime.gateway.registry.capacity(to) ?? WINDOW, 10 * WINDOW) - this.inFlight(to);
  }

  private pump(to: string): void {
    const line = this.line(to);
    if (line.isPumping || line.waiting === line.unstored || !this.isServing) return;
    line.isPumping = true;
    this.drain(to, line)
      .catch((thrown) => this.runtime.logger.error({ err: thrown, agent: to }, "Taking from the backlog failed."))
      .finally(() => {
        line.isPumping = false;
      });
  }

  private async drain(to: string, line: Line): Promise<void> {
    const { store, gateway, cluster } = this.runtime;
    // The run that made room must have had its turn first.
    await Promise.resolve();
    while (line.waiting > line.unstored && !gateway.isDraining && !store.journal.trouble) {
      const room = gateway.registry.isAvailable(to) ? this.room(to) : 0;
      if (room <= 0) return;
      // Servers take turns, or they would all reach for the same messages.
      const turn = { key: `backlog ${to}`, concurrency: 1 };
      const endTurn = cluster && (await gateway.pacer.admit([turn], NEVER, gateway.pacer.standing(0)));
      if (!(await this.takeNext(to, line, room).finally(endTurn))) return;
    }
  }

  /** Gives whether all that it took was stored as begun. */
  private async takeNext(to: string, line: Line, room: number): Promise<boolean> {
    const stored = line.waiting - line.unstored;
    const next = await this.runtime.store.backlog.next(to, room);
    if (this.runtime.gateway.isDraining) return false;
    // What was stored during the look still waits.
    line.waiting = Math.max(line.unstored, line.waiting - Math.max(next.length, next.length < room ? stored : 0));
    // A row goes only with the commit that starts its delivery, so the next look must wait for that.
    const failures = await Promise.all(next.map((consignment) => this.take(consignment).outcome()));
    return !failures.some(Boolean);
  }

  private take(consignment: Consignment): TraceLog {
    const { store, post } = this.runtime;
    const removal = store.backlog.removed(consignment.id);
    try {
      return this.start(consignment, removal).trace;
    } catch (thrown) {
      if (!(thrown instanceof StepFailure)) throw thrown;
      const log = store.journal.batch();
      log.include(...removal);
      post.bury(consignment, thrown.failure, log);
      return log;
    }
  }
}
