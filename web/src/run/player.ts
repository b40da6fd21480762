import type { JournalEvent } from "@signalbox/shared/language/events";
import { isLive } from "@signalbox/shared/trace/report";
import type { StoreApi } from "zustand";
import { feed } from "./feed.ts";
import type { RunState, ShownRun } from "./run-store.ts";
import { RunView } from "./run-view.ts";

/** A replay jumps over the rest of a silence once it has sat through this much of it, so a wait of days is no obstacle. */
const LONGEST_SILENCE_MS = 2000;
const BUSY_EVENTS = 12;
const REST_MS = 150;
/** A run that has ended is first shown when it is whole, or after this long: each look at a part delays the rest. */
const READING_MS = 1000;

/** Shows a run's journal in its store: up to the present or, in a replay, up to an earlier event. */
export class Player {
  readonly journal: JournalEvent[];
  /** Times the run's own pace. */
  private speed = 1;
  private view: RunView;
  private readonly streams = new Map<string, string>();
  /** How many events a replay shows, its clock, and while it plays, when it last advanced and last showed an event. */
  private replay: { position: number; now: number; playing?: { tickedAt: number; heardAt: number } } | undefined;
  private movesDots: boolean;
  private request = 0;
  private rest: { timer: number; hasNews?: boolean } | undefined;
  /** The event that ends the run, once a view has come to it. */
  private end: number | undefined;

  constructor(
    private readonly store: StoreApi<RunState>,
    private readonly shown: ShownRun,
  ) {
    this.journal = shown.events ?? [];
    this.view = new RunView(shown.run_id, shown.journal_id);
    this.movesDots = Boolean(shown.startedHere);
  }

  get startedHere(): boolean {
    return Boolean(this.shown.startedHere);
  }

  get position(): number {
    return this.view.trace.seq;
  }

  /** The position that the next frame will show. */
  get wanted(): number {
    return this.replay?.position ?? this.journal.length;
  }

  /** The positions between which the run can be replayed. A sub-flow's are part of its trace's. */
  get range(): { first: number; last: number } {
    return { first: this.view.run?.root.opened ?? 0, last: this.end ?? this.journal.length };
  }

  /** Gives the way to stop. */
  follow(): () => void {
    const { store, shown } = this;
    store.setState({ view: this.view, player: this, status: shown.status, error: undefined });
    if (!shown.events && !isLive(shown.status)) this.beginRest(READING_MS);
    const stop = shown.events
      ? this.showSoon()
      : feed(shown.journal_id, this.journal, isLive(shown.status), {
          onNews: (events) => this.showNews(events),
          onTokens: (span, offset, text) => this.write(span, offset, text),
          onError: (error) => store.setState({ error }),
        });
    return () => {
      stop?.();
      cancelAnimationFrame(this.request);
      clearTimeout(this.rest?.timer);
      store.setState({ view: undefined, player: undefined, replay: undefined, status: undefined, error: undefined });
    };
  }

  /** Stands still after this many events. From the last on, it follows the present again. */
  seek(wanted: number): void {
    const { first, last } = this.range;
    if (!this.replay && wanted >= last) return;
    const position = Math.max(wanted, first);
    this.movesDots = position === this.position + 1;
    this.replay = position >= last ? undefined : { position, now: this.journal[position - 1]?.at ?? 0 };
    // At once, so that a slider's thumb does not spring back for a frame.
    this.show();
  }

  play(speed: number): void {
    this.speed = speed;
    if (!this.replay) this.seek(0);
    if (this.replay) this.replay.playing = { tickedAt: performance.now(), heardAt: performance.now() };
    this.movesDots = true;
    this.showSoon();
  }

  pause(): void {
    if (this.replay) this.replay.playing = undefined;
    this.showSoon();
  }

  private write(span: string, offset: number, text: string): void {
    const { streams } = this;
    const before = streams.get(span) ?? "";
    if (offset <= before.length) streams.set(span, before.slice(0, offset) + text);
  }

  /** After many events at once the page rests a moment, so that a busy run leaves most frames to the user. */
  private showNews(events: JournalEvent[]): void {
    const hasEnded = events.some((event) => event.type === "run_finished" && event.run === this.shown.run_id);
    if (this.rest && !hasEnded) this.rest.hasNews = true;
    else this.showSoon();
  }

  private beginRest(ms: number): void {
    const timer = window.setTimeout(() => {
      if (this.rest?.hasNews) this.showSoon();
      this.rest = undefined;
    }, ms);
    this.rest = { timer };
  }

  private showSoon(): undefined {
    this.request ||= requestAnimationFrame(() => this.show());
  }

  private advance(): void {
    const { replay, journal } = this;
    if (!replay?.playing) return;
    const { playing } = replay;
    const time = performance.now();
    replay.now += (time - playing.tickedAt) * this.speed;
    playing.tickedAt = time;
    if (time - playing.heardAt > LONGEST_SILENCE_MS)
      replay.now = Math.max(replay.now, journal[replay.position]?.at ?? 0);
    for (; (journal[replay.position]?.at ?? Infinity) <= replay.now; replay.position++) playing.heardAt = time;
    if (replay.position >= this.range.last) this.replay = undefined;
    else this.showSoon();
  }

  private show(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    if (this.store.getState().player !== this) return;
    this.advance();
    const { replay, shown } = this;
    const position = this.wanted;
    // A view only goes forward, and reading a journal again is quick.
    const goesBack = position < this.position;
    if (goesBack) this.view = new RunView(shown.run_id, shown.journal_id);
    const { view } = this;
    view.streams = replay ? new Map() : this.streams;
    if (!replay && position - this.position > BUSY_EVENTS && !this.rest) this.beginRest(REST_MS);
    view.apply(this.journal.slice(this.position, position), this.movesDots && !goesBack);
    this.end ??= view.run?.root.closed;
    const status = view.run?.tally.status ?? shown.status;
    this.movesDots ||= isLive(shown.status);
    this.store.setState(({ frame }) => ({
      frame: frame + 1,
      view,
      status,
      replay: replay && { now: replay.now, isPlaying: replay.playing !== undefined },
    }));
  }
}
