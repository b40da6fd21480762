import { expect, test, vi } from "vitest";
import { WriteFailure } from "../../store/database.ts";
import { flowText } from "../../testing/folder.ts";
import { listener, postOffice } from "../../testing/post.ts";
import { eventually } from "../../testing/process.ts";

const calling = (target, rest = {}) => ({ "flows/f.yaml": flowText("f", [{ id: "step", target, ...rest }]) });

test("a message that an agent sends without awaiting it is still sent", async () => {
  const { run, heard, runtime } = await postOffice({
    ...listener("a", [], 'context.send("t", 1); context.span("inner", (inner) => void inner.send("t", 2)); return 0'),
    ...listener("b", ["t"]),
    ...calling("a"),
  });
  expect((await run("f")).output).toBe(0);
  await eventually(() => expect(runtime.runs.size).toBe(0));
  expect(heard.map(({ by }) => by)).toEqual(["a", "b", "b"]);
});

test("a request is still made inside its sender's slots after a restart", async () => {
  const first = await postOffice(
    {
      "signalbox.yaml": "limiters: { one: { concurrency: 1 } }",
      "agents/outer.yaml": "{ kind: publish, with: { topic: t, wait: true }, limiter: one }",
      "agents/inner.yaml": "{ kind: human, consumes: [t], limiter: one }",
      ...calling("outer"),
    },
    { isPaused: true },
  );
  const { run_id } = await first.start("f");
  await eventually(async () => expect(await first.runtime.store.approvals.countOpen()).toBe(1));
  await first.close();

  const { runtime } = await postOffice(first.folder, { isPaused: true });
  const [{ id }] = (await runtime.store.approvals.list({})).items;
  await runtime.answer(id, { approve: true, payload: "yes" });
  await eventually(async () => expect((await runtime.report(run_id)).output).toBe("yes"));
});

test("a message that a full disk refuses is sent once there is room, and costs its step no time", async () => {
  const { start, heard, runtime, clock } = await postOffice(
    { ...listener("b", ["t"]), ...calling("publish", { with: { topic: "t", wait: true }, timeout: "1s" }) },
    { isPaused: true },
  );
  const { database } = runtime.store;
  const write = database.write.bind(database);
  let refusals = 0;
  const full = vi.spyOn(database, "write").mockImplementation(async (statements) => {
    if (!statements.some(({ parameters }) => parameters.includes("to_b"))) return write(statements);
    refusals++;
    throw new WriteFailure("full", "database or disk is full");
  });
  const { run_id } = await start("f", "hello");
  await eventually(() => expect(refusals).toBeGreaterThan(0));
  await eventually(() => expect(clock.timers.size).toBe(0));
  full.mockRestore();
  expect(await runtime.waitFor(run_id, 50_000)).toMatchObject({ status: "succeeded", output: "hello" });
  expect(heard).toHaveLength(1);
});

test("a call that waits for a full disk costs its step no time", async () => {
  const { start, heard, open, runtime, clock } = await postOffice(
    {
      ...listener("a", [], 'await gate; return context.callTool("agent:b", { n: 1 })'),
      ...listener("b", []),
      ...calling("a"),
    },
    { isPaused: true },
  );
  const { run_id } = await start("f");
  await eventually(() => expect(heard).toHaveLength(1));
  const full = vi.spyOn(runtime.store.database, "write").mockRejectedValue(new WriteFailure("full", "full"));
  open();
  await eventually(() => expect([runtime.store.journal.trouble?.reason, clock.timers.size]).toEqual(["full", 0]));
  full.mockRestore();
  expect((await runtime.waitFor(run_id, 50_000)).output).toEqual({ n: 1 });
});

test("a request that is called off leaves the backlog and its count", async () => {
  const { start, runtime } = await postOffice(
    {
      "signalbox.yaml": "gateway: { agents: { b: { paused: true } } }",
      ...listener("b", ["t"]),
      ...calling("publish", { with: { topic: "t", wait: true } }),
    },
    { isPaused: true },
  );
  const { run_id } = await start("f");
  await eventually(async () => expect((await runtime.store.backlog.counts()).get("b")).toBe(1));
  await runtime.cancel(run_id);
  await eventually(async () => expect((await runtime.store.backlog.counts()).size).toBe(0));
  expect(runtime.post.dispatcher.backlog()).toBe(0);
});

test("a request is called off with a run that ends before it has taken up its wait again", async () => {
  const first = await postOffice(
    { "agents/b.yaml": "{ kind: human, consumes: [t] }", ...calling("publish", { with: { topic: "t", wait: true } }) },
    { isPaused: true },
  );
  const { run_id } = await first.start("f");
  await eventually(async () => expect(await first.runtime.store.approvals.countOpen()).toBe(1));
  await first.runtime.drain(0);
  await first.runtime.store.owners.requestCancel(run_id);
  await first.close();
  const { runtime } = await postOffice(first.folder, { isPaused: true });
  await eventually(async () => expect((await runtime.report(run_id)).status).toBe("cancelled"));
  await eventually(async () => expect(await runtime.store.approvals.countOpen()).toBe(0));
});
