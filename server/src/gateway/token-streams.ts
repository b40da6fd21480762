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

  /** All the text so far, and then what is added. A slow follower gets larger pieces, and makes the server hold nothing. */
  async *follow(traceId: string, signal?: AbortSignal): AsyncGenerator<Tokens[]> {
    const sent = new WeakMap<Tokens, number>();
    while (!signal?.aborted) {
      const added = [...(this.byTrace.get(traceId) ?? [])].flatMap((stream) => {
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
