import { expect, onTestFinished, test } from "vitest";
import { flowText } from "../testing/folder.ts";
import { postOffice, routesFile } from "../testing/post.ts";
import { eventually } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";

const HOUR_MS = 3_600_000;
const nap = { id: "nap", target: "wait", with: { for: "1h" } };

async function asleep(steps, files = {}) {
  const harness = await testRuntime(
    { "flows/f.yaml": flowText("f", steps), ...files },
    { isPaused: true, sleeps: true },
  );
  const { runtime, clock } = harness;
  const { run_id: id } = await harness.start("f");
  await eventually(() => expect([runtime.runs.size, clock.timers.size]).toEqual([0, 0]));
  const passTime = async (ms) => {
    clock.time += ms;
    await eventually(() => expect(clock.timers.size).toBeGreaterThan(0));
    onTestFinished(clock.drive(() => runtime.gateway.working > 0 || !runtime.store.journal.isIdle));
  };
  return { ...harness, id, passTime };
}

test.each([
  ["a wait", [nap], { status: "succeeded", steps: { nap: { attempts: 1 } } }],
  [
    "a retry's pause",
    [{ id: "a", target: "fail", retry: { times: 1, delay: "1h" } }],
    { steps: { a: { attempts: 2 } } },
  ],
  ["a person's timeout", [{ id: "a", target: "human", timeout: "1h" }], { error: { code: "timeout" } }],
  ["a sub-flow's wait", [{ id: "a", target: "flow", with: { name: "inner" } }], { status: "succeeded" }],
])("a run leaves memory during %s, and is back for its deadline", async (_, steps, expected) => {
  const { runtime, id, passTime } = await asleep(steps, { "flows/inner.yaml": flowText("inner", [nap]) });
  expect((await runtime.report(id)).status).toMatch(/running|waiting/);
  await passTime(HOUR_MS - 1000);
  await eventually(async () => expect(await runtime.report(id)).toMatchObject({ ...expected, duration_ms: HOUR_MS }));
});

test("an answer wakes a run", async () => {
  const { runtime } = await asleep([{ id: "a", target: "human" }]);
  const [{ id }] = (await runtime.store.approvals.list({})).items;
  expect(await runtime.answer(id, { approve: true, payload: 1 })).toMatchObject({ status: "succeeded", output: 1 });
});

test("a cancellation wakes a run, also one that another process has asked for", async () => {
  const own = await asleep([nap]);
  expect((await own.runtime.cancel(own.id)).status).toBe("cancelled");
  const { runtime, id } = await asleep([nap]);
  await runtime.store.owners.requestCancel(id);
  await eventually(async () => expect((await runtime.report(id)).status).toBe("cancelled"));
});

test("a run stays in memory while it holds a slot or has a call in flight", async () => {
  const { runtime, start } = await testRuntime(
    {
      "agents/slow.yaml": "{ kind: wait, with: { for: 1h }, concurrency: 1 }",
      "agents/hang.ts": "export default { handle: () => new Promise(() => {}) }",
      "flows/slot.yaml": flowText("slot", [{ id: "a", target: "slow" }]),
      "flows/call.yaml": flowText("call", [{ id: "s", parallel: ["a", "nap"] }, { id: "a", target: "hang" }, nap]),
      "flows/nap.yaml": flowText("nap", [nap]),
    },
    { isPaused: true, sleeps: true },
  );
  const kept = [await start("slot"), await start("call")];
  await start("nap");
  await eventually(() => expect([...runtime.runs.keys()]).toEqual(kept.map(({ run_id }) => run_id)));
});

test.each(["before", "after"])("a delivery to a flow stays awake while a hook works %s it", async (stage) => {
  const { send, heard, open, runtime } = await postOffice(
    {
      "flows/f.yaml": flowText("f", [{ id: "a", payload: "done" }]),
      "hooks/slow.ts": `export default { async ${stage}() { const { heard, gate } = globalThis.post; heard.push(1); await gate } }`,
      ...routesFile([{ id: "r", topic: "t", to: "flow:f" }]),
    },
    { isPaused: true, sleeps: true },
  );
  const { id } = await send("t");
  await eventually(() => expect([heard.length, runtime.store.journal.isIdle]).toEqual([1, true]));
  runtime.sleepers.sweep();
  expect(runtime.runs.size).toBe(1);
  open();
  await eventually(async () => expect((await runtime.post.replies.fateOf(id)).reply?.payload).toBe("done"));
});
