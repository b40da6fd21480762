import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { modelAt, rawModel } from "../../models/testing/model-server.ts";
import { testedProject } from "../../testing/flow-tests.ts";
import { flowText, tempFolder, writeFiles } from "../../testing/folder.ts";

const testsIn = (folder) => readFileSync(`${folder}/flows/f.test.yaml`, "utf8");

test("a saved run needs no model, holds no secret, and fails once the flow changes", async () => {
  const braces = "{{ a }} {% b %} {{{ c }}} {% endraw %}";
  const model = await rawModel(({ count, say, refuse }) =>
    count === 1 ? refuse(503, "Busy") : say(`${count} ${braces}`),
  );
  const steps = (ending) => [
    { id: "each", target: "flow", with: { name: "g" }, for_each: { items: [1, 2], concurrency: 1 }, next: "sign" },
    { id: "sign", target: "human", with: { prompt: "Sign?" }, next: "end", on_error: "each" },
    { id: "end", target: "code", with: { source: `return [payload, steps.each, input.key, ${ending}];` } },
  ];
  const { api, runtime, run, folder, project, problems } = await testedProject({
    "signalbox.yaml": JSON.stringify({ models: { m: modelAt(model) } }),
    "flows/f.yaml": flowText("f", steps(1)),
    "flows/f.test.yaml": "# Mine\n",
    "flows/g.yaml": flowText("g", [{ id: "ask", target: "llm", with: { prompt: "Hi" }, retry: 1 }]),
  });
  const { run_id } = await run("f", { key: "hunter2{{secret" });
  for (const answer of [
    { approve: false, comment: "Again." },
    { approve: true, payload: "edited" },
  ]) {
    const [{ id }] = (await runtime.store.approvals.list({ run_id, limit: 1 })).items;
    await runtime.answer(id, answer, 50_000);
  }
  writeFiles(folder, { "signalbox.yaml": "", ".env": "KEY=hunter2{{secret" });
  expect(await api.tests.saveRun({ run: run_id, name: "twice {{ round" })).toMatchObject({ problems: [], line: 3 });
  expect(testsIn(folder)).toMatch(/^# Mine\n/);
  expect(testsIn(folder)).not.toMatch(/hunter2|step: end/);
  expect([await problems(), model.calls.length]).toEqual([[], 5]);
  writeFiles(folder, { "flows/f.yaml": flowText("f", steps(2)) });
  await project.rescan();
  expect(await problems()).toEqual(["twice {{ round: output is not as expected."]);
});

test("runs that raced, failed, were cancelled, drilled, pinned or left to chance are saved as they went", async () => {
  const { api, runtime, settled, folder, results } = await testedProject({
    "flows/f.yaml": flowText("f", [
      { id: "fork", parallel: ["quick", "never"] },
      { id: "quick", target: "echo", retry: 1, timeout: "1s", next: "meet" },
      { id: "never", target: "wait", with: { for: "1d" }, next: "meet" },
      { id: "meet", join: "any", next: "luck" },
      {
        id: "luck",
        target: "code",
        with: { source: "if (input.bad) throw 1; return [payload, Math.random()];" },
        next: "sign",
      },
      { id: "sign", target: "human", with: { prompt: "Sign?" }, condition: { field: "input.ask", exists: true } },
    ]),
    "agents/echo.ts": "export default { handle: () => 'echo' };",
  });
  const starts = {
    plain: {},
    failed: { input: { bad: true } },
    waiting: { input: { ask: true } },
    cancelled: { input: { ask: true } },
    hung: { drills: [{ step: "quick", hang: true }] },
    late: { drills: [{ step: "quick", late: "2s", attempt: 1 }] },
    pinned: { pins: { quick: "pin", meet: 5 } },
  };
  for (const [name, start] of Object.entries(starts)) {
    const { run_id } = await settled(api.debug.start({ flow: "f", ...start }));
    if (name === "cancelled") await runtime.cancel(run_id);
    expect((await api.tests.saveRun({ run: run_id, name })).problems, name).toEqual([]);
    await expect(api.tests.saveRun({ run: run_id, name })).rejects.toThrow("There is already a case");
  }
  expect(await results()).toMatchObject({ passed: 7, failed: 0 });
  const { revision, text } = await api.tests.get({ flow: "f" });
  await api.tests.save({ flow: "f", text: `${text}# More\n`, base: revision });
  await expect(api.tests.save({ flow: "f", text, base: revision })).rejects.toThrow("has changed");
  expect(testsIn(folder)).toContain("# More");
});

test("a sub-flow's run is saved among that flow's tests", async () => {
  const folder = tempFolder();
  cpSync("examples/flows", `${folder}/flows`, { recursive: true });
  cpSync("examples/rows", `${folder}/rows`, { recursive: true });
  cpSync("examples/signalbox.yaml", `${folder}/signalbox.yaml`);
  const { api, run, eventsOf } = await testedProject(folder);
  const report = await run("price_basket", { lines: [{ item: "piano" }] });
  const inner = (await eventsOf(report)).find(({ type, parent }) => type === "run_started" && parent);
  expect(await api.tests.saveRun({ run: inner.run, name: "piano" })).toMatchObject({
    file: "flows/price_item.test.yaml",
    problems: [],
  });
});
