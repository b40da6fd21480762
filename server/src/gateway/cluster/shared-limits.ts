import type { Rate } from "@signalbox/shared/language/duration";
import { contentHash } from "../../ids.ts";
import type { Line, Switchboard } from "../../queue/switchboard.ts";
import type { Turns } from "../../store/postgres/turns.ts";
import type { Limits, Window } from "../pacer.ts";
import { Semaphore, type Standing } from "../semaphore.ts";

/** A process that frees a slot says so. This is for one that goes without a word. */
const LOOK_AGAIN_MS = 1000;
const MOST_AT_ONCE = 1000;

/** A semaphore that lets in only those for whom the database has given this process a turn. */
class SharedSemaphore extends Semaphore implements Window {
  private limit = 0;
  private periodMs = 0;
  /** Starts under a rate that the database has not been told of. */
  private starts = 0;
  private isStale = false;
  private isTelling = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly key: string,
    private readonly limits: SharedLimits,
  ) {
    super(0);
  }

  override get isIdle(): boolean {
    return super.isIdle && !this.isTelling && this.starts === 0;
  }

  override resize(limit: number): void {
    if (limit === this.limit) return;
    this.limit = limit;
    this.review();
  }

  override acquire(signal: AbortSignal, standing: Standing): Promise<void> {
    this.review();
    return super.acquire(signal, standing).catch((thrown) => {
      this.review();
      throw thrown;
    });
  }

  override release(): void {
    super.release();
    this.review();
  }

  /** Under a rate, a turn is held until the call starts, and then counts for one period more. */
  enter({ count, periodMs }: Rate, signal: AbortSignal, standing: Standing): Promise<void> {
    this.periodMs = periodMs;
    this.resize(count);
    return this.acquire(signal, standing);
  }

  leave(hasStarted: boolean): void {
    this.starts += Number(hasStarted);
    this.release();
  }

  /** All that changes while the database is being told goes into the next telling. */
  review(): void {
    this.isStale = true;
    if (this.isTelling) return;
    this.isTelling = true;
    setImmediate(async () => {
      while (this.isStale && !this.limits.isClosed) await this.tell();
      this.isTelling = false;
    });
  }

  private async tell(): Promise<void> {
    const { key, limit, held, starts, periodMs, limits } = this;
    const wanted = this.firstRanks(Math.min(limit, MOST_AT_ONCE));
    this.isStale = false;
    clearTimeout(this.timer);
    const given = await limits.turns.take({ key, limit, held, wanted, starts, periodMs }).catch(() => undefined);
    const count = given?.count ?? 0;
    const before = this.held;
    super.resize(before + count);
    super.resize(0);
    // Those who were called off meanwhile leave turns unused.
    if (this.held < before + count || count === MOST_AT_ONCE) this.isStale = true;
    if (given) {
      this.starts -= starts;
      limits.wake(key, given.next);
    }
    if (!given || wanted.length > count || this.firstRanks(1).length > 0)
      this.timer = setTimeout(() => this.review(), Math.min(given?.freeInMs ?? LOOK_AGAIN_MS, LOOK_AGAIN_MS)).unref();
  }
}

/** `concurrency` and `rate` across all the processes of a cluster, with one line in the order of priority. */
export class SharedLimits implements Limits {
  isClosed = false;
  private readonly byKey = new Map<string, SharedSemaphore>();
  private readonly line: Line<string>;

  constructor(
    readonly turns: Turns,
    private readonly board: Switchboard,
  ) {
    this.line = board.line("turn");
    this.line.listen((key) => this.byKey.get(key)?.review());
  }

  slots(key: string): Semaphore {
    return this.semaphore(`slots ${key}`);
  }

  window(key: string): Window {
    return this.semaphore(`rate ${key}`);
  }

  forgetIdle(): void {
    for (const [key, { isIdle }] of this.byKey) if (isIdle) this.byKey.delete(key);
  }

  wake(key: string, processes: string[]): void {
    for (const peer of this.board.membership.peers.values())
      if (processes.includes(peer.process)) this.line.tell(peer, key);
  }

  private semaphore(name: string): SharedSemaphore {
    const key = contentHash(name).slice(0, 32);
    const semaphore = this.byKey.get(key) ?? new SharedSemaphore(key, this);
    this.byKey.set(key, semaphore);
    return semaphore;
  }
}
