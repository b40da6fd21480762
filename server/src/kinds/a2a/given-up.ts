import { setTimeout as sleep } from "node:timers/promises";
import type { Work } from "../handler.ts";

const POLL_MS = 200;

/**
 * Whether the delivery of a broken-off attempt ends without a reply. An attempt cannot tell that itself: a retry may follow
 * it, and a server that stops aborts it just as a cancellation does. The journal can, in whichever process it is read.
 */
export async function isGivenUp({ services, traceId, span }: Work, closing: AbortSignal): Promise<boolean> {
  const { journal, runs } = services.store;
  let delivery = span;
  const parents = new Map<string, string>();
  for (let after = 0; ; ) {
    const isLastLook = closing.aborted;
    const hasEnded = (await runs.hasEnded(traceId)) ?? true;
    for await (const { seq, events } of journal.read(traceId, after)) {
      after = seq;
      for (const event of events) {
        if (event.type === "work_started") parents.set(event.span, event.parent);
        // An agent that is called as a tool works beneath the delivery of its caller.
        while (parents.has(delivery)) delivery = parents.get(delivery) ?? delivery;
        if (!("span" in event) || event.span !== delivery) continue;
        if (event.type === "replied") return Boolean(event.error ?? event.cause) || delivery !== span;
        if (event.type === "step_finished" || event.type === "call_finished") return true;
      }
    }
    // The task of a process that stops is for the next one to follow.
    if (hasEnded || isLastLook) return hasEnded;
    await sleep(POLL_MS, undefined, { signal: closing }).catch(() => {});
  }
}
