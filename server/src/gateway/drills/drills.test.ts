import { expect, test } from "vitest";
import { modelAt, rawModel } from "../../models/testing/model-server.ts";
import { testedProject } from "../../testing/flow-tests.ts";
import { flowText } from "../../testing/folder.ts";
import { eventually } from "../../testing/process.ts";

test("a drill touches no other run's cache, breaker, figures or degrade level", async () => {
  let isDown = false;
  const model = await rawModel(({ count, say, refuse }) => (isDown ? refuse(503, "Down") : say(`Reply ${count}`)));
  const { api, runtime, run, settled } = await testedProject({
    "signalbox.yaml": JSON.stringify({ models: { m: modelAt(model, { breaker: { failures: 1, pause: "1d" } }) } }),
    "flows/f.yaml": flowText("f", [
      {
        id: "ask",
        target: "llm",
        with: { prompt: "{{ input.q }}" },
        cache: { for: "1h", stale: "1h" },
        fallback: { value: { text: "Sorry" } },
        next: "extra",
      },
      { id: "extra", optional: true },
    ]),
  });
  const drill = (q, aids) => settled(api.debug.start({ flow: "f", input: { q }, ...aids }));
  const fails = { drills: [{ agent: "llm", fail: true }] };
  expect(await drill("a", fails)).toMatchObject({ output: { text: "Sorry" }, marks: ["drilled", "degraded"] });
  expect(await drill("a", { degrade: 1 })).toMatchObject({
    output: { text: "Reply 1" },
    steps: { extra: { status: "bypassed" } },
  });
  isDown = true;
  expect((await drill("a", { degrade: 0 })).output.text).toBe("Sorry");
  isDown = false;
  const { meters } = runtime.gateway;
  expect([meters.agents.get("llm")?.totals.calls ?? 0, meters.runs.size, runtime.degradeLevel]).toEqual([0, 0, 0]);
  expect(await run("f", { q: "a" })).toMatchObject({
    output: { text: "Reply 3" },
    steps: { extra: { status: "succeeded" } },
  });
  expect(await drill("a", fails)).toMatchObject({
    output: { text: "Reply 3" },
    marks: ["drilled", "degraded", "cached"],
  });
  await expect(drill("a", { drills: [{ step: "aks", hang: true }] })).rejects.toThrow('Did you mean "ask"?');
});

test("a call that hangs holds no shared slot, and drills outlive a restart", async () => {
  const files = {
    "agents/one.ts": "export default { concurrency: 1, handle: () => 'real' };",
    "flows/f.yaml": flowText("f", [
      { id: "first", target: "one", next: "second" },
      { id: "second", target: "one", timeout: "1h", fallback: { value: "fallen" } },
    ]),
  };
  const before = await testedProject(files, { isPaused: true });
  const drills = [
    { step: "first", twice: true },
    { step: "second", hang: true },
  ];
  const started = await before.api.debug.start({ flow: "f", drills });
  const logged = async () => (await before.eventsOf(started)).filter(({ type }) => type === "logged");
  await eventually(async () => expect(await logged()).toHaveLength(2));
  expect((await before.run("f")).output).toBe("real");
  expect((await before.eventsOf(started)).filter(({ type }) => type === "replied")).toHaveLength(2);
  await before.close();

  const after = await testedProject(before.folder);
  expect(await after.settled(started)).toMatchObject({ output: "fallen", steps: { second: { runs: 1 } } });
});
