import { setTimeout as sleep } from "node:timers/promises";
import type { Control } from "@signalbox/shared/language/debug";
import { sql } from "kysely";
import type { Logger } from "pino";
import { type Card, Crew } from "../../gateway/cluster/crew.ts";
import { Errands } from "../../gateway/cluster/errands.ts";
import { DEFAULT_POOL } from "../../gateway/cluster/protocol.ts";
import { relayInstances } from "../../gateway/cluster/relayed-instances.ts";
import { relayTokens } from "../../gateway/cluster/relayed-tokens.ts";
import { SharedLimits } from "../../gateway/cluster/shared-limits.ts";
import { Workshop } from "../../gateway/cluster/workshop.ts";
import { Membership } from "../../queue/membership.ts";
import { type Line, Switchboard } from "../../queue/switchboard.ts";
import { Tickets } from "../../queue/tickets.ts";
import { Refusal } from "../../refusal.ts";
import type { PostgresDatabase } from "../../store/postgres/database.ts";
import { causeOf } from "../../store/postgres/failures.ts";
import { Turns } from "../../store/postgres/turns.ts";
import { controlOwn } from "../debugging/control.ts";
import type { Runtime } from "../runtime.ts";
import { Custody } from "./custody.ts";
import { relayChanges, relayDegrading, relayTopics } from "./news.ts";

async function openTickets(database: PostgresDatabase, redisUrl: string | undefined, logger: Logger): Promise<Tickets> {
  const identity = sql<{ oid: string }>`select oid::text from pg_database where datname = current_database()`;
  const prefix = `signalbox-${(await identity.execute(database.query)).rows[0]?.oid}`;
  const tickets = new Tickets({ database: database.address, redisUrl, prefix }, logger);
  try {
    if (redisUrl && !/^rediss?:\/\//.test(redisUrl)) throw new Error("its address must begin with redis://");
    await tickets.open(DEFAULT_POOL);
    return tickets;
  } catch (thrown) {
    await tickets.close();
    const place = redisUrl ? "SIGNALBOX_REDIS_URL" : "SIGNALBOX_DATABASE_URL";
    throw new Refusal("storage_unavailable", `The queue at ${place} cannot be opened: ${causeOf(thrown)}.`);
  }
}

/** This process as one of several on a PostgreSQL database. */
export class Cluster {
  readonly crew: Crew;
  readonly custody: Custody;
  private readonly workshop: Workshop;
  private readonly errands: Errands;
  private readonly limits: SharedLimits;
  private readonly controls: Line<{ runId: string; given: Control }>;

  constructor(
    private readonly runtime: Runtime,
    private readonly database: PostgresDatabase,
    private readonly membership: Membership,
    private readonly tickets: Tickets,
    role: Card["role"],
  ) {
    const { gateway, logger } = runtime;
    const board = new Switchboard(membership, logger);
    const inFlight = () => (role === "worker" ? this.workshop.inFlight : runtime.runs.size);
    this.crew = new Crew(gateway.services.project, board, role, inFlight);
    this.workshop = new Workshop(gateway, board);
    this.errands = new Errands(gateway, board, tickets, this.crew, this.workshop);
    this.limits = new SharedLimits(new Turns(database, membership), board);
    this.custody = new Custody(runtime, membership);
    membership.on("cutOff", () => {
      this.custody.doubt();
      database.dropConnections();
    });
    gateway.registry.toWorkers = (agent) => this.errands.handlerOf(agent);
    gateway.pacer.shared = this.limits;
    relayInstances(gateway.remotes, board);
    relayTokens(gateway.streams, board);
    for (const relay of [relayChanges, relayTopics, relayDegrading]) relay(runtime, board);
    this.controls = board.line("control");
    this.controls.listen(({ runId, given }) => controlOwn(runtime, runId, given));
  }

  get isInTouch(): boolean {
    return this.membership.isInTouch;
  }

  /** Gives false if no other process advances the run. */
  async control(runId: string, given: Control): Promise<boolean> {
    const owner = await this.runtime.store.owners.of(runId);
    const peer = [...this.membership.peers.values()].find(({ process }) => process === owner);
    if (peer) await this.controls.ask(peer, { runId, given });
    return peer !== undefined;
  }

  /** Takes a pool's calls from the queue. The function that it gives stops that, and waits a while for those in flight. */
  async work(pool: string, maxConcurrency: number): Promise<(graceMs: number) => Promise<void>> {
    const { membership, workshop } = this;
    workshop.slots.resize(maxConcurrency);
    const worker = this.tickets.consume(pool, maxConcurrency, async ({ id, owner }, wasStalled) => {
      await membership.inTouch();
      const peer = membership.at(owner);
      if (peer) await workshop.take(id, peer, wasStalled);
    });
    await worker.waitUntilReady();
    this.crew.tell({ pool, max_concurrency: maxConcurrency });
    return async (graceMs) => {
      this.crew.tell({ draining: true });
      let isClosed = false;
      void worker.close().finally(() => {
        isClosed = true;
      });
      const deadline = Date.now() + graceMs;
      while (Date.now() < deadline && membership.isInTouch && (!isClosed || workshop.isBusy)) await sleep(10);
    };
  }

  /** From here on, nothing waits for a database that is away. */
  stopWaiting(): void {
    this.database.isPatient = false;
  }

  async leave(): Promise<void> {
    this.errands.close();
    this.limits.isClosed = true;
    await this.membership.leave();
    this.workshop.close();
    await this.tickets.close();
  }
}

/** The process has its id before its runtime is made, and joins once that is. */
export function prepare(database: PostgresDatabase, logger: Logger) {
  const membership = new Membership(database.address, logger);
  return {
    membership,
    async join(runtime: Runtime, role: Card["role"], redisUrl: string | undefined): Promise<void> {
      const cluster = new Cluster(runtime, database, membership, await openTickets(database, redisUrl, logger), role);
      runtime.cluster = cluster;
      await membership.join();
      await cluster.crew.meet();
      database.isPatient = true;
      database.mayWrite = () => membership.isInTouch && !cluster.custody.isInDoubt;
    },
  };
}
