import type { JournalEvent } from "@signalbox/shared/language/events";
import { t } from "@signalbox/shared/language/words";
import type { Trace } from "@signalbox/shared/trace/trace";
import { STATUSES } from "./status.tsx";

/** What one event of the journal says, for the scrubber. */
export function eventWords(event: JournalEvent, trace: Trace): string {
  const record = "span" in event ? trace.records.get(event.span) : trace.runs.get(event.run)?.root;
  const name = record?.span.name ?? "";
  switch (event.type) {
    case "run_started":
    case "step_started":
    case "call_started":
    case "work_started":
      return t`${name} started`;
    case "run_finished":
    case "step_finished":
    case "call_finished":
    case "work_finished":
      return `${name}: ${STATUSES[record?.span.status ?? "pending"].title}`;
    case "steps_skipped":
      return t`Skipped: ${event.steps.slice(0, 10).join(", ")}`;
    case "attempt_started":
      return t`${name}: attempt ${event.attempt} at ${event.agent}`;
    case "attempt_failed":
      return t`${name}: attempt ${event.attempt} failed`;
    case "replied":
      return event.error ? t`${name}: its last attempt failed` : t`${name}: its agent replied`;
    case "logged":
      return t`${name} logged: ${event.text.slice(0, 200)}`;
    case "admitted":
      return t`${name} got its turn`;
    case "spent":
      return t`${name} reported its usage`;
    case "asked":
      return t`${name} asked a person`;
    case "answered":
      return t`${name} got its answer`;
    case "wait_changed":
      return event.waits ? t`${name} waits for a person` : t`${name} goes on`;
    case "timer_fired":
      return t`A timer went off`;
    case "cancel_requested":
      return t`The run was asked to stop`;
    case "step_held":
      return t`${event.step} was held`;
    case "hold_ended":
      return t`A held step was let go`;
    case "pause_changed":
      return event.paused ? t`The run paused` : t`The run went on`;
    case "debug_commanded":
      return t`A command came from the designer`;
    default:
      return "";
  }
}
