import type { Answer, Question } from "@signalbox/shared/language/approval";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { type Message, type ReplyDetails, replyTo, requestId } from "@signalbox/shared/language/message";
import type { Usage } from "@signalbox/shared/language/usage";
import type { Callable, ChildCall, Pacing, Work } from "../kinds/handler.ts";
import type { Statement } from "../store/database.ts";
import type { Attempt } from "./attempt.ts";
import { makeChildCall } from "./child-call.ts";
import { addDetails, checkedMetadata, sendBeneath } from "./messaging.ts";
import { callAgentWithin, describeCallable, runFlowWithin } from "./nested-calls.ts";
import { type Pace, withoutHeld } from "./pacer.ts";
import { awaitAnswer } from "./question.ts";
import { callRemoteTool } from "./remote/callees.ts";
import { Slots } from "./slots.ts";

/** What work can be waiting for. Each lets its attempt rest more deeply than the one before. */
export const REST = {
  none: 0,
  /** A sub-flow, or the reply to a message. */
  elsewhere: 1,
  /** The timeout stands still from here on. */
  held: 2,
  person: 3,
  /** A call that waits for approval, for which the agent gives up its slots. */
  approval: 4,
} as const;
export type Rest = (typeof REST)[keyof typeof REST];

export interface Place {
  span: string;
  /** The same in every attempt, which the span of a call is not. */
  key: string;
  messageId: string;
  startedAt: number;
  hops: number;
  heldSlots: readonly string[];
}

/** An attempt's own work, or a call beneath it, as a handler sees it. */
export class WorkSpan implements Work {
  readonly span: string;
  readonly key: string;
  readonly messageId: string;
  startedAt: number;
  hops: number;
  heldSlots: readonly string[];
  /** The agent that it calls as a tool. */
  calledAgent: string | undefined;
  private isClosed = false;
  private rest: Rest = REST.none;
  private children: Set<WorkSpan> | undefined;
  private slots: Slots[] | undefined;
  private ownMetadata: JsonObject | undefined;
  private statements: Statement[] | undefined;
  private cleanUps: (() => void)[] | undefined;
  private unreserve: (() => void) | undefined;
  private tokens: { write(text: string): void; close(): void } | undefined;

  constructor(
    readonly attempt: Attempt,
    place: Place,
    private readonly parent?: WorkSpan,
  ) {
    ({
      span: this.span,
      key: this.key,
      messageId: this.messageId,
      startedAt: this.startedAt,
      hops: this.hops,
      heldSlots: this.heldSlots,
    } = place);
  }

  get traceId() {
    return this.sender.trace.traceId;
  }
  get traceparent() {
    return `00-${this.sender.outerTraceId}-${this.span}-01`;
  }
  get signal() {
    return this.attempt.signal;
  }
  get clock() {
    return this.sender.clock;
  }
  get services() {
    return this.gateway.services;
  }
  get hasOpenChildren(): boolean {
    return Boolean(this.children?.size);
  }
  /** That of the messages which it sends. */
  get metadata(): JsonObject {
    return this.ownMetadata ?? this.parent?.metadata ?? this.attempt.variables.message.metadata;
  }
  /** Whose work it is: the attempt's agent, or one that was called as a tool. */
  get agentName(): string {
    return this.calledAgent ?? this.parent?.agentName ?? this.attempt.agent.name;
  }
  private get sender() {
    return this.attempt.delivery.sender;
  }
  private get gateway() {
    return this.attempt.delivery.gateway;
  }

  log(text: string): void {
    this.attempt.log(this.span, text);
  }

  commitWithReply(statements: Statement[]): void {
    this.statements = [...(this.statements ?? []), ...statements];
  }

  child<Result>(call: ChildCall, work: (child: WorkSpan) => Result | Promise<Result>): Promise<Result> {
    return makeChildCall(this, call, work);
  }

  pace({ limiter, ...own }: Pacing): Promise<void> {
    return this.admit([own, ...(limiter === undefined ? [] : [this.gateway.registry.limiter(limiter)])]);
  }

  async ask(question: Question): Promise<Answer> {
    const known = this.attempt.delivery.progress.answers?.get(this.key);
    if (known) return known;
    const answer = await this.resting(this.parent ? REST.approval : REST.person, awaitAnswer(this, question));
    if (this.lacksSlots) await this.resting(REST.held, this.readmitted());
    this.signal.throwIfAborted();
    return answer;
  }

  /** Slots that were given up are taken again in their first order, outermost first, or two calls could block each other. */
  async readmitted(): Promise<void> {
    await (this.parent ? this.parent.readmitted() : this.attempt.slots?.retake());
    for (const slots of this.slots ?? []) await slots.retake();
  }

  reserve(estimate: Usage): void {
    this.signal.throwIfAborted();
    this.unreserve?.();
    this.unreserve = undefined;
    this.unreserve = this.sender.ledger.reserve(estimate);
  }

  tokensLeft(): number | undefined {
    return this.sender.ledger.tokensLeft();
  }

  spend(usage: Usage): void {
    this.unreserve?.();
    this.unreserve = undefined;
    this.sender.spend(this.attempt.delivery.request, this.span, usage);
  }

