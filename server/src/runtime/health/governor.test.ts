import { expect, test } from "vitest";
import { gatewaySchema } from "../../project/gateway-settings.ts";
import { Governor } from "./governor.ts";

const LEVELS = { level_1: { backlog: 100 }, level_2: { backlog: 500 }, level_3: { backlog: 1000 } };

const agent = (stored, rest = {}) => ({ name: "a", state: "ready", backlog: { stored, held: 0 }, ...rest });

/** Each change of level, as [second, level]. */
function changes(seconds, agentsAt, degradeAt = () => LEVELS) {
  const governor = new Governor();
  const seen = [];
  for (let second = 0; second <= seconds; second += 5) {
    const before = governor.level;
    governor.look(
      [agentsAt(second, before)].flat(),
      gatewaySchema.parse({ degrade: degradeAt(second) }),
      second * 1000,
    );
    if (governor.level !== before) seen.push([second, governor.level]);
  }
  return seen;
}

test("it rises straight to the level called for, and comes down one at a time", () => {
  expect(changes(600, (second) => agent(second < 100 ? 2000 : 0))).toEqual([
    [10, 3],
    [160, 2],
    [225, 1],
    [290, 0],
  ]);
});

test("a spike changes nothing, and neither does a figure that hovers about its threshold", () => {
  expect(changes(600, (second) => agent(second % 30 < 10 ? 5000 : 0))).toEqual([]);
  expect(changes(3600, (second) => agent(second % 200 < 20 ? 110 : 85))).toEqual([[10, 1]]);
  expect(changes(3600, (second) => agent(second % 60 < 20 ? 110 : 0))).toEqual([[10, 1]]);
});

test("trouble that only the level hides is tried ever more rarely, and a long calm is forgiven", () => {
  const seen = changes(20_000, (second, level) =>
    agent((level === 0 && second < 3000) || (second >= 10_000 && second < 10_020) ? 200 : 0),
  );
  const held = seen.flatMap(([second, level], index) => (level === 0 ? second - seen[index - 1][0] : []));
  expect(held).toEqual([65, 125, 245, 485, 965, 965, 965, 70]);
});

test("a level with no thresholds is passed over, and one whose thresholds are removed ends at once", () => {
  const top = { level_3: { backlog: 10 } };
  expect(
    changes(
      300,
      (second) => agent(second < 20 ? 10 : 0),
      () => top,
    ),
  ).toEqual([
    [10, 3],
    [80, 0],
  ]);
  expect(
    changes(
      300,
      () => agent(10),
      (second) => (second < 50 ? top : {}),
    ),
  ).toEqual([
    [10, 3],
    [50, 0],
  ]);
});

test("paused agents, those that only carry alerts, and those that are not listed do not count", () => {
  const excused = [agent(5000, { state: "paused" }), agent(5000, { is_of_events: true }), agent(5000, { name: "b" })];
  expect(
    changes(
      60,
      () => excused,
      () => ({ ...LEVELS, agents: ["a"] }),
    ),
  ).toEqual([]);
  expect(changes(60, () => excused)).toEqual([[10, 3]]);
});
