import { setImmediate as nextTurn } from "node:timers/promises";
import { parseDuration } from "@signalbox/shared/language/duration";
import { messageOf } from "@signalbox/shared/language/errors";
import type { Liveness } from "../store/presence.ts";
import { pruneRuns } from "../store/retention.ts";
import type { Runtime } from "./runtime.ts";

const ROUND_MS = 250;
/** While nothing is written, only a sleeper's time can come, and sleepers wake earlier than this. */
const QUIET_ROUND_MS = 1000;
const PRUNE_EVERY_MS = 60_000;
const TRACES_A_TURN = 100;

/** The work that no request asks for: heeding other processes, resuming their runs when they are gone, sleeping and waking, sampling, and pruning. */
export class Caretaker {
  private timer: NodeJS.Timeout | undefined;
  private round = Promise.resolve();
  private isStopped = false;
  private prunedAt = 0;
  private newestRun: string | undefined;
  private hadOthers = false;
  private lastLook = { at: 0, version: "" };
  private fault: string | undefined;

  /** Only a server looks after the whole project. Any other process keeps to its own runs. */
  constructor(
    private readonly runtime: Runtime,
    private readonly presence: Liveness,
    private readonly servesProject: boolean,
  ) {}

  start(): void {
    this.runtime.post.dispatcher.isServing = this.servesProject;
    this.round = this.makeRound()
      // On a full disk the round may fail, and only pruning can make room.
      .finally(() => this.servesProject && Date.now() - this.prunedAt > PRUNE_EVERY_MS && this.prune())
      .then(
        () => this.noteFault(undefined),
        (thrown) => this.noteFault(thrown),
      )
      .then(() => {
        if (!this.isStopped) this.timer = setTimeout(() => this.start(), ROUND_MS);
      });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await this.round;
  }

  /** A fault that lasts, such as a full disk, is logged once. */
  private noteFault(thrown: unknown): void {
    const fault = thrown === undefined ? undefined : messageOf(thrown);
    if (fault !== undefined && fault !== this.fault)
      this.runtime.logger.error({ err: thrown }, "Looking after the project's runs failed.");
    this.fault = fault;
  }

  private async makeRound(): Promise<void> {
    const { runs, store, owner, sleepers, inbox, post, health } = this.runtime;
    await this.runtime.cluster?.custody.review();
    if (this.servesProject) {
      sleepers.sweep();
      health.tick();
      if (await this.isQuiet()) return;
      await this.watchOthers();
      await sleepers.wakeDue();
      await post.dispatcher.review();
    }
    if (runs.size > 0) for (const id of await store.owners.cancelRequests(owner)) runs.get(id)?.cancel();
    await inbox.collect(this.servesProject);
  }

  private async isQuiet(): Promise<boolean> {
    const { store, post } = this.runtime;
    const version = await store.database.version();
    const isUnchanged = version === this.lastLook.version && !this.hadOthers && post.dispatcher.backlog() === 0;
    if (isUnchanged && performance.now() - this.lastLook.at < QUIET_ROUND_MS) return true;
    this.lastLook = { at: performance.now(), version };
    return false;
  }

  private async watchOthers(): Promise<void> {
    const { store, owner, events, logger } = this.runtime;
    const others = await store.owners.besides(owner);
    for (const gone of others.filter((other) => !this.presence.isAlive(other))) {
      const traces = await store.owners.takeOver(gone, owner);
      this.presence.forget(gone);
      for (const [index, traceId] of traces.entries()) {
        if (this.isStopped) return;
        await this.runtime.recovery.resume(traceId);
        if (index % TRACES_A_TURN === TRACES_A_TURN - 1) await nextTurn();
      }
      logger.info({ runs: traces.length }, "Resumed the runs of a process that has gone.");
    }
    // Lists of runs follow other processes too, even one that came and went between two rounds.
    const newestRun = (await store.runs.list({ limit: 1 })).items[0]?.run_id;
    if (others.length > 0 || this.hadOthers || newestRun !== this.newestRun) events.emit("change");
    this.newestRun = newestRun;
    this.hadOthers = others.length > 0;
  }

  private async prune(): Promise<void> {
    const { store, gateway, clock, logger } = this.runtime;
    this.prunedAt = Date.now();
    gateway.pacer.forgetIdle();
    const { storage } = gateway.services.project.settings;
    const [retentionMs, conversationsMs] = [storage.retention, storage.conversations].map(parseDuration);
    const runs = retentionMs === undefined ? 0 : await pruneRuns(store.database, Date.now() - retentionMs);
    if (retentionMs !== undefined) await store.revisions.prune(Date.now() - retentionMs);
    if (conversationsMs !== undefined) await store.conversations.prune(Date.now() - conversationsMs);
    await store.cachedReplies.prune(clock.now());
    await store.webhookSamples.prune(clock.now());
    await store.payloads.prune(Date.now());
    if (runs > 0) logger.info({ runs }, "Pruned the runs that have passed their retention.");
  }
}
