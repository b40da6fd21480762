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
    /** Set if it ran a published version. */
    version: number | null;
    parent_id: string | null;
    status: RunStatus;
    error: string | null;
    usage: string | null;
    marks: string | null;
    input_preview: string;
    /** What the text filter searches: the start of the input, the output and the error, in lower case. */
    words: string;
    degrade_level: number | null;
    triggered_by: string | null;
    /** The name of the key that started it, or empty. */
    caller: string;
    /** `trace_id` is the journal's key, here as in every table but `dead_letters`. This is set if the trace's id differs. */
    outer_trace_id: string | null;
    /** These five are a courier's, which lists of runs leave out. */
    message_id: string | null;
    topic: string | null;
    sender: string | null;
    target: string | null;
    route: string | null;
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
  /** The ids of the runs that use a text lie between `first_run` and `last_run`. */
  revisions: { hash: string; text: string; first_run?: string; last_run?: string };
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
  /** A message leaves in the commit that starts its delivery. The lowest `rank` goes first. */
  backlog: { id: string; target: string; rank: number; message_id: string; consignment: string };
  dead_letters: {
    id: string;
    message_id: string;
    trace_id: string;
    topic: string;
    target: string;
    reason: string;
    letter: string;
  };
  agent_keys: { name: string; hash: string; allows: string; created_at: number; revoked_at: number | null };
  registrations: { type: "agent" | "tool"; name: string; declaration: string; seen_at: number };
  cached_replies: { key: string; stored_at: number; expires_at: number; payload: string };
  /** The `memory` of model steps. Ids sort by age. */
  conversations: { key: string; id: string; role: "user" | "assistant"; content: string };
  /** Ended traces that the collector has not taken yet, and the process that is to send each. */
  unexported: { trace_id: string; owner: string };
}
