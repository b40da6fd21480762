import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Debugging, Supplies } from "@signalbox/shared/language/debug";
import type { RunStarted } from "@signalbox/shared/language/events";
import { type Json, jsonEqual } from "@signalbox/shared/language/json";
import { DEFAULT_PRIORITY } from "@signalbox/shared/language/message";
import { flowOfTarget } from "@signalbox/shared/language/routes";
import type { RunReport } from "@signalbox/shared/trace/report";
import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import type { Gateway } from "../gateway/gateway.ts";
import { contentHash, idTime, newRunId, newSpanId, newTraceId } from "../ids.ts";
import type { FlowFile } from "../project/flow-file.ts";
import { Pins, pinFlow } from "../project/pins.ts";
import { Refusal } from "../refusal.ts";
import type { Consignment } from "../store/backlog.ts";
import { TEXT_SERVES_MS } from "../store/revisions.ts";
import type { Store } from "../store/store.ts";
import type { Cluster } from "./cluster/cluster.ts";
import { Health } from "./health/health.ts";
import { type GivenAnswer, Inbox } from "./inbox.ts";
import { LiveRun } from "./live-run.ts";
import { type Host, LiveTrace } from "./live-trace.ts";
import { DeadLetterOffice } from "./post/dead-letter-office.ts";
import { PostOffice } from "./post/post-office.ts";
import { FlowHistory } from "./publishing/history.ts";
import { Publications } from "./publishing/publications.ts";
import { Recovery } from "./recovery.ts";
import { RunReader } from "./run-reader.ts";
import { Sleepers } from "./sleepers.ts";
import { storable } from "./storable-input.ts";
import { refuseUnstored, storageRefusal } from "./storage-refusal.ts";
import { Waiters } from "./waiters.ts";

/** How often a run of another process is looked at while someone waits for it. */
const POLL_MS = 50;
const FOREIGN_CANCEL_MS = 3000;
const NOT_STARTED = "The run was not started";

export interface StartOptions {
  input: Json;
  priority?: number;
  /** The name of the key that asks. Each has idempotency keys of its own. */
  caller?: string;
  idempotencyKey?: string;
  /** Wait this long for the run to end, or to wait for a person, before answering. */
  waitMs?: number;
  upstream?: RunStarted["upstream"];
  /** The upstream trace already has a run here, so this one is stored under an id of its own. */
  hasOwnTrace?: boolean;
  debug?: Omit<Debugging, "supplies">;
  supplies?: Supplies;
  trigger?: RunStarted["trigger"];
}

/** Starts, cancels and reports runs. */
export class Runtime implements Host {
  readonly runs = new Map<string, LiveRun>();
  readonly reader: RunReader;
  readonly inbox: Inbox;
  readonly post: PostOffice;
  readonly health: Health;
  readonly publications: Publications;
  readonly history: FlowHistory;
  readonly deadLetters = new DeadLetterOffice(this);
  readonly recovery = new Recovery(this);
  readonly sleepers = new Sleepers(this);
  /** `change`: a run has started, ended or come to wait, or the inbox has changed. */
  readonly events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  /** Set on PostgreSQL. */
  cluster: Cluster | undefined;
  private readonly waiters = new Waiters<LiveRun>();
  private readonly pinsStoredAt = new WeakMap<Pins, number>();

  constructor(
    readonly owner: string,
    readonly store: Store,
    readonly gateway: Gateway,
    readonly clock: Clock,
    readonly logger: Logger,
  ) {
    this.reader = new RunReader(store);
    this.inbox = new Inbox(store, gateway, this.sleepers);
    this.publications = new Publications(this);
    this.history = new FlowHistory(this);
    this.post = new PostOffice(this);
    this.health = new Health(this);
  }

  get degradeLevel(): number {
    return this.health.level;
  }

  /** The run that is to deliver a routed message. It has not begun. */
  newCourier(pins: Pins, { id, routed, payload }: Consignment): LiveRun {
    const { trace_id, span_id, priority, hops } = routed.envelope;
    // Calling a flow counts the hop itself.
    const hop = flowOfTarget(routed.to) === undefined ? 1 : 0;
    const upstream = { trace_id, span_id: routed.is_root ? undefined : span_id };
    return this.newRun(this.newTrace(id, pins), { priority, hops: hops + hop, upstream, routed, payload });
  }

