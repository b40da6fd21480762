import { flowOfTarget } from "@signalbox/shared/language/routes";
import { t } from "@signalbox/shared/language/words";
import type { Outputs } from "../../../api/client.ts";
import { conditionWords } from "../../../editor/graph/condition-words.ts";
import { retold } from "../../../locales/retold.ts";
import { listOf } from "../map/network.ts";

export type Explanation = Outputs["routes"]["explain"];
type Verdict = Explanation["verdicts"][number];

export function verdictWords({ outcome, definition, error }: Verdict, { message, targets }: Explanation): string {
  if (outcome === "disabled") return t`It is disabled.`;
  if (outcome === "topic") return t`It is for the topic ${definition.topic}.`;
  if (outcome === "from")
    return t`It takes messages from ${listOf(definition.from).join(", ")}, not from ${message.from}.`;
  if (outcome === "unreached") return t`It is not tried, since an earlier route takes the message.`;
  if (outcome === "when")
    return error
      ? t`Its condition could not be tested, which counts as false. ${retold(error)}`
      : t`Its condition does not hold: ${conditionWords(definition.when)}.`;
  if (definition.broadcast) return t`It takes the message, and broadcasts it.`;
  if (listOf(definition.to).length < 2 || targets.length === 0) return t`It takes the message.`;
  return definition.choose === "load"
    ? t`It takes the message to the least busy of its targets.`
    : t`It takes the message to the first of its targets that is available.`;
}

export function unfitWords({ to, cause }: Explanation["unfit"][number], topic: string): string {
  if (cause === "not_consumed") return t`${to} does not list ${topic} among the topics that it consumes.`;
  return cause === "no_flow" ? t`There is no flow ${flowOfTarget(to) ?? to}.` : t`There is no agent ${to}.`;
}

/** The answer in one sentence. */
export function answerWords({ refusal, verdicts, targets, isHeard }: Explanation): string {
  const route = verdicts.find(({ outcome }) => outcome === "taken")?.definition.id;
  const names = targets.map(({ to }) => to).join(", ");
  if (refusal) return t`It would be refused. ${retold(refusal)}`;
  if (names && route) return t`It goes to ${names}, by the route ${route}.`;
  if (names) return t`It goes to ${names}. No route mentions the topic, so each agent that consumes it gets it.`;
  if (route) return t`It would be a dead letter: the route ${route} takes it, but has nobody to give it to.`;
  if (isHeard) return t`Only the clients that are listening to the topic would hear it.`;
  return verdicts.some(({ outcome }) => outcome === "from" || outcome === "when")
    ? t`It would be a dead letter: the routes for this topic all pass it over.`
    : t`It would be a dead letter: no route takes the topic, and no agent consumes it.`;
}
