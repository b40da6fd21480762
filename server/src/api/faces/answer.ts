import { replyText } from "@signalbox/shared/language/chat";
import type { JournalEvent } from "@signalbox/shared/language/events";
import type { RunReport, RunSummary } from "@signalbox/shared/trace/report";
import type { Tokens } from "../../gateway/token-streams.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { merged } from "../merged.ts";
import { StreamedStep, streamedStepOf } from "./streamed-step.ts";

/** A succeeded run's output in words: its one text, or else the streamed step's, or else its JSON. */
export async function answerText({ store }: Runtime, { output, revision, run_id, journal_id }: RunReport) {
  const text = replyText(output);
  if (text !== undefined) return text;
  const step = new StreamedStep(store, run_id);
  if ((await streamedStepOf(store, revision)) !== undefined)
    for await (const { events } of store.journal.read(journal_id)) for (const event of events) await step.apply(event);
  return step.text ?? JSON.stringify(output);
}

/** What the streamed step has written, each time the run moves, until the run has ended or `stopsAt` says so. */
export async function* drafts(
  runtime: Runtime,
  { run_id, journal_id }: RunSummary,
  signal: AbortSignal,
  stopsAt: (waiting: RunSummary) => boolean | Promise<boolean>,
): AsyncGenerator<string> {
  const done = new AbortController();
  const stop = () => done.abort();
  if (signal.aborted) return;
  signal.addEventListener("abort", stop);
  const step = new StreamedStep(runtime.store, run_id);
  const journal = runtime.reader.follow(journal_id, 0, done.signal);
  const tokens = runtime.gateway.streams.follow(journal_id, done.signal);
  try {
    for await (const news of merged<{ events: JournalEvent[] } | Tokens[]>(journal, tokens)) {
      if (Array.isArray(news)) for (const piece of news) step.hear(piece);
      else for (const event of news.events) await step.apply(event);
      yield step.draft;
      if (Array.isArray(news)) continue;
      const summary = await runtime.reader.summary(run_id);
      if (summary.status === "waiting" ? await stopsAt(summary) : summary.status !== "running") return;
    }
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

/** `text` is added to what was sent, or with `restarts` takes its place. */
export interface Piece {
  text: string;
  restarts: boolean;
}

/** Turns drafts into what a caller has not had yet. */
export class Teller {
  private told = "";

  /** A new draft that only repeats what was told is held back, since it may yet go on from there. */
  next(draft: string): Piece | undefined {
    return this.told.startsWith(draft) ? undefined : this.last(draft);
  }

  last(answer: string): Piece {
    const { told } = this;
    this.told = answer;
    return answer.startsWith(told)
      ? { text: answer.slice(told.length), restarts: false }
      : { text: answer, restarts: true };
  }
}
