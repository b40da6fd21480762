import { hash } from "node:crypto";
import { SignalboxError } from "./errors.ts";
import { type Answer, type Opening, withCall } from "./frames.ts";
import type { Json, ReplyDetails } from "./types.ts";

/** Room for the call's name. */
const FRAME_MARGIN = 200;
const LONGEST_TEXT = 8000;

/** The connection as it stands. */
export interface Outlet {
  maxFrameBytes: number;
  send(text: string): void;
}

interface OpenAsk {
  frame: string;
  resolve(payload: Json): void;
  reject(reason: unknown): void;
}

/** One run of a function. It outlives a connection, and a repeat of its call joins it. */
export class Task {
  /** The calls that wait for it. Its frames go to the first. */
  calls: string[] = [];
  deadline = Number.POSITIVE_INFINITY;
  reply: ReplyDetails | undefined;
  replyPayload: unknown;
  /** Its messages that are not stored yet, which its end must not overtake. */
  readonly sends = new Set<Promise<unknown>>();
  /** Runs while no call waits for it. */
  orphanTimer: NodeJS.Timeout | undefined;
  /** Why it can ask nothing more. */
  private ending: Error | undefined;
  private controller: AbortController | undefined;
  private readonly asks = new Map<string, OpenAsk>();
  private readonly askCounts = new Map<string, number>();
  private readonly spans = new Map<string, string>();
  private lastId = 0;

  constructor(
    readonly key: string,
    private readonly outlet: Outlet,
  ) {}

  /** Most functions never look at it, and it is costly to make. */
  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  get isCancelled(): boolean {
    return this.controller?.signal.aborted ?? false;
  }

  attach({ call, time_left_ms }: Opening): void {
    clearTimeout(this.orphanTimer);
    this.deadline = performance.now() + (time_left_ms ?? Number.POSITIVE_INFINITY);
    if (this.calls.push(call) === 1) this.repeatOpen();
  }

  detach(call: string): void {
    const wasFirst = this.calls[0] === call;
    this.calls = this.calls.filter((other) => other !== call);
    if (wasFirst) this.repeatOpen();
  }

  /** Throws if the server would not take it. */
  encode(frame: object): string {
    const text = JSON.stringify(frame);
    const most = this.outlet.maxFrameBytes - FRAME_MARGIN;
    if (text.length * 3 <= most || Buffer.byteLength(text) <= most) return text;
    const message = `A payload of ${Buffer.byteLength(text)} bytes is larger than the server takes.`;
    throw new SignalboxError("payload_too_large", message);
  }

  log(text: string, span: string | undefined): void {
    this.emit(JSON.stringify({ type: "log", span, text: text.slice(0, LONGEST_TEXT) }));
  }

  startSpan(name: string, parent: string | undefined): string {
    const span = String(++this.lastId);
    const frame = JSON.stringify({ type: "span_start", span, parent, name: name.slice(0, LONGEST_TEXT) });
    this.spans.set(span, frame);
    this.emit(frame);
    return span;
  }

  endSpan(span: string, error?: string): void {
    this.spans.delete(span);
    this.emit(JSON.stringify({ type: "span_end", span, error: error?.slice(0, LONGEST_TEXT) }));
  }

  ask(question: object, span: string | undefined): Promise<Json> {
    const answer = new Promise<Json>((resolve, reject) => {
      if (this.ending) throw this.ending;
      const asked = hash("sha256", JSON.stringify(question));
      const [ask, nth] = [String(++this.lastId), this.askCounts.get(asked) ?? 0];
      const frame = this.encode({ ...question, ask, span, nth });
      this.askCounts.set(asked, nth + 1);
      this.asks.set(ask, { frame, resolve, reject });
      this.emit(frame);
    });
    // One that nobody awaits must not end the process when its call is cancelled.
    answer.catch(() => {});
    return answer;
  }

  answer({ ask, payload = null, error }: Answer): void {
    const open = this.asks.get(ask);
    this.asks.delete(ask);
    if (error) open?.reject(new SignalboxError(error.code, error.message));
    else open?.resolve(payload);
  }

  cancel(reason: string): void {
    const error = new SignalboxError("cancelled", reason);
    this.end(error);
    this.controller ??= new AbortController();
    this.controller.abort(error);
  }

  end(reason: Error): void {
    clearTimeout(this.orphanTimer);
    this.ending ??= reason;
    this.calls = [];
    for (const { reject } of this.asks.values()) reject(reason);
    this.asks.clear();
  }

  private repeatOpen(): void {
    for (const frame of this.spans.values()) this.emit(frame);
    for (const { frame } of this.asks.values()) this.emit(frame);
  }

  private emit(frame: string): void {
    const [call] = this.calls;
    if (call !== undefined) this.outlet.send(withCall(frame, call));
  }
}