  /** Starts a file, or what `publications.forCallers` gave. Answers once the run is stored, or after `waitMs`. */
  async start(flow: FlowFile | Pins, options: StartOptions): Promise<RunReport> {
    const { caller, idempotencyKey, waitMs = 0 } = options;
    const input = storable(options.input);
    const name = flow instanceof Pins ? flow.root.plan.name : flow.name;
    // A sender's second try of a delivery differs from its first, in its headers at least.
    const compared = options.trigger ? undefined : input;
    const earlier =
      idempotencyKey === undefined ? undefined : await this.repeatOf(name, idempotencyKey, caller, compared);
    if (earlier) return this.waitFor(earlier, waitMs);
    if (this.gateway.isDraining) throw new Refusal("stopping", "The server is stopping, so the run was not started.");
    if (this.store.journal.trouble) throw storageRefusal(this.store.journal.trouble, NOT_STARTED);
    const pins = flow instanceof Pins ? flow : pinFlow(this.gateway.services.project, flow);
    const run = this.begin(pins, { ...options, input });
    const failure = await run.trace.outcome();
    // A commit whose answer was lost meets itself when it is tried again.
    if (failure?.reason === "conflict" && this.cluster && (await this.store.runs.get(run.id)))
      return this.waitFor(run.id, waitMs);
    if (failure?.reason === "conflict" && options.upstream && !options.hasOwnTrace)
      return this.start(flow, { ...options, hasOwnTrace: true });
    // Two requests with one key can both get this far; the database lets only one in.
    if (failure?.reason === "conflict" && idempotencyKey !== undefined) return this.start(flow, options);
    if (failure) throw storageRefusal(failure, this.cluster ? "The run may not have been started" : NOT_STARTED);
    this.events.emit("change");
    return this.waitForOwn(run, waitMs);
  }

  async report(runId: string): Promise<RunReport> {
    const run = this.runs.get(runId);
    // A run's end is told only once it is stored.
    return run && !run.state.finished && !run.home.isAbandoned ? run.report() : this.reader.report(runId);
  }

  /** The report when the run has ended or waits for a person, or when the time is up. */
  async waitFor(runId: string, waitMs: number): Promise<RunReport> {
    for (
      const deadline = Date.now() + waitMs;
      Date.now() < deadline && !this.gateway.isDraining;
      await sleep(POLL_MS)
    ) {
      const run = this.runs.get(runId);
      if (run) return this.waitForOwn(run, deadline - Date.now());
      if ((await this.reader.summary(runId)).status !== "running") break;
    }
    return this.report(runId);
  }

  /** Gives the run's report once it has taken the answer, or after `waitMs` more. */
  async answer(approvalId: string, given: GivenAnswer, waitMs = 0): Promise<RunReport> {
    const runId = await this.inbox.answer(approvalId, given);
    this.events.emit("change");
    return this.waitFor(runId, waitMs);
  }

  /** The run, if this process advances it or can wake it. */
  async live(runId: string): Promise<LiveRun | undefined> {
    if (!this.runs.has(runId)) await this.sleepers.wake((await this.reader.summary(runId)).journal_id);
    return this.runs.get(runId);
  }

  isAwaited(trace: LiveTrace): boolean {
    return [...trace.runs].some((run) => this.waiters.has(run));
  }

  async cancel(runId: string): Promise<RunReport> {
    const run = await this.live(runId);
    const isUnfinished = async () => ["running", "waiting"].includes((await this.reader.summary(runId)).status);
    const deadline = Date.now() + FOREIGN_CANCEL_MS;
    if (run) run.cancel();
    else if (await isUnfinished()) {
      await this.store.owners.requestCancel(runId).catch(refuseUnstored("The run was not cancelled"));
      while (Date.now() < deadline && (await isUnfinished())) await sleep(POLL_MS);
    }
    return this.waitFor(runId, deadline - Date.now());
  }

