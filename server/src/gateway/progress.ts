import type { Answer } from "@signalbox/shared/language/approval";
import type { Failure } from "@signalbox/shared/language/errors";
import type { AttemptFailed, AttemptStarted, DeliveryEvent, WorkFinished } from "@signalbox/shared/language/events";

/** How far one delivery has come. It is read from the delivery's events, as they happen or from the journal. */
export class Progress {
  last: AttemptStarted | AttemptFailed | undefined;
  failures: readonly Failure[] = [];
  /** The last attempt's time with a person, and the start of the wait that it is in. */
  waitedMs = 0;
  waitsSince: number | undefined;
  // Most deliveries make no call and ask nothing, so these are made when they are first needed.
  outcomes: Map<string, WorkFinished> | undefined;
  answers: Map<string, Answer> | undefined;
  /** The ids of the questions that the last attempt has asked, by span. */
  questions: Map<string, string> | undefined;
  /** When an earlier process first started each call, and first let it past its limits, by span. */
  earlier: Map<string, { startedAt: number; admittedAt?: number }> | undefined;

  apply(event: DeliveryEvent): void {
    switch (event.type) {
      case "attempt_started":
        this.last = event;
        this.waitedMs = 0;
        this.waitsSince = undefined;
        break;
      case "attempt_failed":
        this.last = event;
        this.failures = [...this.failures, event.error];
        this.questions = undefined;
        // A retry is there to make failed calls again.
        for (const [key, { error }] of this.outcomes ?? []) if (error) this.outcomes?.delete(key);
        break;
      case "work_finished":
        if (event.key === undefined) break;
        this.outcomes ??= new Map();
        this.outcomes.set(event.key, event);
        break;
      case "asked":
        this.questions ??= new Map();
        this.questions.set(event.span, event.id);
        break;
      case "answered":
        this.answers ??= new Map();
        this.answers.set(event.key, { approve: event.approve, payload: event.payload ?? null, comment: event.comment });
        break;
      case "wait_changed":
        this.waitedMs += event.at - (this.waitsSince ?? event.at);
        this.waitsSince = event.waits ? event.at : undefined;
        break;
    }
  }
}
