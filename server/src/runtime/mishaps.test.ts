import { expect, onTestFinished, test, vi } from "vitest";
import { Owners } from "../store/owners.ts";
import { flowText, tempFolder } from "../testing/folder.ts";
import { eventually, serve } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";

const only = (step) => ({ "flows/f.yaml": flowText("f", [{ id: "a", ...step }]) });
const agent = (body) => ({
  "agents/a.ts": `export default { async handle({ payload }, context) { ${body} } }`,
  ...only({ target: "a" }),
});

test("text that is cut is never cut inside a character", async () => {
  const { run, eventsOf } = await testRuntime(
    agent("context.log(payload); await context.span(payload, () => {}); throw new Error(payload)"),
  );
  for (const lead of ["", "x"]) {
    const events = await eventsOf(await run("f", lead + "🌍".repeat(6000)));
    // JSON escapes a surrogate only if it stands alone.
    expect(JSON.stringify(events).match(/\\ud[89ab]../g)).toBeNull();
  }
});

test.each([
  ['{ message: "Out of stock", code: 7 }', "Out of stock"],
  ["{ status: 503 }", '{"status":503}'],
  ["Object.create(null)", "{}"],
])("an agent that throws %s fails with what that says", async (thrown, message) => {
  const { run } = await testRuntime(agent(`throw ${thrown}`));
  expect((await run("f")).error).toMatchObject({ code: "agent_error", message });
});

test("a wait that is called as a tool keeps its deadline across a restart", async () => {
  const first = await testRuntime(
    {
      "agents/nap.yaml": "{ kind: wait, with: { for: 2s } }",
      ...only({ target: "tool", with: { name: "agent:nap" } }),
    },
    { isPaused: true },
  );
  const { clock, folder } = first;
  const { run_id } = await first.start("f");
  await eventually(() => expect(clock.timers.size).toBe(2));
  await first.close();
  clock.time += 1500;
  const { runtime } = await testRuntime(folder, { clock });
  expect(await runtime.waitFor(run_id, 50_000)).toMatchObject({ status: "succeeded", duration_ms: 2000 });
});

test("old runs are pruned even while the rest of the server's chores fail, as on a full disk", async () => {
  const first = await testRuntime({ ...only({}), "signalbox.yaml": "storage: { retention: 1ms }" });
  first.clock.time -= 60_000;
  await first.run("f");
  await first.close();
  const due = vi.spyOn(Owners.prototype, "due").mockRejectedValue(new Error("database or disk is full"));
  onTestFinished(() => due.mockRestore());
  const { runtime } = await testRuntime(first.folder);
  await eventually(async () => expect((await runtime.store.runs.list({})).items).toEqual([]));
});

test("what does not fit the database or the limits is refused with its cause", async () => {
  const { api, start, report } = await serve(
    tempFolder({ ...only({ target: "human" }), "signalbox.yaml": "storage: { max_size: 1MB }" }),
  );
  const run = await start("f", {}, true);
  const [{ id }] = (await api("GET", "/approvals")).body.items;
  const large = "x".repeat(2_000_000);
  const nested = (levels) => `{"topic":"t","metadata":{"a":${"[".repeat(levels)}${"]".repeat(levels)}}}`;
  const answers = [
    await api("POST", `/approvals/${id}`, { approve: true, payload: large }),
    await api("POST", "/files?name=large.txt", large),
    await api("POST", "/messages", nested(200)),
    await api("POST", "/messages", nested(20_000)),
  ];
  expect(answers.map(({ status }) => status)).toEqual([507, 507, 400, 400]);
  expect((await report(run)).status).toBe("waiting");
});