  onChange(run: LiveRun): void {
    if (this.hasSettled(run)) this.waiters.wake(run);
    this.events.emit("change");
  }

  /** Starts no more calls, gives those in flight some time to answer, and leaves the rest in the journal. */
  async drain(graceMs: number): Promise<void> {
    this.gateway.isDraining = true;
    for (const deadline = Date.now() + graceMs; this.gateway.working > 0 && Date.now() < deadline; ) await sleep(10);
    this.cluster?.stopWaiting();
    const traces = new Set([...this.runs.values()].map((run) => run.home));
    for (const trace of traces) trace.halt();
    await this.store.journal.close();
    this.post.replies.dismissAll();
    for (const trace of traces) trace.abandon();
  }

  private begin(pins: Pins, options: StartOptions): LiveRun {
    const { input, priority = DEFAULT_PRIORITY, idempotencyKey, upstream, hasOwnTrace, debug, supplies } = options;
    const trace = this.newTrace(upstream && !hasOwnTrace ? upstream.trace_id : newTraceId(), pins);
    const debugging = debug && { ...debug, supplies: supplies && this.keep(supplies, trace) };
    const run = this.newRun(trace, {
      priority,
      hops: 0,
      upstream,
      debug: debugging,
      trigger: options.trigger,
      caller: options.caller,
      payload: input,
    });
    run.state.supplies = supplies;
    run.begin(idempotencyKey);
    return run;
  }

  private newTrace(journalId: string, own: Pins): LiveTrace {
    const pins = this.publications.link(own);
    const trace = new LiveTrace(this, journalId, 0, pins);
    const now = idTime();
    if (now - (this.pinsStoredAt.get(pins) ?? 0) < TEXT_SERVES_MS) return trace;
    for (const { hash, text } of pins.texts) trace.log.include(this.store.revisions.put(hash, text, now));
    void trace.log.committed().then(() => this.pinsStoredAt.set(pins, now));
    return trace;
  }

  private newRun(
    trace: LiveTrace,
    particulars: Pick<
      RunStarted,
      "priority" | "hops" | "upstream" | "debug" | "trigger" | "caller" | "routed" | "payload"
    >,
  ): LiveRun {
    const { root, hash, version } = trace.pins;
    return new LiveRun(trace, root, {
      type: "run_started",
      at: this.clock.now(),
      run: newRunId(),
      span: newSpanId(),
      flow: root.plan.name,
      revision: root.hash,
      pins: hash,
      version,
      vars: this.gateway.services.project.settings.vars,
      degrade: (particulars.debug?.degrade ?? this.degradeLevel) || undefined,
      ...particulars,
    });
  }

  private keep(supplies: Supplies, { log }: LiveTrace): string {
    const text = JSON.stringify(supplies);
    const hash = contentHash(text);
    log.include(...this.store.payloads.put(hash, Buffer.from(text), log.traceId));
    return hash;
  }

  private async repeatOf(
    flow: string,
    key: string,
    caller: string | undefined,
    input: Json | undefined,
  ): Promise<string | undefined> {
    const runId = await this.store.runs.withKey(flow, key, caller);
    if (runId === undefined || input === undefined || jsonEqual(await this.reader.input(runId), input)) return runId;
    throw new Refusal(
      "conflict",
      `This Idempotency-Key started run ${runId} with another input. Use a new key for a new run.`,
    );
  }

  private hasSettled(run: LiveRun): boolean {
    return !this.runs.has(run.id) || run.tally.status === "waiting";
  }

  private async waitForOwn(run: LiveRun, waitMs: number): Promise<RunReport> {
    if (waitMs > 0 && !this.hasSettled(run)) await this.waiters.wait(run, waitMs);
    // The question that a run waits on is told only once it is stored.
    if (run.tally.status === "waiting" && !this.store.journal.trouble) await run.trace.committed();
    const endIsStored = run.state.finished && run.trace.entries.length === 0;
    return endIsStored ? run.report() : this.report(run.state.id);
  }
}
