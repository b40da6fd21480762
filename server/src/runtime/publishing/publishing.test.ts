import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { flowText } from "../../testing/folder.ts";
import { postOffice, routesFile } from "../../testing/post.ts";
import { eventually } from "../../testing/process.ts";
import { testRuntime } from "../../testing/runtime.ts";
import { listPublished, listVersionsWithFigures } from "./overview.ts";
import { rollBack, unpublish } from "./publish.ts";

/** A flow, its sub-flow and their agent, each of which adds the word to the output. */
const saying = (word, pause = "1ms") => ({
  "agents/say.yaml": `{ kind: wait, with: { for: ${pause} }, description: ${word} }`,
  "flows/main.yaml": flowText("main", [
    { id: "sub", target: "flow", with: { name: "inner" }, next: "end" },
    { id: "end", payload: `${word} {{ payload }}` },
  ]),
  "flows/inner.yaml": flowText("inner", [{ id: "a", target: "say", payload: word }]),
});

const asTool = (name) => flowText("user", [{ id: "use", target: "tool", with: { name: `flow:${name}` } }]);

async function service(files, options) {
  const office = await postOffice(files, options);
  const { runtime, folder, project } = office;
  return {
    ...office,
    publish: (name, rest) => runtime.publications.publish(name, { by: "ada", ...rest }),
    call: async (name, input = {}) =>
      runtime.start(await runtime.publications.forCallers(name), { input, waitMs: 50_000 }),
    differences: async () =>
      (await listPublished(runtime))[0].differences.map(({ type, name, change }) => `${type} ${name} ${change}`),
    async remove(...names) {
      for (const name of names) rmSync(join(folder, name));
      await project.rescan();
    },
  };
}

test("callers, routes and tools keep the published version while its files are edited, broken, renamed and deleted", async () => {
  const { publish, call, ask, run, edit, remove, differences } = await service({
    ...saying("old", "5s"),
    "flows/user.yaml": asTool("main"),
    ...routesFile([{ id: "r", topic: "go", to: "flow:main" }]),
  });
  const heard = async () => [(await call("main")).output, (await ask("go")).reply.payload, (await run("user")).output];
  expect(await heard()).toEqual(Array(3).fill("old old"));
  expect((await call("main")).version).toBeUndefined();
  expect(await publish("main")).toMatchObject({ outcome: "published", version: 1 });
  expect(await publish("main")).toMatchObject({ outcome: "unchanged", version: 1 });
  expect(await differences()).toEqual([]);

  await edit(saying("new", "1s"));
  expect(await differences()).toEqual(["flow main edited", "flow inner edited", "agent say edited"]);
  expect(await run("main")).toMatchObject({ output: "new new", duration_ms: 1000 });
  expect(await call("main")).toMatchObject({ version: 1, duration_ms: 5000 });
  expect(await heard()).toEqual(Array(3).fill("old old"));
  await edit({ "flows/main.yaml": "workflow: main\nsteps: [", "flows/inner.yaml": flowText("other", [{ id: "a" }]) });
  expect(await heard()).toEqual(Array(3).fill("old old"));
  await remove("flows/main.yaml", "flows/inner.yaml", "agents/say.yaml");
  expect(await heard()).toEqual(Array(3).fill("old old"));
  expect(await differences()).toEqual(["flow main deleted", "flow inner deleted", "agent say deleted"]);
});

test("rolling back and unpublishing reach every caller, and each version has its own figures", async () => {
  const { runtime, publish, call, ask, run, edit } = await service({
    ...saying("one", "2s"),
    "flows/user.yaml": asTool("main"),
    ...routesFile([{ id: "r", topic: "go", to: "flow:main" }]),
  });
  const heard = async () => [(await call("main")).output, (await ask("go")).reply.payload, (await call("user")).output];
  await publish("main");
  await publish("user");
  await heard();
  // Only the sub-flow differs, so the two versions have one revision.
  await edit({ "flows/inner.yaml": flowText("inner", [{ id: "a", target: "fail" }]) });
  await publish("main", { note: " worse " });
  expect((await call("main")).status).toBe("failed");
  await run("main");
  expect((await listVersionsWithFigures(runtime, "main", 10)).items).toMatchObject([
    {
      version: 2,
      live: true,
      note: "worse",
      figures: { runs: 1, failed: 1, p50_ms: null, errors: [{ step: "sub", runs: 1 }] },
    },
    { version: 1, live: false, published_by: "ada", figures: { runs: 3, failed: 0, p50_ms: 2000, per_run: null } },
  ]);

  expect(await rollBack(runtime, "main")).toMatchObject({ version: 1, previous: 2 });
  expect(await heard()).toEqual(Array(3).fill("one one"));
  await expect(rollBack(runtime, "main")).rejects.toThrow("no version before 1");
  await expect(rollBack(runtime, "main", 9)).rejects.toThrow("no version 9");
  await edit(saying("mended"));
  await publish("main");
  expect(await rollBack(runtime, "main"), "not to the one that was withdrawn").toMatchObject({
    version: 1,
    previous: 3,
  });
  await edit(saying("three"));
  await unpublish(runtime, "main");
  // The published caller has the copy of its tool that it was published with.
  expect(await heard()).toEqual(["three three", "three three", "one one"]);
  expect(await publish("main")).toMatchObject({ version: 4 });
  expect(await heard()).toEqual(Array(3).fill("three three"));
});

