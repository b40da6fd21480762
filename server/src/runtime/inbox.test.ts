import { describe, expect, test } from "vitest";
import { flowText, tempFolder } from "../testing/folder.ts";
import { eventually, serve, signalbox } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";

const person = (id, rest = {}) => ({ id, target: "human", with: { prompt: "Send {{ payload.text }}?" }, ...rest });
const FORM = {
  type: "object",
  required: ["score"],
  properties: { score: { type: "integer" }, note: { type: "string", default: "none" } },
};

async function asking(steps, { files = {}, input = { text: "hi" }, ...options } = {}) {
  const harness = await testRuntime({ "flows/f.yaml": flowText("f", steps), ...files }, options);
  const report = await harness.run("f", input);
  const open = async () => (await harness.runtime.store.approvals.list({})).items;
  const answer = async (given, index = 0) => harness.runtime.answer((await open())[index].id, given, 50_000);
  return { ...harness, report, open, answer };
}

describe("a human step", () => {
  test("waits, and its question is in the inbox", async () => {
    const { report, open, runtime } = await asking([person("review")]);
    expect(report).toMatchObject({ status: "waiting", steps: { review: { status: "waiting" } } });
    expect(await open()).toMatchObject([
      { run_id: report.run_id, flow: "f", step: "review", prompt: "Send hi?", payload: { text: "hi" } },
    ]);
    expect((await runtime.store.runs.list({ status: "waiting" })).items).toHaveLength(1);
  });

  test.each([
    ["approved", { approve: true }, { status: "succeeded", output: { text: "hi" } }],
    ["edited", { approve: true, payload: { text: "hello" } }, { status: "succeeded", output: { text: "hello" } }],
    ["edited to null", { approve: true, payload: null }, { status: "succeeded", output: null }],
    ["refused", { approve: false, comment: "Too curt" }, { error: { code: "rejected", message: "Too curt" } }],
  ])("can be %s, once", async (_, given, expected) => {
    const { answer, open, runtime } = await asking([person("review", { retry: 2, fallback: { value: 1 } })]);
    const [{ id }] = await open();
    expect(await answer(given)).toMatchObject(expected);
    expect(await open()).toEqual([]);
    await expect(runtime.answer(id, given)).rejects.toMatchObject({ status: 409 });
  });

  test("keeps its question open while the form is wrong", async () => {
    const { answer } = await asking([{ id: "rate", target: "human", with: { form: FORM } }]);
    await expect(answer({ approve: true, payload: { score: "high" } })).rejects.toThrow(/payload\.score/);
    await expect(answer({ approve: true })).rejects.toThrow(/score/);
    expect((await answer({ approve: true, payload: { score: 4 } })).output).toEqual({ score: 4, note: "none" });
  });

  test("takes only the first of two answers that cross", async () => {
    const { open, runtime } = await asking([person("review")]);
    const [{ id }] = await open();
    const both = await Promise.allSettled(
      [1, 2].map((payload) => runtime.answer(id, { approve: true, payload }, 5000)),
    );
    // On PostgreSQL, either may arrive first.
    const first = both.findIndex(({ status }) => status === "fulfilled");
    expect([both[first], both[1 - first]]).toMatchObject([
      { value: { output: first + 1 } },
      { reason: { status: 409 } },
    ]);
  });

  test("withdraws its question when its timeout passes, or its run is cancelled", async () => {
    const timed = await asking([person("review", { timeout: "2d", fallback: { value: "nobody" } })]);
    await eventually(async () => expect((await timed.runtime.report(timed.report.run_id)).output).toBe("nobody"));
    expect(await timed.open()).toEqual([]);

    const { report, open, runtime } = await asking([person("review")]);
    const [{ id }] = await open();
    expect((await runtime.cancel(report.run_id)).status).toBe("cancelled");
    await expect(runtime.answer(id, { approve: true })).rejects.toThrow("no longer open");
  });

  test("asks once for each item", async () => {
    const { open, answer } = await asking([person("review", { for_each: [{ text: "a" }, { text: "b" }] })]);
    expect((await open()).map(({ prompt }) => prompt)).toEqual(["Send a?", "Send b?"]);
    expect((await answer({ approve: true, payload: "B" }, 1)).status).toBe("waiting");
    expect((await answer({ approve: true, payload: "A" })).output).toEqual(["A", "B"]);
  });

  test("in a sub-flow makes the caller wait, and stops that step's timeout", async () => {
    const { report, open, answer, clock } = await asking(
      [{ id: "call", target: "flow", with: { name: "inner" }, timeout: "1m" }],
      { files: { "flows/inner.yaml": flowText("inner", [person("review")]) } },
    );
    expect(report).toMatchObject({ status: "waiting", steps: { call: { status: "waiting" } } });
    expect(await open()).toMatchObject([{ run_id: report.run_id, flow: "inner", step: "review" }]);
    expect(clock.timers.size).toBe(0);
    expect((await answer({ approve: true })).status).toBe("succeeded");
  });

  test("blanks a secret in the question and in the answer", async () => {
    const files = { ".env": "KEY=hunter2hunter2" };
    const { open, answer } = await asking([person("review")], { files, input: { text: "hunter2hunter2" } });
    expect((await open())[0].prompt).toBe("Send [secret KEY]?");
    expect((await answer({ approve: true, payload: "hunter2hunter2" })).output).toBe("[secret KEY]");
  });
});

const TWO_ARMS = flowText("f", [
  { id: "fork", parallel: ["review", "sibling"] },
  person("review", { next: "join" }),
  { id: "sibling", target: "wait", with: { for: "50ms" }, next: "join" },
  { id: "join", target: "state", with: { key: "k", set: "{{ payload }}" } },
]);

test("one arm waits for a person while its sibling finishes; after a kill and an approval, later steps run once", async () => {
  const folder = tempFolder({ "flows/f.yaml": TWO_ARMS });
  const first = await serve(folder);
  const started = await first.api("POST", "/flows/f/runs", { input: { text: "hi" }, wait: true });
  expect(started).toMatchObject({
    status: 200,
    body: { status: "waiting", steps: { sibling: { status: "succeeded" } } },
  });
  await first.kill();

  const { api } = await serve(folder);
  const { items } = (await api("GET", "/approvals")).body;
  expect(items).toMatchObject([{ run_id: started.body.run_id, step: "review", prompt: "Send hi?" }]);
  expect((await api("POST", `/approvals/${items[0].id}`, { approve: "yes" })).status).toBe(400);
  expect((await api("POST", "/approvals/abc", { approve: true })).status).toBe(404);
  const { body } = await api("POST", `/approvals/${items[0].id}`, { approve: true, payload: "ok", wait: true });
  const once = { status: "succeeded", runs: 1, attempts: 1 };
  expect(body).toMatchObject({ output: { review: "ok" }, steps: { review: once, sibling: once, join: once } });
  expect((await api("POST", `/approvals/${items[0].id}`, { approve: true })).status).toBe(409);
});

test("with no terminal, `run` exits with 3 and leaves the question to a server", async () => {
  const folder = tempFolder({ "flows/f.yaml": TWO_ARMS });
  const { status, stdout } = await signalbox(["run", "flows/f.yaml", "--json", "--input", '{"text":"hi"}'], {
    cwd: folder,
  });
  expect([status, JSON.parse(stdout).status]).toEqual([3, "waiting"]);
  const { api } = await serve(folder);
  const [{ id }] = (await api("GET", "/approvals")).body.items;
  expect((await api("POST", `/approvals/${id}`, { approve: true, wait: true })).body.status).toBe("succeeded");
});
