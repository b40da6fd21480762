import type { Failure } from "@signalbox/shared/language/errors";
import type { RunFinished, RunStarted } from "@signalbox/shared/language/events";
import { chainOf, type Message, type ReplyDetails, replyMessage } from "@signalbox/shared/language/message";
import { isLive } from "@signalbox/shared/trace/report";
import type { Store } from "../../store/store.ts";

/** Another process may be the one that delivers it. */
const POLL_MS = 500;

/** What has become of a message. With several targets, the first reply counts, and it is dead only if all its copies are. */
export type Fate =
  | { status: "replied"; reply: Message }
  | { status: "pending"; trace_id: string }
  | { status: "dead"; trace_id: string; error: Failure; dead_letter?: string };

export function replyOfCourier(
  journalId: string,
  started: RunStarted,
  { payload = null, at }: RunFinished,
  details: ReplyDetails | undefined,
): Message {
  const chain = chainOf(journalId, started);
  const parts = { span: chain.routed?.span ?? "", from: "", action: started.routed?.action ?? null, payload, at };
  return replyMessage(chain, parts, details);
}

/** Brings replies to those who wait for them, by the request's id. */
export class Replies {
  private readonly watchers = new Map<string, ((reply?: Message, isDismissed?: boolean) => void)[]>();

  constructor(private readonly store: Store) {}

  isAwaited(messageId: string): boolean {
    return this.watchers.has(messageId);
  }

  /** Call it once the reply, or the failure, is stored. */
  tell(messageId: string, reply?: Message): void {
    for (const onNews of this.watchers.get(messageId) ?? []) onNews(reply);
  }

  /** Makes all who wait give up, as when the server stops. */
  dismissAll(): void {
    for (const onNews of [...this.watchers.values()].flat()) onNews(undefined, true);
  }

  /** Listens at once, so call it in the turn that sends the message. Undefined if it is still pending when it is stopped. */
  watch(messageId: string): { fate: Promise<Fate | undefined>; stop(): void } {
    let finish: (fate?: Fate) => void = () => {};
    const fate = new Promise<Fate | undefined>((resolve, reject) => {
      const look = () =>
        this.fateOf(messageId).then((found) => found && found.status !== "pending" && finish(found), reject);
      const onNews = (reply?: Message, isDismissed?: boolean) =>
        reply ? finish({ status: "replied", reply }) : isDismissed ? finish() : look();
      const poll = setInterval(look, POLL_MS);
      this.watchers.set(messageId, [...(this.watchers.get(messageId) ?? []), onNews]);
      finish = (found) => {
        clearInterval(poll);
        const others = this.watchers.get(messageId)?.filter((other) => other !== onNews);
        if (others?.length) this.watchers.set(messageId, others);
        else this.watchers.delete(messageId);
        resolve(found);
      };
    });
    return { fate, stop: () => finish() };
  }

  /** Undefined for a message that is not known. */
  async fateOf(messageId: string): Promise<Fate | undefined> {
    const { store } = this;
    // The backlog is read first, since a message moves from there to a run.
    const [queued] = await store.backlog.ofMessages(messageId);
    const runs = await store.couriers.ofMessage(messageId);
    const answered = runs.find(({ status }) => status === "succeeded");
    if (answered) return { status: "replied", reply: await this.stored(answered.journal_id) };
    const underway = runs.find(({ status }) => isLive(status));
    const traceId = queued?.routed.envelope.trace_id ?? underway?.trace_id;
    if (traceId !== undefined) return { status: "pending", trace_id: traceId };
    const [letter] = await store.deadLetters.list({ message_id: messageId }, 1);
    if (letter)
      return { status: "dead", trace_id: letter.routed.envelope.trace_id, error: letter.error, dead_letter: letter.id };
    const [ended] = runs;
    return (
      ended && {
        status: "dead",
        trace_id: ended.trace_id,
        error: ended.error ?? { code: "agent_error", message: "Its delivery was cancelled." },
      }
    );
  }

  private async stored(journalId: string): Promise<Message> {
    let started: RunStarted | undefined;
    let details: ReplyDetails | undefined;
    for await (const { events } of this.store.journal.read(journalId))
      for (const event of events) {
        if (event.type === "run_started") started ??= event;
        // The courier's one step is the last to reply.
        else if (event.type === "replied") details = event.details;
        else if (event.type === "run_finished" && event.run === started?.run)
          return replyOfCourier(journalId, started, await this.store.payloads.hydrate(event), details);
      }
    throw new Error(`The journal ${journalId} has no end.`);
  }
}
