import type { RunStatus } from "@signalbox/shared/trace/report";

/** Times are milliseconds since 1970. */
export interface Tables {
  migrations: { version: number };
  /** The events that one commit added to one trace, as a JSON list. `seq` is the first one's number. */
  journal: { trace_id: string; seq: number; events: string };
  /** An index of the journal, for lists and for finding unfinished work. */
  runs: {
    id: string;
    trace_id: string;
    flow: string;
    revision: string;
    parent_id: string | null;
    status: RunStatus;
    error: string | null;
    usage: string | null;
    marks: string | null;
    input_preview: string;
    /** What the text filter searches: the start of the input, the output and the error, in lower case. */
    words: string;
    started_at: number;
    ended_at: number | null;
    /** The process that advances the run. Empty while it sleeps, and null once it has ended. */
    owner: string | null;
    /** When a sleeping run is next needed, if it has a timer. */
    wake_at?: number | null;
    idempotency_key: string | null;
    /** Set by a process that wants the run cancelled and does not own it. */
    cancel_requested: number;
  };
  /** Flow texts and pin lists, by content hash. */
  revisions: { hash: string; text: string };
  /** Large payloads and files, by content hash. */
  payloads: { hash: string; bytes: Uint8Array };
  /** Who needs a payload kept: a trace, by its id, a value of the `state` kind, a cached reply or an upload. */
  payload_uses: { holder: string; hash: string };
  state_values: { key: string; value: string };
  /** `answered` lasts until the run has taken the answer. The question and the answer are then in the journal alone. */
  approvals: {
    id: string;
    trace_id: string;
    run_id: string;
    delivery: string;
    status: "open" | "answered" | "taken" | "withdrawn";
    question: string | null;
    answer: string | null;
  };
  cached_replies: { key: string; stored_at: number; expires_at: number; payload: string };
  /** The `memory` of model steps. Ids sort by age. */
  conversations: { key: string; id: string; role: "user" | "assistant"; content: string };
  /** Ended traces that the collector has not taken yet, and the process that is to send each. */
  unexported: { trace_id: string; owner: string };
}
