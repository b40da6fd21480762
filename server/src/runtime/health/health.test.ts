import { expect, onTestFinished, test, vi } from "vitest";
import { flowText } from "../../testing/folder.ts";
import { listener, postOffice, routesFile } from "../../testing/post.ts";
import { eventually } from "../../testing/process.ts";

const settings = (gateway) => ({ "signalbox.yaml": JSON.stringify({ gateway }) });
const GATED = listener("a", ["t"], "await gate", "concurrency: 1,");

/** The clock stands still, but for `pass`. */
async function watched(files) {
  const office = await postOffice(files, { isPaused: true });
  const { runtime, clock } = office;
  return {
    ...office,
    pass(seconds) {
      for (let left = seconds; left > 0; left -= 5) {
        clock.time += 5000;
        runtime.health.tick();
      }
    },
    figures: (name) => runtime.health.agents().find((agent) => agent.name === name),
    bottleneck: async () => (await runtime.health.report()).bottleneck?.message,
    alerts: () => runtime.post.alerts.recent.toReversed().filter(({ kind }) => kind !== "dead_letter"),
  };
}

test("steps and routed messages are counted alike, with time queued apart from time working", async () => {
  const { send, start, open, pass, heard, figures, bottleneck, runtime } = await watched({
    ...GATED,
    "flows/f.yaml": flowText("f", [{ id: "a", target: "a" }]),
  });
  await send("t");
  await start("f");
  await send("t");
  await eventually(() => expect(heard).toHaveLength(1));
  pass(10);
  expect(figures("a")).toMatchObject({ backlog: { stored: 1, held: 1 }, in_flight: 1, concurrency: 1, calls: 0 });
  expect(await bottleneck()).toBe(
    "a is the bottleneck: its concurrency of 1 is used up by calls that have not ended, with a backlog of 2 behind them.",
  );
  open();
  await eventually(() => expect(figures("a").calls).toBe(3));
  expect(figures("a")).toMatchObject({
    backlog: { stored: 0, held: 0 },
    in_flight: 0,
    errors: 0,
    per_second: 0.3,
    working_ms: { p50: 0, p95: 10_000, sum: 10_000 },
  });
  expect(figures("a").queued_ms.p95).toBeGreaterThanOrEqual(8000);
  expect(await bottleneck()).toMatch(/^Nothing waits now, but in the last minute calls to a waited longest/);

  pass(70);
  expect(figures("a")).toMatchObject({ calls: 0, per_second: 0, working_ms: { p95: null } });
  expect(await bottleneck()).toBeUndefined();
  const pointsOf = (period) => runtime.health.history(period).agents[0]?.points;
  expect(pointsOf("5m").slice(-16, -12)).toMatchObject([
    { backlog: 2, in_flight: 1, per_second: 0, working_p95_ms: null },
    { backlog: 2, in_flight: 1 },
    { backlog: 0, per_second: 0.6, working_p95_ms: 10_000 },
    { in_flight: 0, per_second: 0, working_p95_ms: null },
  ]);
  for (const period of ["5m", "30m", "6h"]) {
    const calls = pointsOf(period).reduce((sum, { per_second }) => sum + per_second, 0);
    const { step_ms } = runtime.health.history(period);
    pass(period === "30m" ? 240 : 0);
    expect((calls * step_ms) / 1000).toBeCloseTo(3);
  }
  expect([pointsOf("5m"), pointsOf("30m").length]).toEqual([undefined, 90]);
});

test("the time that a message lay on disk is time queued", async () => {
  const { send, edit, figures, bottleneck } = await watched({
    ...listener("a", ["t"]),
    ...settings({ agents: { a: { paused: true } } }),
  });
  await send("t");
  expect(await bottleneck()).toBe("a is the bottleneck: it is paused, with a backlog of 1.");
  const wall = Date.now;
  const later = vi.spyOn(Date, "now").mockImplementation(() => wall() + 3_600_000);
  onTestFinished(() => later.mockRestore());
  await edit(settings({}));
  await eventually(() => expect(Math.round(figures("a").queued_ms.p50 / 3_600_000)).toBe(1));
});