test("a step gets the sub-flow that was pinned with it, and a tool the published one", async () => {
  const both = [
    { id: "step", target: "flow", with: { name: "inner" }, next: "tool" },
    { id: "tool", target: "tool", with: { name: "flow:inner" }, payload: {}, next: "end" },
    { id: "end", payload: "{{ steps.step }} {{ steps.tool }}" },
  ];
  const { publish, run, edit } = await service({ ...saying("old"), "flows/both.yaml": flowText("both", both) });
  await publish("inner");
  await edit(saying("new"));
  expect(await run("both")).toMatchObject({ error: null, output: "new old" });
});

test("a run that is resumed keeps the version of its tool that it began with", async () => {
  const first = await service({ ...saying("old", "20s"), "flows/user.yaml": asTool("main") }, { isPaused: true });
  await first.publish("main");
  await first.edit(saying("new"));
  const { run_id } = await first.start("user");
  await eventually(() => expect(first.runtime.runs.size === 3 && first.runtime.store.journal.isIdle).toBe(true));
  await first.publish("main");
  await first.close();
  const { runtime } = await testRuntime(first.folder);
  expect(await runtime.waitFor(run_id, 50_000)).toMatchObject({ error: null, output: "old old" });
});

test("another process's publication arrives by itself, and starting a run reads nothing for it", async () => {
  const here = await service(saying("old"));
  const there = await service(here.folder);
  const changed = vi.fn();
  here.runtime.publications.events.on("change", changed);
  await there.publish("main");
  await eventually(() => expect(changed).toHaveBeenCalledOnce());

  await here.edit(saying("new"));
  const versions = (await Promise.all([here.publish("main"), there.publish("main")])).map(({ version }) => version);
  await eventually(() => expect(here.runtime.publications.get("main").version).toBe(Math.max(...versions)));
  await here.runtime.publications.close();
  const reads = ["changes", "live", "get"].map((method) => vi.spyOn(here.runtime.publications.stored, method));
  expect((await here.call("main")).output).toBe("new new");
  for (const read of reads) expect(read).not.toHaveBeenCalled();
});

test.each([
  ["does not compile", { "flows/main.yaml": "workflow: main\nsteps: [{ id: a, nxet: b }]" }, /nxet/],
  ["has a broken sub-flow", { "flows/inner.yaml": "workflow: inner\nsteps: [" }, /"inner" does not compile/],
  ["has lost a sub-flow", { "flows/inner.yaml": flowText("other", [{ id: "a" }]) }, /no flow "inner"/],
  ["has tests that cannot be read", { "flows/main.test.yaml": "cases: [" }, /main.test.yaml:1/],
  ["has a broken agent", { "agents/say.yaml": "kind: [" }, /agents\/say.yaml/],
])("a flow that %s is not published", async (_, files, cause) => {
  const { runtime, publish, edit } = await service(saying("old"));
  await edit(files);
  await expect(publish("main")).rejects.toThrow(cause);
  expect(runtime.publications.list()).toEqual([]);
});

test("a flow is published only once its tests pass", async () => {
  const expecting = (output) => ({
    "flows/main.test.yaml": `cases: [{ name: speaks, expect: [{ field: output, equal: ${output} }] }]`,
  });
  const { runtime, publish, edit } = await service({ ...saying("old"), ...expecting("new new") });
  expect(await publish("main")).toMatchObject({ outcome: "tests_failed", tests: { failures: [{ name: "speaks" }] } });
  expect(runtime.publications.list()).toEqual([]);
  await edit(saying("new"));
  expect(await publish("main")).toMatchObject({ outcome: "published", version: 1, tests_passed: 1 });
});

test("an agent that is added later takes nothing over from a published flow", async () => {
  const steps = [
    { id: "any", target: "*", action: "greet", next: "pause" },
    { id: "pause", target: "wait", with: { for: "1s" } },
  ];
  const { publish, call, edit } = await service({
    "flows/f.yaml": flowText("f", steps),
    "agents/b.yaml": "{ kind: wait, with: { for: 1s }, actions: [greet] }",
  });
  await publish("f");
  await edit({ "agents/a.yaml": "{ kind: fail, actions: [greet] }", "agents/wait.yaml": "kind: fail" });
  expect(await call("f")).toMatchObject({ error: null, duration_ms: 2000 });
});

test("a text other than the one that was read is not published", async () => {
  const { project, publish, edit } = await service(saying("old"));
  const { revision } = project.flows.byName.get("main");
  await edit(saying("new"));
  await expect(publish("main", { revision })).rejects.toMatchObject({ code: "conflict" });
});
