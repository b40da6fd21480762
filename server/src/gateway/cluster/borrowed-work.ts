import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, Question } from "@signalbox/shared/language/approval";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import type { ReplyDetails } from "@signalbox/shared/language/message";
import type { Usage } from "@signalbox/shared/language/usage";
import { systemClock } from "../../clock.ts";
import type { Callable, ChildCall, Pacing, Work } from "../../kinds/handler.ts";
import type { Statement } from "../../store/database.ts";
import { LONGEST_LOG_LINE } from "../attempt.ts";
import { checkedDetails, checkedMetadata } from "../messaging.ts";
import type { Assignment } from "./assignment.ts";
import type { SpanFacts } from "./protocol.ts";

/** Whoever holds a limit may need a worker's slot to finish, so a call that waits this long for one gives its own up. */
const LONG_WAIT_MS = 1000;

/** A span of a run that another process advances, as a handler in a worker sees it. */
export class BorrowedWork implements Work {
  readonly span: string;
  readonly messageId: string;
  readonly traceId: string;
  readonly traceparent: string;
  readonly startedAt: number;
  readonly clock = systemClock;
  statements: Statement[] | undefined;

  constructor(
    private readonly assignment: Assignment,
    facts: SpanFacts,
  ) {
    this.span = facts.span;
    this.messageId = facts.messageId;
    this.traceId = facts.traceId;
    this.traceparent = facts.traceparent;
    this.startedAt = facts.startedAt;
  }

  get signal() {
    return this.assignment.controller.signal;
  }
  get services() {
    return this.assignment.services;
  }

  log(text: string): void {
    this.assignment.note(this.span, "log", this.services.project.secrets.blank(text).slice(0, 2 * LONGEST_LOG_LINE));
  }

  stream(text: string): void {
    this.assignment.note(this.span, "stream", text);
  }

  spend(usage: Usage): void {
    this.assignment.note(this.span, "spend", usage);
  }

  replyWith(details: ReplyDetails): void {
    this.assignment.note(this.span, "replyWith", checkedDetails(details, this.services.project.secrets));
  }

  replaceMetadata(metadata: JsonObject): void {
    this.assignment.note(this.span, "replaceMetadata", checkedMetadata(metadata));
  }

  commitWithReply(statements: Statement[]): void {
    this.statements = [...(this.statements ?? []), ...statements];
  }

  child<Result>(call: ChildCall, work: (child: Work) => Result | Promise<Result>): Promise<Result> {
    return this.assignment.child(this.span, call, work);
  }

  timeLeftMs(): number {
    return this.assignment.timeLeftMs;
  }

  reserve(estimate: Usage): Promise<void> {
    return this.assignment.use(this.span, "reserve", estimate);
  }

  tokensLeft(): Promise<number | undefined> {
    return this.assignment.use(this.span, "tokensLeft");
  }

  describe(type: "agent" | "flow", name: string): Promise<Callable> {
    return this.assignment.use(this.span, "describe", type, name);
  }

  send(topic: string, payload: Json, key: string): Promise<void> {
    return this.assignment.use(this.span, "send", topic, payload, key);
  }

  async pace(pacing: Pacing): Promise<void> {
    if ((pacing.concurrency ?? pacing.rate ?? pacing.limiter) === undefined) return;
    const admitted = this.assignment.use(this.span, "pace", pacing);
    const isSoon = await Promise.race([admitted.then(() => true), sleep(LONG_WAIT_MS, false, { ref: false })]);
    if (!isSoon) await this.assignment.waitFor(admitted);
  }

  heldBack<Result>(until: Promise<Result>): Promise<Result> {
    this.assignment.hold(this.span, true);
    return until.finally(() => this.assignment.hold(this.span, false));
  }

  ask(question: Question): Promise<Answer> {
    return this.assignment.waitFor(this.assignment.use(this.span, "ask", question));
  }

  request(topic: string, payload: Json, key: string): Promise<Json> {
    return this.assignment.waitFor(this.assignment.use(this.span, "request", topic, payload, key));
  }

  runFlow(name: string, input: Json): Promise<Json> {
    return this.assignment.waitFor(this.assignment.use(this.span, "runFlow", name, input));
  }

  callAgent(name: string, payload: Json): Promise<Json> {
    return this.assignment.waitFor(this.assignment.use(this.span, "callAgent", name, payload));
  }

  callRemoteTool(name: string, args: JsonObject): Promise<Json> {
    return this.assignment.waitFor(this.assignment.use(this.span, "callRemoteTool", name, args));
  }
}