test("each failed attempt is an error, of the agent and of the flow that a route calls; a cancelled one is not", async () => {
  const { ask, start, runtime, heard } = await postOffice({
    ...listener("bad", [], "throw new Error('no')"),
    ...listener("stuck", [], "await gate"),
    ...routesFile([{ id: "r", topic: "t", to: "flow:f" }]),
    "flows/f.yaml": flowText("f", [{ id: "s", target: "bad", retry: 2 }]),
    "flows/g.yaml": flowText("g", [{ id: "s", target: "stuck" }]),
  });
  await ask("t");
  const { run_id } = await start("g");
  await eventually(() => expect(heard.at(-1).by).toBe("stuck"));
  await runtime.cancel(run_id);
  expect(runtime.health.agents()).toMatchObject([
    { name: "bad", calls: 3, errors: 3 },
    { name: "flow:f", calls: 1, errors: 1, working_ms: { p50: 600 } },
    { name: "stuck", calls: 0, errors: 0, in_flight: 0 },
  ]);
});

test("an agent that is called as a tool is counted, and may return nothing", async () => {
  const { run, figures } = await watched({
    ...listener(
      "a",
      [],
      "await context.callTool('agent:b', { fails: false }); await context.callTool('agent:b', { fails: true })",
    ),
    ...listener("b", [], "if (message.payload.fails) throw new Error('no')"),
    "flows/f.yaml": flowText("f", [{ id: "s", target: "a" }]),
  });
  await run("f");
  expect(figures("b")).toMatchObject({ calls: 2, errors: 1, in_flight: 0 });
});

test("time with a person is nobody's latency", async () => {
  const { start, runtime, pass, figures } = await watched({
    "flows/inner.yaml": flowText("inner", [{ id: "s", target: "human" }]),
    "flows/f.yaml": flowText("f", [{ id: "s", target: "flow", with: { name: "inner" } }]),
  });
  await start("f", {}, 50_000);
  pass(600);
  expect(figures("flow:inner").in_flight).toBe(0);
  const [{ id }] = (await runtime.store.approvals.list({})).items;
  await runtime.answer(id, { approve: true }, 50_000);
  await eventually(() =>
    expect(runtime.health.agents()).toMatchObject([{ name: "flow:inner", calls: 1, working_ms: { sum: 0 } }]),
  );
});

test("the agent that holds a flow up is named, and not the flow", async () => {
  const { send, bottleneck, figures } = await watched({
    ...listener("a", [], "", "rate: '1/h',"),
    ...routesFile([{ id: "r", topic: "t", to: "flow:f" }]),
    "flows/f.yaml": flowText("f", [{ id: "a", target: "a" }]),
  });
  await Promise.all(Array.from({ length: 250 }, () => send("t")));
  await eventually(() => expect([figures("flow:f").backlog.stored, figures("a").backlog.held]).toEqual([149, 100]));
  expect(await bottleneck()).toMatch(/^a is the bottleneck: a rate, .* backlog of 100\.$/);
});

test("a threshold alerts once when it is crossed and once on recovery, and an agent's own comes first", async () => {
  const { send, open, pass, alerts, figures, runtime } = await watched({
    ...GATED,
    ...listener("b", ["t"], "await gate", "concurrency: 1,"),
    ...listener("c", ["t"], "await gate", "concurrency: 1,"),
    ...settings({
      alerts: { backlog: 3 },
      agents: { b: { alerts: { backlog: 9 } }, c: { alerts: { backlog: "off" } } },
    }),
  });
  for (let count = 0; count < 5; count++) await send("t");
  pass(10);
  expect(alerts()).toEqual([]);
  pass(200);
  expect(alerts()).toMatchObject([
    { kind: "backlog", subject: "a", message: "The backlog of a reached 4, and the threshold is 3." },
  ]);
  expect((await runtime.health.report()).agents.map(({ crossed }) => crossed)).toEqual([["backlog"], [], []]);
  open();
  await eventually(() => expect(figures("a").calls).toBe(5));
  pass(60);
  expect(alerts()).toHaveLength(1);
  pass(600);
  expect(alerts().map(({ kind }) => kind)).toEqual(["backlog", "backlog_recovered"]);
});

