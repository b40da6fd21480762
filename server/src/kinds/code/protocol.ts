import type { RunErrorCode } from "@signalbox/shared/language/errors";

/** What a worker is asked to run. */
export interface Task {
  source: string;
  /** The names to declare. */
  names: readonly string[];
  /** A JSON object of their values. */
  values: string;
}

export type Outcome = { json: string } | { code: RunErrorCode; message: string; permanent?: boolean };

export type WorkerMessage =
  | { type: "ready" }
  | { type: "log"; text: string }
  /** A spent worker takes no more tasks. */
  | { type: "done"; outcome: Outcome; spent: boolean };
