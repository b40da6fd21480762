import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Membership } from "./membership.ts";
import { failedWith, type Outcome } from "./outcome.ts";
import { type Letter, Peer } from "./peer.ts";

type Listener = (content: never, from: Peer) => unknown;

/** One subject on which processes talk. Its content and its answer are JSON. */
export interface Line<Content, Answer = void> {
  listen(listener: (content: Content, from: Peer) => Answer | Promise<Answer>): void;
  tell(to: Peer, content: Content): void;
  tellAll(content: Content): void;
  /** Throws what the listener throws, or `stopping` if either session ends first. */
  ask(to: Peer, content: Content): Promise<Answer>;
}

/** Something that each process says of itself, and all the others know for as long as it is there. */
export interface Fact<Value> {
  share(value: Value): void;
  of(peer: Peer): Value | undefined;
  all(): [Peer, Value][];
  /** `change`: this peer has said something new, or has gone. */
  events: EventEmitter<{ change: [Peer] }>;
}

/** Brings each letter of the cluster to the part of this process that listens on its subject. */
export class Switchboard {
  /** This process, for work that it does by the same way as another would. */
  readonly self: Peer = new Peer(".self", (letter) =>
    queueMicrotask(() => this.receive(this.self, JSON.parse(letter))),
  );
  private readonly listeners = new Map<string, Listener>();

  constructor(
    readonly membership: Membership,
    readonly logger: Logger,
  ) {
    membership.on("letter", (from, letter) => this.receive(from, letter));
  }

  line<Content, Answer = void>(subject: string): Line<Content, Answer> {
    return {
      listen: (listener) => void this.listeners.set(subject, listener),
      tell: (to, content) => to.send(subject, content),
      tellAll: (content) => {
        for (const peer of this.membership.peers.values()) peer.send(subject, content);
      },
      ask: (to, content) => to.ask(subject, content) as Promise<Answer>,
    };
  }

  /** Make it before the process joins, so that it misses nothing. */
  fact<Value>(subject: string, first: Value): Fact<Value> {
    const { membership } = this;
    const line = this.line<Value>(subject);
    const events = new EventEmitter<{ change: [Peer] }>();
    const of = (peer: Peer) => (peer.isGone ? undefined : (peer.facts.get(subject) as Value | undefined));
    let own = first;
    line.listen((value, from) => {
      from.facts.set(subject, value);
      events.emit("change", from);
    });
    membership.on("joined", (peer) => line.tell(peer, own));
    membership.on("left", (peer) => events.emit("change", peer));
    return {
      events,
      of,
      share(value) {
        if (JSON.stringify(value) === JSON.stringify(own)) return;
        own = value;
        line.tellAll(value);
      },
      all: () =>
        [...membership.peers.values()].flatMap((peer) =>
          peer.facts.has(subject) ? [[peer, of(peer)] as [Peer, Value]] : [],
        ),
    };
  }

  private async receive(from: Peer, [subject, content, number]: Letter): Promise<void> {
    if (subject === null) return from.takeAnswer(Number(number), content as Outcome);
    try {
      const listener = this.listeners.get(subject);
      // While processes are being replaced, a newer one may have more to say.
      if (!listener && number !== undefined) throw new Error(`This process does not answer on "${subject}".`);
      const value = await listener?.(content as never, from);
      if (number !== undefined) from.send(null, { value }, number);
    } catch (thrown) {
      if (number !== undefined) from.send(null, failedWith(thrown), number);
      else this.logger.error({ err: thrown, subject }, "A message from another process could not be taken.");
    }
  }
}