test("an error rate needs five calls to cross its threshold", async () => {
  const { ask, pass, alerts } = await watched({
    ...listener("a", ["t"], "if (message.payload) throw new Error('no')"),
    ...routesFile([{ id: "t", topic: "t", to: "a", retry: 0 }]),
    ...settings({ alerts: { errors: "50%", for: 0 } }),
  });
  for (const fails of [true, true, true, false]) await ask("t", fails);
  pass(5);
  expect(alerts()).toEqual([]);
  await ask("t", false);
  pass(5);
  expect(alerts()).toMatchObject([{ message: "The error rate of a reached 60%, and the threshold is 50%." }]);
});

test("an alert is an event, but an alert about the agent that carries alerts is not", async () => {
  const slowly = "globalThis.post.clock.time += 2000";
  const { ask, pass, alerts, heard, figures, clock } = await watched({
    ...listener("a", ["t"], slowly),
    ...listener("pager", [], slowly),
    ...routesFile([{ id: "alerts", topic: "signalbox.alert", to: "flow:page" }]),
    "flows/page.yaml": flowText("page", [{ id: "s", target: "pager" }]),
    ...settings({ alerts: { latency: "1s", for: 0, recover_after: 0 } }),
  });
  globalThis.post.clock = clock;
  await ask("t");
  for (let round = 0; round < 2; round++) {
    pass(5);
    await eventually(() => expect(figures("flow:page")?.calls).toBe(1));
    pass(120);
  }
  expect(alerts().filter(({ subject }) => subject === "pager")).toHaveLength(4);
  expect(heard.slice(1).map(({ payload }) => `${payload.kind} ${payload.subject}`)).toEqual([
    "latency a",
    "latency_recovered a",
  ]);
});

test("thresholds set the level that runs meet, a hand overrides them, and each change is an alert", async () => {
  const degrade = { level_1: { backlog: 2 } };
  const { send, run, open, pass, edit, alerts, figures } = await watched({
    ...GATED,
    "flows/f.yaml": flowText("f", [{ id: "extra", optional: true }]),
    ...settings({ degrade }),
  });
  const extra = async () => (await run("f")).steps.extra.status;
  for (let count = 0; count < 3; count++) await send("t");
  expect(await extra()).toBe("succeeded");
  pass(15);
  expect(await extra()).toBe("bypassed");
  for (const level of [0, 2, 0, undefined]) {
    await edit(settings({ degrade: { ...degrade, level } }));
    await eventually(() => expect(alerts().at(-1).subject).toBe(String(level ?? 1)));
  }
  open();
  await eventually(() => expect(figures("a").calls).toBe(3));
  pass(60);
  expect(await extra()).toBe("bypassed");
  pass(5);
  expect(await extra()).toBe("succeeded");
  expect(alerts().map(({ message }) => message)).toEqual([
    "The degrade level went from 0 to 1. The backlog of a reached 2, and the threshold is 2.",
    "The degrade level went from 1 to 0. It was set by hand.",
    "The degrade level went from 0 to 2. It was set by hand.",
    "The degrade level went from 2 to 0. It was set by hand.",
    "The degrade level went from 0 to 1. It follows the thresholds again.",
    "The degrade level went from 1 to 0. The figures have stayed clear of the thresholds of level 1.",
  ]);
});

test("a day of calls takes no more memory than six hours of them", async () => {
  const { runtime, pass } = await watched({});
  const { meters } = runtime.gateway;
  const kept = () => {
    const { copies, tracks } = runtime.health.histories.get(meters.of("a"));
    return [copies.length, ...Object.values(tracks).map(({ points }) => points.size)];
  };
  for (let sample = 0; sample < 17_280; sample++) {
    meters.begin({ key: "a" }, {}, false).end("replied");
    pass(5);
  }
  expect(kept()).toEqual([13, 60, 90, 90]);
  for (let count = 0; count < 1100; count++) meters.of(`name_${count}`);
  expect(meters.agents.size).toBe(1000);
});
