import { EVENT_TOPICS } from "@signalbox/shared/language/topics";
import type { TraceLog } from "../../store/journal.ts";
import type { Runtime } from "../runtime.ts";

const KEPT = 100;
/** The same trouble is announced at most this often, so that a flood of dead letters is not a flood of notices. */
const QUIET_MS = 10_000;

export type Trouble = {
  kind: string;
  /** The agent or topic that it concerns. */
  subject: string;
  message: string;
  trace_id?: string;
};

/** `count` is how often it has happened since it was announced. */
export type Alert = Trouble & { at: string; count: number };

interface Raising {
  /** The commit that the event goes with. */
  log?: TraceLog;
  /** It follows from an event, so there is no event, which could set itself off. */
  isOfEvent?: boolean;
  /** It tells of a new state, so it is never taken for a repeat. */
  isChange?: boolean;
}

/** What an operator should hear of. Each is logged, and is an event that a route can take. */
export class Alerts {
  /** Newest first, since this process started. */
  recent: Alert[] = [];

  constructor(private readonly runtime: Runtime) {}

  raise(trouble: Trouble, { log, isOfEvent, isChange }: Raising = {}): void {
    const { clock, logger, post, store, events } = this.runtime;
    const { kind, subject, message, trace_id } = trouble;
    const same = this.recent.find((alert) => alert.kind === kind && alert.subject === subject);
    if (same && !isChange && clock.now() - Date.parse(same.at) < QUIET_MS) return void same.count++;
    const alert = { ...trouble, at: new Date(clock.now()).toISOString(), count: 1 };
    this.recent = [alert, ...this.recent].slice(0, KEPT);
    logger.warn({ alert: kind, subject, trace_id }, message);
    events.emit("change");
    if (!isOfEvent) post.announce(EVENT_TOPICS.alert, { ...trouble }, log ?? store.journal.batch(), trace_id);
  }
}
