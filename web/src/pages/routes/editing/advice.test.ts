import { expect, test } from "vitest";
import { adviceOn } from "./advice.ts";

const wiring = {
  agents: [{ name: "a", consumes: ["order.**"] }],
  flows: ["f"],
  routes: [{ file: "routes/a.yaml", definition: { id: "first", topic: "user.*", to: "flow:f" } }],
};

test.each([
  [[{ topic: "order.*", to: ["a", "flow:f"] }], []],
  [[{ topic: "news", to: ["a", "b", "flow:g"] }], ["does not list news", "no agent b", "no flow g"]],
  [[{ topic: "user.new", to: "flow:f" }], ["earlier route first"]],
  [[{ topic: "user.**", to: "flow:f" }], []],
  [
    [
      { topic: "order.*", to: "a", from: "shop" },
      { topic: "order.*", to: "a" },
      { topic: "order.new", to: "a" },
    ],
    ["earlier route r1"],
  ],
])("%j", (routes, expected) => {
  const written = routes.map((route, index) => ({ id: `r${index}`, ...route }));
  expect(adviceOn(written, "routes/b.yaml", wiring).map(({ message }) => message)).toEqual(
    expected.map((words) => expect.stringContaining(words)),
  );
});
