import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { createPostgresBackend, type JobsOptions, Queue, Worker } from "bullmq";
import { LRUCache } from "lru-cache";
import type pg from "pg";
import type { Logger } from "pino";
import { contentHash } from "../ids.ts";
import { causeOf } from "../store/postgres/failures.ts";
import { BATCH_MS } from "./session.ts";

/** A call that waits for a worker. The job says only who has it, so the queue holds no payload and nothing that could be lost. */
export interface Ticket {
  id: string;
  /** The address of the process that advances the run. */
  owner: string;
}

export interface QueueAddress {
  database: pg.ClientConfig;
  redisUrl: string | undefined;
  /** Keeps clusters apart that share a Redis. */
  prefix: string;
}

/** A job's lock is renewed twice in this time. With the check for stalled jobs, takeover comes within 25 s. */
const LOCK_MS = 15_000;
const STALLED_CHECK_MS = 5000;
const CLOSING_MS = 2000;
/** On PostgreSQL, BullMQ makes two temporary tables for a bulk, which cost as much as this many single jobs. */
const SMALLEST_BULK = 20;
const DISPOSABLE: JobsOptions = { removeOnComplete: true, removeOnFail: true };

type NewJob = { name: string; data: string; opts: JobsOptions };

const queueName = (pool: string) => `pool-${contentHash(pool).slice(0, 16)}`;

/** The cluster's queues, one for each pool of workers, on BullMQ. */
export class Tickets {
  private readonly queues = new Map<string, Queue>();
  private readonly workers: Worker[] = [];
  private readonly unsent = new Map<string, Map<string, NewJob>>();
  private sending: Promise<void> | undefined;
  private readonly logged = new LRUCache<string, true>({ max: 20, ttl: 30_000 });

  constructor(
    private readonly address: QueueAddress,
    private readonly logger: Logger,
  ) {}

  /** Fails if the queue cannot be reached. */
  async open(pool: string): Promise<void> {
    const queue = this.queue(pool);
    await new Promise((resolve, reject) => {
      queue.once("error", reject);
      queue.waitUntilReady().then(resolve, reject);
    });
  }

  /** The lowest `priority` goes first. A ticket that is there already stays as it is, so its owner may offer it again. */
  offer(pool: string, { id, owner }: Ticket, priority: number): void {
    const jobs = this.unsent.get(pool) ?? new Map();
    jobs.set(id, { name: "call", data: owner, opts: { ...DISPOSABLE, jobId: id, priority } });
    this.unsent.set(pool, jobs);
    this.sending ??= this.send();
  }

  withdraw(pool: string, id: string): void {
    this.unsent.get(pool)?.delete(id);
    this.queue(pool).remove(id).catch(this.note);
  }

  /** A ticket keeps its slot until `take` resolves. `wasStalled`: another worker had it, and let its lock run out. */
  consume(pool: string, concurrency: number, take: (ticket: Ticket, wasStalled: boolean) => Promise<void>): Worker {
    const worker = new Worker(
      queueName(pool),
      ({ id = "", data, stalledCounter }) => take({ id, owner: data }, stalledCounter > 0),
      {
        ...this.options(4),
        concurrency,
        lockDuration: LOCK_MS,
        stalledInterval: STALLED_CHECK_MS,
        maxStalledCount: 100,
        runRetryDelay: 1000,
      },
      this.backend,
    );
    this.workers.push(worker.on("error", this.note));
    return worker;
  }

  /** It does not wait long for a server that is away: a lock that is left runs out. */
  async close(): Promise<void> {
    const closed = Promise.allSettled([...this.workers, ...this.queues.values()].map((each) => each.close()));
    await Promise.race([closed, sleep(CLOSING_MS, null, { ref: false })]);
  }

  private get backend() {
    // BullMQ's classes are typed for one backend, and used here only in ways that both have.
    return (this.address.redisUrl ? undefined : createPostgresBackend) as undefined;
  }

  private options(connections: number) {
    const { database, redisUrl, prefix } = this.address;
    if (redisUrl) return { prefix, connection: { url: redisUrl, retryStrategy: () => 500 } };
    // A ticket that a crash loses is offered again, so no commit waits for the disk.
    const options = `${database.options ?? ""} -c synchronous_commit=off`;
    return { connection: { ...database, options, max: connections, query_timeout: LOCK_MS, migrate: true } as object };
  }

  private queue(pool: string): Queue {
    const known = this.queues.get(pool);
    if (known) return known;
    const queue = new Queue(
      queueName(pool),
      { ...this.options(2), streams: { events: { maxLen: 100 } } },
      this.backend,
    );
    this.queues.set(pool, queue.on("error", this.note));
    // BullMQ remembers a first connection that failed, so the next offer gets a new queue.
    queue.waitUntilReady().catch(() => {
      this.queues.delete(pool);
      return queue.close().catch(() => {});
    });
    return queue;
  }

  private async send(): Promise<void> {
    for (await nextTurn(); this.unsent.size > 0; await sleep(BATCH_MS)) {
      const batches = [...this.unsent].map(([pool, jobs]) => this.add(pool, [...jobs.values()]).catch(this.note));
      this.unsent.clear();
      await Promise.all(batches);
    }
    this.sending = undefined;
  }

  private add(pool: string, jobs: NewJob[]): Promise<unknown> {
    const queue = this.queue(pool);
    if (this.address.redisUrl || jobs.length >= SMALLEST_BULK) return queue.addBulk(jobs);
    return Promise.all(jobs.map(({ name, data, opts }) => queue.add(name, data, opts)));
  }

  private readonly note = (thrown: unknown) => {
    // Jobs differ by their ids, and the fault is one.
    const cause = causeOf(thrown).replace(/[0-9a-f-]{24,}\S*/g, "…");
    if (!this.logged.has(cause)) this.logger.warn(`The queue reports: ${cause}`);
    this.logged.set(cause, true, { noUpdateTTL: true });
  };
}
