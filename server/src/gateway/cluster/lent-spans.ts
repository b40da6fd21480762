import type { ChildCall } from "../../kinds/handler.ts";
import { type Outcome, opened } from "../../queue/outcome.ts";
import type { WorkSpan } from "../work-span.ts";
import { type Ending, type SpanFacts, type Use, unpacked } from "./protocol.ts";

/** A work does each of these once, so a worker that does it again gets the first one's result. */
const ONCE: Use[] = ["pace", "ask", "runFlow", "callAgent", "callRemoteTool"];

export const timeLeftOf = (work: WorkSpan) => (Number.isFinite(work.timeLeftMs()) ? work.timeLeftMs() : null);

export function factsOf(work: WorkSpan): SpanFacts {
  const { span, messageId, traceId, traceparent, startedAt } = work;
  return { span, messageId, traceId, traceparent, startedAt, timeLeftMs: timeLeftOf(work) };
}

/** A child that a worker has opened and not ended. */
interface Child {
  /** The same when another worker makes the same call. */
  identity: string;
  work?: WorkSpan;
  /** Undefined from the loss of its worker until the next one comes to it. */
  onEnter: ((work: WorkSpan) => void) | undefined;
  settle?(outcome: Outcome): void;
  result: Promise<unknown>;
}

/**
 * The spans of one call that is made in another process. They outlast a worker that is lost: the next one starts from the
 * top, and joins what is open, so no question is asked again and no sub-flow starts twice.
 */
export class LentSpans {
  private readonly works = new Map<string, WorkSpan>();
  private readonly children = new Set<Child>();
  private readonly begun = new Map<string, unknown>();
  private readonly holds = new Map<string, () => void>();

  constructor(root: WorkSpan) {
    this.works.set(root.span, root);
  }

  /** A span that has ended is still known, since what a cancelled model call cost is told late. */
  at(span: string): WorkSpan {
    const work = this.works.get(span);
    if (!work) throw new Error("The call that this was part of has ended.");
    return work;
  }

  use(span: string, method: Use, args: unknown[]): unknown {
    const work = this.at(span);
    const use = () => Reflect.apply(work[method], work, args);
    const isMessage = method === "send" || method === "request";
    if (!isMessage && !ONCE.includes(method)) return use();
    const identity = isMessage ? `${work.key} ${args[2]}` : `${span} ${method} ${JSON.stringify(args[0])}`;
    if (!this.begun.has(identity)) this.begun.set(identity, use());
    return this.begun.get(identity);
  }

  hold(span: string, isHeld: boolean): void {
    this.holds.get(span)?.();
    if (isHeld) void this.at(span).heldBack(new Promise<void>((resolve) => this.holds.set(span, resolve)));
  }

  child(span: string, call: ChildCall, onEnter: (work: WorkSpan) => void): Promise<unknown> {
    const parent = this.at(span);
    const identity = `${parent.key} ${call.key === undefined ? `named ${call.name}` : `keyed ${call.key}`}`;
    for (const left of this.children) {
      if (left.onEnter || left.identity !== identity) continue;
      left.onEnter = onEnter;
      if (left.work) onEnter(left.work);
      return left.result;
    }
    const child: Child = { identity, onEnter, result: Promise.resolve() };
    this.children.add(child);
    child.result = parent
      .child(call, async (work) => {
        // Once the attempt is over, a plain span is its parent.
        if (work === parent) throw work.signal.reason ?? new Error("The call that this was part of has ended.");
        child.work = work;
        this.works.set(work.span, work);
        const ended = new Promise<Outcome>((resolve) => {
          child.settle = resolve;
        });
        child.onEnter?.(work);
        return opened(await ended);
      })
      .finally(() => this.children.delete(child));
    return child.result;
  }

  leave({ span, outcome, statements }: Ending): void {
    if (statements) this.at(span).commitWithReply(statements.map(unpacked));
    for (const child of this.children) if (child.work?.span === span) child.settle?.(outcome);
  }

  /** The worker is lost. What it had streamed will be written again. */
  orphan(): void {
    for (const release of this.holds.values()) release();
    for (const child of this.children) child.onEnter = undefined;
    for (const work of this.works.values()) work.endStream();
  }

  close(): void {
    for (const { settle } of this.children)
      settle?.({ thrown: { message: "The call that this was part of has ended." } });
  }
}
