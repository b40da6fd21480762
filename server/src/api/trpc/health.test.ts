import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listener, postOffice, routesFile } from "../../testing/post.ts";
import { eventually } from "../../testing/process.ts";
import { OWNER } from "../caller.ts";
import { appRouter } from "./router.ts";

const TEXT = "# Mine\r\nvars:\r\n    a: 1   # one\r\n";

async function served(files = {}) {
  const office = await postOffice({ "signalbox.yaml": TEXT, ...files }, { isPaused: true });
  const { project, runtime, folder } = office;
  const api = appRouter.createCaller({ project, runtime, caller: OWNER });
  return { ...office, api, read: () => readFileSync(join(folder, "signalbox.yaml"), "utf8") };
}

test("controls take hold at once, and taking them back leaves the file as it was", async () => {
  const { api, read, send, heard, project, runtime } = await served(listener("a", ["t"]));
  const controls = { paused: true, concurrency: 3, weights: { "1.10": 9, 2: 1 }, alerts: { errors: "5%" } };
  await api.health.change({ agents: { a: controls }, degrade: { level: 2 }, alerts: { latency: "5s" } });
  expect([project.settings.gateway.agents, runtime.degradeLevel]).toEqual([{ a: controls }, 2]);
  expect(read().startsWith(TEXT)).toBe(true);
  await send("t");
  expect((await api.health.report()).agents).toMatchObject([
    { state: "paused", concurrency: 3, backlog: { stored: 1 } },
  ]);
  await api.health.change({
    agents: { a: { paused: null, concurrency: null, weights: { "1.10": null, 2: null }, alerts: { errors: null } } },
    degrade: { level: null, level_1: { backlog: null } },
    alerts: { latency: null },
  });
  expect(read()).toBe(TEXT);
  await eventually(() => expect(heard).toHaveLength(1));
});

test("a route's flow, and an agent inside a flow, can be paused and resumed", async () => {
  const { api, send, runtime } = await served({
    ...routesFile([{ id: "r", topic: "t", to: "flow:f" }]),
    "flows/f.yaml":
      "{ workflow: f, agents: { own: { kind: state, with: { key: k } } }, steps: [{ id: s, target: own }] }",
  });
  const seen = (own, flow) =>
    eventually(() =>
      expect(runtime.health.agents()).toMatchObject([
        { name: "f/own", ...own },
        { name: "flow:f", ...flow },
      ]),
    );
  await api.health.change({ agents: { "flow:f": { paused: true }, "f/own": { paused: true } } });
  await send("t");
  await seen({ backlog: { held: 0 } }, { backlog: { stored: 1 } });
  await api.health.change({ agents: { "flow:f": { paused: null } } });
  await seen({ backlog: { held: 1 } }, { backlog: { stored: 0 }, in_flight: 1 });
  await api.health.change({ agents: { "f/own": { paused: null } } });
  await seen({ calls: 1 }, { calls: 1, errors: 0 });
});

test.each([
  "",
  "gateway:\n",
  "gateway:\n  alerts:\n  agents:\n",
  "gateway: { agents: { a: { weights: { 1: 5, 2: 5 } } } }",
  "x-usual: &usual { weights: { 1: 5 } }\ngateway:\n  agents:\n    a: *usual\n",
])("a change is written into %j", async (text) => {
  const { api, project } = await served({ "signalbox.yaml": text });
  await api.health.change({ alerts: { backlog: 5 }, agents: { a: { weights: { 1: 7, 2: null } } } });
  const { alerts, agents } = project.settings.gateway;
  expect([alerts.backlog, agents]).toEqual([5, { a: { weights: { 1: 7 } } }]);
});

test.each([
  [
    { alerts: { backlog: 5, errors: 0.2 } },
    "errors must be a percentage above 0% and up to 100%, such as 20%; it is 0.2.",
  ],
  [{ alerts: { latency: "soon" } }, "latency must be a duration"],
  [{ agents: { a: { concurrency: 0 } } }, "concurrency must be a whole number from 1"],
  [{ agents: { "a b": { paused: true } } }, "key"],
  [{ degrade: { level: 4 } }, "level must be a whole number from 0 to 3"],
  [{ max_backlog: 0 }, "max_backlog"],
])("%j is refused, and nothing is written", async (change, cause) => {
  const { api, read } = await served();
  await expect(api.health.change(change)).rejects.toThrow(cause);
  expect(read()).toBe(TEXT);
});

test("a bulk action needs a selection, and keeps to it", async () => {
  const { api, send } = await served();
  for (const topic of ["x", "x", "y"]) await send(topic);
  await expect(api.deadLetters.discard({ letters: {} })).rejects.toThrow("must have ids, a filter, or all");
  expect(await api.deadLetters.discard({ letters: { ids: [] } })).toEqual({ count: 0 });
  expect(await api.deadLetters.discard({ letters: { topic: "x", all: true } })).toEqual({ count: 2 });
  expect(await api.deadLetters.list({})).toMatchObject({ total: 1, items: [{ message: { topic: "y" } }] });
});
