import type { Message } from "@signalbox/shared/language/message";
import { matchesTopic } from "@signalbox/shared/language/topics";

const MOST_UNREAD = 1000;

interface Subscriber {
  pattern: string;
  take(message: Message): void;
}

/** Clients that listen to topics. They hear only what is sent while they listen, and owe no reply. */
export class Subscribers {
  /** Those of the cluster's other servers. */
  elsewhere: (Pick<Subscribers, "hears" | "tell"> & { onPatterns(own: string[]): void }) | undefined;
  private readonly all = new Set<Subscriber>();

  hears(topic: string): boolean {
    for (const { pattern } of this.all) if (matchesTopic(pattern, topic)) return true;
    return this.elsewhere?.hears(topic) ?? false;
  }

  tell(message: Message): void {
    this.elsewhere?.tell(message);
    this.tellOwn(message);
  }

  tellOwn(message: Message): void {
    for (const { pattern, take } of this.all) if (matchesTopic(pattern, message.topic ?? "")) take(message);
  }

  /** It listens from this call on. One that falls too far behind is told how many it has `missed`. */
  listen(pattern: string, signal: AbortSignal): AsyncGenerator<{ message: Message } | { missed: number }> {
    let unread: Message[] = [];
    let missed = 0;
    let wake = () => {};
    const subscriber: Subscriber = {
      pattern,
      take(message) {
        if (unread.length < MOST_UNREAD) unread.push(message);
        else missed++;
        wake();
      },
    };
    if (!signal.aborted) this.all.add(subscriber);
    this.sharePatterns();
    signal.addEventListener("abort", () => {
      this.all.delete(subscriber);
      this.sharePatterns();
      wake();
    });
    return (async function* () {
      while (!signal.aborted) {
        if (unread.length === 0)
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        const [messages, count] = [unread, missed];
        [unread, missed] = [[], 0];
        for (const message of messages) yield { message };
        if (count > 0) yield { missed: count };
      }
    })();
  }

  private sharePatterns(): void {
    this.elsewhere?.onPatterns([...new Set([...this.all].map(({ pattern }) => pattern))]);
  }
}
