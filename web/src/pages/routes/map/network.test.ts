import { expect, test } from "vitest";
import { layOut } from "./layout.ts";
import { networkOf } from "./network.ts";

const wiring = (routes, agents, rest = {}) => ({
  routes: routes.map((definition) => ({ file: "routes/main.yaml", definition })),
  agents: Object.entries(agents).map(([name, consumes]) => ({ name, consumes })),
  topics: [],
  flows: ["f"],
  publishers: [],
  ...rest,
});
const ways = ({ topics }) =>
  Object.fromEntries(topics.map(({ name, targets }) => [name, targets.map((link) => `${link.kind} ${link.name}`)]));

test("a topic shows the routes up to the first that takes everything, or else its consumers", () => {
  const routes = [
    { id: "off", topic: "news", to: "flow:f", disabled: true },
    { id: "large", topic: "order.new", when: { field: "payload.total", gt: 1 }, to: "flow:f" },
    { id: "rest", topic: "order.*", to: ["a", "ghost"] },
    { id: "never", topic: "order.new", to: "b" },
  ];
  expect(ways(networkOf(wiring(routes, { a: ["order.new"], b: ["order.**", "news"] })))).toEqual({
    news: ["implicit b"],
    "order.new": ["routed flow:f", "routed a", "unfit ghost"],
    "order.*": ["unfit ghost"],
    "order.**": ["implicit b"],
  });
});

test("traffic adds its topics, senders and dead letters, and no two cards overlap", () => {
  const lane = (topic, name) => ({ topic, name, count: 1, failed: 0, latest: "1" });
  const seen = Array.from({ length: 35 }, (_, index) => `order.${index}`);
  const network = networkOf(wiring([], { a: ["order.*"] }), {
    sent: seen.map((topic) => lane(topic, `from ${topic.length}`)),
    delivered: [lane("order.0", "gone"), ...seen.map((topic) => lane(topic, "a"))],
    undelivered: [{ topic: "order.0", count: 2 }],
  });
  expect(network.hidden).toBe(5);
  expect(ways(network)["order.0"]).toEqual(["implicit a", "seen gone", "dead "]);
  const { senders, targets } = layOut(network.topics);
  for (const { cards } of [senders, targets])
    for (const [index, card] of cards.slice(1).entries()) expect(card.y - cards[index].y).toBeGreaterThan(48);
});
