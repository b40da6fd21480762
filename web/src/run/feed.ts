import type { EventBatch, JournalEvent } from "@signalbox/shared/language/events";
import { client } from "../api/client.ts";

interface Listener {
  /** The journal has grown, or a model has written more. */
  onNews(events: JournalEvent[]): void;
  onTokens(span: string, offset: number, text: string): void;
  onError(message: string): void;
}

/** Adds a trace's events to `journal` as they come, each once. Gives the way to stop. */
export function feed(journalId: string, journal: JournalEvent[], hasTokens: boolean, listener: Listener): () => void {
  const tokens = hasTokens
    ? client.runs.tokens.subscribe(
        { journal_id: journalId },
        {
          onData(pieces) {
            for (const { span, offset, text } of pieces) listener.onTokens(span, offset, text);
            listener.onNews([]);
          },
        },
      )
    : undefined;
  const stopTokens = () => tokens?.unsubscribe();
  const events = client.runs.events.subscribe(
    { journal_id: journalId },
    {
      onData({ data }) {
        const { seq, events } = data as EventBatch;
        for (const event of events.slice(Math.max(0, journal.length - (seq - events.length)))) journal.push(event);
        listener.onNews(events);
      },
      onStopped: stopTokens,
      onError: (error) => listener.onError(error.message),
    },
  );
  return () => {
    events.unsubscribe();
    stopTokens();
  };
}
