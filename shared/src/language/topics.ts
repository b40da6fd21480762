import { z } from "zod";
import { t } from "./words.ts";

/** The server's own events. Nobody else sends on these, and only a route that names the prefix takes them. */
const EVENT_PREFIX = "signalbox.";

export const EVENT_TOPICS = {
  runFailed: "signalbox.run.failed",
  approvalWaits: "signalbox.approval.waiting",
  alert: "signalbox.alert",
} as const;

const WORD = String.raw`[^\s\p{C}.*#]+`;
const TOPIC = new RegExp(`^${WORD}(\\.${WORD})*$`, "u");
const PATTERN = new RegExp(`^(${WORD}|\\*\\*?|#)(\\.(${WORD}|\\*\\*?|#))*$`, "u");
const TOPIC_RULE = t`must be words joined by dots, such as order.query`;
const PATTERN_RULE = t`must be words joined by dots, such as order.query, where * stands for one word and ** for any number`;
const LENGTH_RULE = t`must be at most 255 characters long`;

export const topic = z.string({ error: TOPIC_RULE }).max(255, LENGTH_RULE).regex(TOPIC, TOPIC_RULE);
export const topicPattern = z.string({ error: PATTERN_RULE }).max(255, LENGTH_RULE).regex(PATTERN, PATTERN_RULE);

export const isEvent = (name: string) => name.startsWith(EVENT_PREFIX);

/** `*` stands for one word, and `**` or `#` for any number. Alone, `*` is every topic. */
export function matchesTopic(pattern: string, name: string): boolean {
  if (pattern === name) return true;
  if (!/[*#]/.test(pattern) || isEvent(pattern) !== isEvent(name)) return false;
  if (pattern === "*") return true;
  const words = name.split(".");
  // For each count of words, whether the pattern so far can have used up just that many.
  let reached = [true, ...words.map(() => false)];
  for (const part of pattern.split(".")) {
    const [before, first] = [reached, reached.indexOf(true)];
    if (first < 0) return false;
    reached = before.map((_, count) =>
      part === "**" || part === "#"
        ? count >= first
        : before[count - 1] === true && (part === "*" || part === words[count - 1]),
    );
  }
  return reached.at(-1) === true;
}
