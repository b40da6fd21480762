import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const FRAME_MS = 30;

export interface StreamPlace {
  span: string;
  run: string;
  step: string;
}

/** `text` goes at `offset` of the span's text. */
export type Tokens = StreamPlace & { offset: number; text: string };

/** The text that models are writing now, for live viewers. It is never stored. */
export class TokenStreams {
  /** `watched`: a trace has gained its first follower, or lost its last. */
  readonly events = new EventEmitter<{ watched: [traceId: string, isWatched: boolean] }>();
  private readonly followed = new Map<string, { followers: number; mirrors: Map<string, Tokens> }>();
  private readonly byTrace = new Map<string, Set<Tokens>>();
  private readonly growth = new EventEmitter().setMaxListeners(0);

  open(traceId: string, place: StreamPlace) {
    const stream = { ...place, offset: 0, text: "" };
    const streams = this.byTrace.get(traceId) ?? new Set();
    this.byTrace.set(traceId, streams.add(stream));
    return {
      write: (text: string) => {
        stream.text += text;
        this.growth.emit(traceId);
      },
      close: () => {
        streams.delete(stream);
        if (streams.size === 0) this.byTrace.delete(traceId);
      },
    };
  }

  /** The traces that have a follower here. */
  get watched(): Iterable<string> {
    return this.followed.keys();
  }

  /** Takes in what a model writes in another process. It is kept for as long as its trace is followed. */
  mirror(traceId: string, pieces: Tokens[]): void {
    const mirrors = this.followed.get(traceId)?.mirrors;
    if (!mirrors) return;
    for (const piece of pieces) {
      const known = mirrors.get(piece.span);
      if (piece.offset === 0) mirrors.set(piece.span, piece);
      else if (known?.text.length === piece.offset) known.text += piece.text;
    }
    this.growth.emit(traceId);
  }

  /** All the text so far, and then what is added. A slow follower gets larger pieces, and makes the server hold nothing. */
  async *follow(traceId: string, signal?: AbortSignal): AsyncGenerator<Tokens[]> {
    const followed = this.followed.get(traceId) ?? { followers: 0, mirrors: new Map() };
    this.followed.set(traceId, followed);
    if (followed.followers++ === 0) this.events.emit("watched", traceId, true);
    // A generator that is left at a `yield` never ends, so the signal counts too.
    const leave = () => {
      signal?.removeEventListener("abort", leave);
      if (hasLeft) return;
      hasLeft = true;
      if (--followed.followers > 0) return;
      this.followed.delete(traceId);
      this.events.emit("watched", traceId, false);
    };
    let hasLeft = false;
    signal?.addEventListener("abort", leave);
    try {
      yield* this.followOwn(traceId, signal, followed.mirrors);
    } finally {
      leave();
    }
  }

  async *followOwn(traceId: string, signal?: AbortSignal, also?: Map<string, Tokens>): AsyncGenerator<Tokens[]> {
    const sent = new WeakMap<Tokens, number>();
    while (!signal?.aborted) {
      const added = [...(this.byTrace.get(traceId) ?? []), ...(also?.values() ?? [])].flatMap((stream) => {
        const offset = sent.get(stream) ?? 0;
        sent.set(stream, stream.text.length);
        return offset < stream.text.length ? { ...stream, offset, text: stream.text.slice(offset) } : [];
      });
      if (added.length === 0) await once(this.growth, traceId, { signal }).catch(() => {});
      else {
        yield added;
        await sleep(FRAME_MS);
      }
    }
  }
}
