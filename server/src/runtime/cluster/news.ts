import type { Message } from "@signalbox/shared/language/message";
import { matchesTopic } from "@signalbox/shared/language/topics";
import type { Switchboard } from "../../queue/switchboard.ts";
import type { Runtime } from "../runtime.ts";

const CHANGES_MS = 250;

/** Lists in the designer follow what happens on every server. */
export function relayChanges({ events }: Runtime, board: Switchboard): void {
  const line = board.line<null>("change");
  let timer: NodeJS.Timeout | undefined;
  let isEcho = false;
  events.on("change", () => {
    if (isEcho || timer) return;
    timer = setTimeout(() => {
      timer = undefined;
      line.tellAll(null);
    }, CHANGES_MS).unref();
  });
  line.listen(() => {
    isEcho = true;
    events.emit("change");
    isEcho = false;
  });
}

/** A client that listens to a topic on one server hears what is sent on any. */
export function relayTopics({ post: { subscribers } }: Runtime, board: Switchboard): void {
  const patterns = board.fact<string[]>("topics", []);
  const line = board.line<Message>("heard");
  const hearers = (topic: string) =>
    patterns.all().flatMap(([peer, list]) => (list.some((pattern) => matchesTopic(pattern, topic)) ? [peer] : []));
  subscribers.elsewhere = {
    onPatterns: (list) => patterns.share(list),
    hears: (topic) => hearers(topic).length > 0,
    tell(message) {
      for (const peer of hearers(message.topic ?? "")) line.tell(peer, message);
    },
  };
  line.listen((message) => subscribers.tellOwn(message));
}

/** Each server judges the calls of its own runs, and all degrade as far as the one that is worst off. */
export function relayDegrading({ health, events }: Runtime, board: Switchboard): void {
  const levels = board.fact("degrade", health.ownAutomatic);
  events.on("change", () => levels.share(health.ownAutomatic));
  levels.events.on("change", () => {
    health.othersAutomatic = levels.all().map(([, automatic]) => automatic);
  });
}
