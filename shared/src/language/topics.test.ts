import { expect, test } from "vitest";
import { matchesTopic, topic, topicPattern } from "./topics.ts";

test.each([
  ["order.query", "order.query", true],
  ["order.query", "order.query.all", false],
  ["order.*", "order.query", true],
  ["order.*", "order", false],
  ["order.*", "order.query.all", false],
  ["*.query", "订单.query", true],
  ["order.**", "order", true],
  ["order.#", "order.query.all", true],
  ["**.all", "order.query.all", true],
  ["a.**.z", "a.b.z.c", false],
  ["*", "order.query", true],
  ["**", "signalbox.alert", false],
  ["signalbox.**", "signalbox.run.failed", true],
])("%s against %s is %s", (pattern, name, matches) => {
  expect(matchesTopic(pattern, name)).toBe(matches);
});

test.each(["", "a..b", "a b", ".a", "ord*"])("%j is neither a topic nor a pattern", (text) => {
  expect([topic.safeParse(text).success, topicPattern.safeParse(text).success]).toEqual([false, false]);
});
