import type { RunErrorCode } from "../language/errors.ts";
import type { TracedMessage } from "./span.ts";

export interface DeadLetter {
  id: string;
  reason: RunErrorCode;
  /** The reason in a sentence. */
  detail: string;
  message: TracedMessage;
  route: string | null;
  /** Null if it was never given a target. */
  to: string | null;
  /** The delivery that failed. */
  run_id: string | null;
  created_at: string;
}