  stream(text: string): void {
    if (this.isClosed) return;
    const { step } = this.attempt.delivery.request;
    this.tokens ??= this.gateway.streams.open(this.traceId, { span: this.span, run: this.sender.id, step });
    this.tokens.write(this.services.project.secrets.blank(text));
  }

  /** What it streams after this starts from the beginning. */
  endStream(): void {
    this.tokens?.close();
    this.tokens = undefined;
  }

  heldBack<Result>(until: Promise<Result>): Promise<Result> {
    return this.resting(REST.held, until);
  }

  timeLeftMs(): number {
    return Math.max(0, this.attempt.deadline() - this.gateway.clock.now());
  }

  async send(topic: string, payload: Json, key: string): Promise<void> {
    await sendBeneath(this, { topic, payload, key, waits: false });
  }

  request(topic: string, payload: Json, key: string): Promise<Json> {
    return sendBeneath(this, { topic, payload, key, waits: true });
  }

  replyWith(details: ReplyDetails): void {
    // An agent that is called as a tool gives only a payload.
    if (this.key === this.attempt.delivery.request.span) addDetails(this, details);
  }

  replaceMetadata(metadata: JsonObject): void {
    this.ownMetadata = checkedMetadata(metadata);
    this.attempt.details = { ...this.attempt.details, metadata, replaces_metadata: true };
  }

  replyTo(request: Message, payload: Json): Message {
    const { agent, details } = this.attempt;
    return replyTo(request, { from: this.sender.routed?.to ?? agent.name, payload, at: this.clock.now() }, details);
  }

  runFlow(name: string, input: Json): Promise<Json> {
    return runFlowWithin(this, name, input);
  }

  callAgent(name: string, payload: Json): Promise<Json> {
    return callAgentWithin(this, name, payload);
  }

  callRemoteTool(name: string, args: JsonObject): Promise<Json> {
    return callRemoteTool(this.gateway.remotes.tools.get(name), this, name, args);
  }

  describe(type: "agent" | "flow", name: string): Callable {
    return describeCallable(this.gateway.registry, this.sender.scope, type, name);
  }

  open(span: string, key: string, startedAt: number): WorkSpan {
    const child = new WorkSpan(
      this.attempt,
      {
        span,
        key,
        messageId: requestId(this.sender.outerTraceId, key),
        startedAt,
        hops: this.hops,
        heldSlots: this.heldSlots,
      },
      this,
    );
    this.children ??= new Set();
    this.children.add(child);
    this.attempt.review();
    return child;
  }

  /** Work rests only as deeply as the busiest call beneath it. */
  restOfAll(): Rest {
    if (this.rest !== REST.none || !this.children?.size) return this.rest;
    let least: Rest = REST.approval;
    for (const child of this.children) if (least !== REST.none) least = Math.min(least, child.restOfAll()) as Rest;
    return least;
  }

  async resting<Result>(rest: Rest, until: Promise<Result>, afterwards: Rest = REST.none): Promise<Result> {
    this.setRest(rest);
    try {
      return await until;
    } finally {
      this.setRest(afterwards);
    }
  }

  onClose(cleanUp: () => void): void {
    if (this.isClosed) cleanUp();
    else this.cleanUps = [...(this.cleanUps ?? []), cleanUp];
  }

  commitStatements(): void {
    if (this.statements) this.sender.trace.include(...this.statements);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    if (this.attempt.isOver) for (const child of this.children ?? []) child.close();
    this.endStream();
    for (const cleanUp of this.cleanUps ?? []) cleanUp();
    this.unreserve?.();
    this.unreserve = undefined;
    if (this.parent?.children?.delete(this)) this.parent.onRestChange();
  }

  async admit(paces: Pace[]): Promise<void> {
    const limited = paces.filter(({ concurrency, rate }) => concurrency !== undefined || rate !== undefined);
    if (limited.length === 0) return;
    const own = withoutHeld(limited, this.heldSlots);
    const admitted = this.gateway.pacer.admit(own, this.signal, this.attempt.standing);
    const slots = new Slots(this.attempt, own, await this.resting(REST.held, admitted));
    this.slots = [...(this.slots ?? []), slots];
    this.onClose(() => slots.close());
    if (!this.isClosed) this.attempt.delivery.record({ type: "admitted", at: this.clock.now(), span: this.span });
    this.heldSlots = [...this.heldSlots, ...limited.map(({ key }) => key)];
    if (this.gateway.isDraining) await this.resting(REST.held, new Promise(() => {}));
  }

  /** A kind that waits goes on from its first start, and no stopping process waits for it. */
  beginWait(): void {
    const earlier = this.attempt.delivery.progress.earlier?.get(this.span);
    this.startedAt = (this.slots ? earlier?.admittedAt : earlier?.startedAt) ?? this.clock.now();
    this.setRest(REST.elsewhere);
  }

  setRest(rest: Rest): void {
    this.rest = rest;
    this.onRestChange();
  }

  private onRestChange(): void {
    if (this.slots && this.restOfAll() === REST.approval) for (const slots of this.slots) slots.giveUp();
    if (this.parent) this.parent.onRestChange();
    else this.attempt.review();
  }

  private get lacksSlots(): boolean {
    if (this.slots?.some(({ isHeld }) => !isHeld)) return true;
    return this.parent ? this.parent.lacksSlots : this.attempt.slots?.isHeld === false;
  }
}
