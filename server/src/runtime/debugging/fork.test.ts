import { describe, expect, test } from "vitest";
import { counted, debugging } from "../../testing/debugging.ts";
import { flowText } from "../../testing/folder.ts";

const chain = (changes = {}) =>
  ["a", "b", "c", "d"].map((id, index, ids) => counted(id, { next: ids[index + 1], ...changes[id] }));

async function ran(steps, { input = "", ...options } = {}) {
  const harness = await debugging(steps, options);
  const first = await harness.run("f", input);
  const spans = await harness.spansOf(first);
  harness.called();
  const spanOf = (name, nth = 0) => spans.filter((span) => span.name === name)[nth].span_id;
  async function fork(name, { nth, ...rest } = {}) {
    const point = { run: first.run_id, span: spanOf(name, nth), part: "request", ...rest };
    const plan = await harness.debug.planFork(point);
    const report = await harness.settled(harness.debug.fork(point));
    const rerun = Object.fromEntries(plan.rerun.map(({ step, cause }) => [step, cause]));
    return { ...report, reused: plan.reused, rerun, calls: harness.called() };
  }
  return { ...harness, first, fork, spanOf };
}

describe("a fork", () => {
  test("from a failed step that has been mended calls no earlier step, and keeps the first run", async () => {
    const { first, fork, edit, runtime } = await ran(chain({ c: { payload: "bad" } }));
    await edit(chain());
    expect(await fork("c")).toMatchObject({
      output: "abcd",
      calls: ["c", "d"],
      reused: ["a", "b"],
      rerun: { c: "forked" },
    });
    expect(await runtime.report(first.run_id)).toMatchObject({ status: "failed", error: { step: "c" } });
  });

  test.each([
    ["a request", "b", { payload: "X" }, "Xbcd", ["b", "c", "d"]],
    ["a reply", "b", { part: "reply", payload: "X" }, "Xcd", ["c", "d"]],
    ["a reply as it was", "b", { part: "reply" }, "abcd", ["c", "d"]],
    ["the run's input", "f", { payload: "X" }, "Xabcd", ["a", "b", "c", "d"]],
  ])("takes %s", async (_, name, point, output, calls) => {
    expect(await (await ran(chain())).fork(name, point)).toMatchObject({ output, calls });
  });

  test("reruns an earlier step that the edit has changed, and says so, but not for a new label or timeout", async () => {
    const { fork, edit } = await ran(chain());
    await edit(chain({ a: { name: "First", timeout: "1s" }, b: { with: { name: "b", add: "B" } } }));
    const rerun = { b: "changed", c: "after", d: "after" };
    expect(await fork("d")).toMatchObject({ output: "aBcd", calls: ["b", "c", "d"], reused: ["a"], rerun });
  });

  test("from a reply as it was reuses that reply, unless its step has been mended since", async () => {
    const { fork, edit } = await ran(chain());
    const unchanged = await fork("b", { part: "reply" });
    expect([unchanged.reused, unchanged.marks]).toEqual([["a", "b"], undefined]);
    await edit(chain({ b: { with: { name: "b", add: "B" } } }));
    expect(await fork("b", { part: "reply" })).toMatchObject({
      output: "aBcd",
      reused: ["a"],
      rerun: { b: "changed" },
    });
    const typed = await fork("c", { part: "reply", payload: "X" });
    expect([typed.calls, typed.rerun]).toEqual([["b", "d"], { b: "changed", d: "after" }]);
  });

  test("of a fork does not pass off a typed or a pinned output as a real one", async () => {
    const { fork, debug, settled, spansOf } = await ran(chain());
    const pins = { c: "P" };
    const typed = await fork("b", { part: "reply", payload: "X", pins });
    const span = (await spansOf(typed)).find(({ name }) => name === "d").span_id;
    const again = await settled(debug.fork({ run: typed.run_id, span, part: "request", pins }));
    const supplied = (await spansOf(again)).flatMap((each) => each.supplied ?? []);
    expect([again.output, supplied]).toEqual(["Pd", ["reused", "edited", "pinned"]]);
  });

  test("from an item's reply as it was calls no item", async () => {
    const each = counted("e", { for_each: { items: "{{ input }}" } });
    const { fork } = await ran([each], { input: ["x", "y"] });
    expect(await fork("e[1]", { part: "reply" })).toMatchObject({ output: ["xe", "ye"], calls: [] });
  });

  test("reruns what follows a step that was put in", async () => {
    const { fork, edit } = await ran(chain());
    await edit([...chain({ b: { next: "x" } }), counted("x", { next: "c" })]);
    expect(await fork("d")).toMatchObject({
      output: "abxcd",
      calls: ["x", "c", "d"],
      reused: ["a", "b"],
      rerun: { c: "after" },
    });
  });

  test("sees a change in an agent, a sub-flow or a var that a step uses", async () => {
    const inner = (add) => flowText("inner", [{ id: "i", target: "counting", with: { name: "i", add } }]);
    const version = (mark) => ({
      "signalbox.yaml": `vars: { mark: "${mark}" }`,
      "agents/say.yaml": `{ kind: code, with: { source: "return '${mark}'" } }`,
      "flows/inner.yaml": inner(mark),
    });
    const steps = [
      { id: "fork", parallel: ["agent", "sub", "var", "same"] },
      { id: "agent", target: "say", next: "join" },
      { id: "sub", target: "flow", with: { name: "inner" }, next: "join" },
      { id: "var", payload: "{{ vars.mark }}", next: "join" },
      counted("same", { next: "join" }),
      { id: "join" },
    ];
    const { fork, edit } = await ran(steps, { files: version("old") });
    expect((await fork("join")).calls).toEqual([]);
    await edit(version("newer"));
    expect(await fork("join")).toMatchObject({
      output: { agent: "newer", sub: "newer", var: "newer", same: "same" },
      calls: ["i"],
    });
  });

  test("tests a mended branch on the reused output", async () => {
    const steps = (wanted) => [
      counted("a", { branch: [{ when: { field: "payload", equal: wanted }, next: "right" }, { else: "wrong" }] }),
      counted("right"),
      counted("wrong"),
    ];
    const { fork, edit } = await ran(steps("A"));
    await edit(steps("a"));
    expect(await fork("wrong")).toMatchObject({ output: "aright", calls: ["right"] });
  });

  test("in a loop reuses the earlier passes", async () => {
    const { fork } = await ran([
      counted("a", { branch: [{ when: { field: "pass", lt: 4 }, next: "a" }, { else: "$end" }] }),
    ]);
    expect(await fork("a", { nth: 2, payload: "X" })).toMatchObject({ output: "Xaa", calls: ["a", "a"] });
  });

  test("from an item reuses the others, and from elsewhere the items that had finished", async () => {
    const each = counted("e", { for_each: { items: "{{ input }}", concurrency: 1 } });
    const { fork } = await ran([each], { input: ["x", "y", "bad", "z"] });
    expect(await fork("e[2]", { payload: "good" })).toMatchObject({
      output: ["xe", "ye", "goode", "ze"],
      calls: ["e", "e"],
    });
  });

  test("neither calls the loser of an earlier race again, nor a step whose failure was caught", async () => {
    const { fork } = await ran([
      { id: "fork", parallel: ["quick", "slow"] },
      counted("quick", { payload: "bad", next: "join", on_error: "rescue" }),
      { id: "rescue", payload: "rescued", next: "join" },
      { id: "slow", target: "human", next: "join" },
      { id: "join", join: "any", next: "last" },
      counted("last", { payload: "{{ payload.rescue }} " }),
    ]);
    const forked = await fork("last");
    expect(forked).toMatchObject({ output: "rescued last", calls: ["last"], steps: { slow: { attempts: 0 } } });
    expect(forked.rerun).toEqual({ last: "forked" });
  });

  test("goes on after a restart with what it was given", async () => {
    const steps = [counted("a", { next: "ask" }), { id: "ask", target: "human", next: "b" }, counted("b")];
    const { debug, first, spanOf, settled, close, folder, runtime } = await ran(steps);
    await runtime.cancel(first.run_id);
    const forked = await settled(
      debug.fork({ run: first.run_id, span: spanOf("ask"), part: "request", pins: { b: "pin" } }),
    );
    await close();
    const later = await debugging(folder);
    const [{ id }] = (await later.runtime.store.approvals.list({ run_id: forked.run_id })).items;
    expect([(await later.runtime.answer(id, { approve: true }, 50_000)).output, later.called()]).toEqual(["pin", []]);
  });
});

