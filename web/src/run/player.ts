import type { JournalEvent } from "@signalbox/shared/language/events";
import type { StoreApi } from "zustand";
import { feed } from "./feed.ts";
import type { RunState, ShownRun } from "./run-store.ts";
import { RunView } from "./run-view.ts";

/** A replay jumps over the rest of a silence once it has sat through this much of it, so a wait of days is no obstacle. */
const LONGEST_SILENCE_MS = 2000;

/** Shows a run's journal in its store: up to the present or, in a replay, up to an earlier event. */
export class Player {
  readonly journal: JournalEvent[];
  /** Times the run's own pace. */
  speed = 1;
  private view: RunView;
  /** How many events a replay shows, its clock, and while it plays, when it last advanced and last showed an event. */
  private replay: { position: number; now: number; playing?: { tickedAt: number; heardAt: number } } | undefined;
  private movesDots: boolean;
  private request = 0;
  /** The event that ends the run, once a view has come to it. */
  private end: number | undefined;

  constructor(
    private readonly store: StoreApi<RunState>,
    private readonly shown: ShownRun,
  ) {
    this.journal = shown.events ?? [];
    this.view = new RunView(shown.run_id, shown.trace_id);
    this.movesDots = Boolean(shown.startedHere);
  }

  get position(): number {
    return this.view.trace.seq;
  }

  /** The positions between which the run can be replayed. A sub-flow's are part of its trace's. */
  get range(): { first: number; last: number } {
    const root = this.view.run?.root;
    this.end ??= root?.closed;
    return { first: root?.opened ?? 0, last: this.end ?? this.journal.length };
  }

  /** Gives the way to stop. */
  follow(): () => void {
    const { store, shown } = this;
    const isLive = shown.status === "running" || shown.status === "waiting";
    store.setState({ view: this.view, player: this, status: shown.status, error: undefined });
    const stop = shown.events
      ? this.showSoon()
      : feed(shown.trace_id, this.journal, isLive, {
          onNews: () => this.showSoon(),
          onTokens: (span, offset, text) => this.write(span, offset, text),
          onError: (error) => store.setState({ error }),
        });
    return () => {
      stop?.();
      cancelAnimationFrame(this.request);
      store.setState({ view: undefined, player: undefined, replay: undefined, status: undefined, error: undefined });
    };
  }

  /** Stands still after this many events. From the last on, it follows the present again. */
  seek(wanted: number): void {
    const { first, last } = this.range;
    const position = Math.max(wanted, first);
    this.movesDots = position === this.position + 1;
    this.replay = position >= last ? undefined : { position, now: this.journal[position - 1]?.at ?? 0 };
    this.showSoon();
  }

  step(by: number): void {
    this.seek((this.replay?.position ?? this.range.last) + by);
  }

  play(): void {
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
    const { streams } = this.view;
    const before = streams.get(span) ?? "";
    if (!this.replay && offset <= before.length) streams.set(span, before.slice(0, offset) + text);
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
    this.request = 0;
    this.advance();
    const { replay, shown } = this;
    const position = replay?.position ?? this.journal.length;
    // A view only goes forward, and reading a journal again is quick.
    const goesBack = position < this.position;
    if (goesBack) this.view = new RunView(shown.run_id, shown.trace_id);
    const { view } = this;
    if (replay) view.streams.clear();
    view.apply(this.journal.slice(this.position, position), this.movesDots && !goesBack);
    const status = view.run?.tally.status ?? shown.status;
    this.movesDots ||= shown.status === "running" || shown.status === "waiting";
    this.store.setState(({ frame }) => ({
      frame: frame + 1,
      view,
      status,
      replay: replay && { now: replay.now, isPlaying: replay.playing !== undefined },
    }));
  }
}