test("one step runs alone, on a past input or a given one", async () => {
  const reads = { c: { payload: "{{ payload }} after {{ steps.a }} " } };
  const { debug, first, settled, called, edit } = await ran(chain(reads));
  const alone = (step, rest = {}) => settled(debug.runAlone({ flow: "f", step, run: first.run_id, ...rest }));
  expect(await alone("c")).toMatchObject({ output: "ab after a c", steps: { a: { runs: 0 }, d: { runs: 0 } } });
  expect((await alone("c", { payload: "X" })).output).toBe("X after a c");
  expect((await alone("a")).output).toBe("a");
  expect((await alone("b", { payload: "bad" })).error).toMatchObject({ step: "b", message: "It is bad." });
  expect(called()).toEqual(["c", "c", "a", "b"]);

  const { run_id: run } = await alone("c", { payload: "X" });
  expect((await alone("c", { run })).output).toBe("X after a c");
  expect((await alone("d", { run })).output).toBe("X after a cd");
  expect(await debug.pastInput({ flow: "f", step: "b", run })).toEqual({ payload: "a" });
  expect(await debug.pastInput({ flow: "f", step: "b" })).toEqual({ payload: undefined });
  expect(await debug.pastOutput({ step: "c", run })).toEqual({ output: "X after a c" });
  expect(await debug.pastOutput({ step: "d", run })).toEqual({ output: undefined });

  await edit([...chain({ d: { next: "added" } }), counted("added")]);
  expect((await alone("added")).output).toBe("ab after a cdadded");
  await expect(alone("b", { run: undefined })).rejects.toThrow("Run the flow first");
});
