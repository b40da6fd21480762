import { readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OWNER } from "../../api/caller.ts";
import { appRouter } from "../../api/trpc/router.ts";
import { FlowLibrary } from "../../project/flow-library.ts";
import { writeFiles } from "../../testing/folder.ts";
import { testRuntime } from "../../testing/runtime.ts";
import { surplus } from "./grouping.ts";

const text = (word, name = "f") => `# A comment\nworkflow: ${name}\nsteps:\n  - { id: a, payload: ${word} }\n`;
const MINUTE = 60_000;

async function editing(filesOrFolder = { "flows/f.yaml": text("first") }) {
  const harness = await testRuntime(filesOrFolder, { isPaused: true });
  const { runtime, project, folder, clock } = harness;
  const api = appRouter.createCaller({ runtime, project, flows: new FlowLibrary(project), caller: OWNER });
  await runtime.history.catchUp();
  const base = (name = "f") => project.flows.byName.get(name).revision;
  return {
    ...harness,
    api,
    base,
    save(word, afterMs = 1000) {
      clock.time += afterMs;
      return api.flows.save({ name: "f", text: text(word), base: base() });
    },
    async write(content) {
      writeFiles(folder, { "flows/f.yaml": content });
      await project.rescan();
      await runtime.history.catchUp();
    },
    async entries(name = "f") {
      await project.rescan();
      const edits = await api.history.list({ name });
      const wordOf = async ({ id }) => /payload: (\w+)/.exec(await api.history.text({ id }))?.[1];
      return Promise.all(edits.map(async (edit) => `${await wordOf(edit)} ${edit.source} ${edit.saves}`));
    },
  };
}

test("saves in a row are one entry, until a pause, another source, a publication or a large deletion", async () => {
  const { save, write, entries, runtime } = await editing();
  await save("a1");
  await save("a2");
  await save("b1", 3 * MINUTE);
  await write(text("c1"));
  await save("d1");
  await runtime.publications.publish("f", { by: "" });
  await save("e1");
  await save("d1");
  await write(text("long".repeat(30)));
  await write(text("short"));
  expect(await entries()).toEqual([
    "short disk 1",
    `${"long".repeat(30)} disk 1`,
    "d1 designer 1",
    "c1 disk 1",
    "b1 designer 1",
    "a2 designer 2",
    "first disk 1",
  ]);
});

test("steady work still leaves an entry every ten minutes", async () => {
  const { save, entries } = await editing();
  for (let minute = 1; minute <= 12; minute++) await save(`m${minute}`, MINUTE);
  expect(await entries()).toEqual(["m12 designer 2", "m10 designer 10", "first disk 1"]);
});

test("the history follows a flow through renames and deletion, and a restore loses nothing", async () => {
  const { api, save, entries, folder, base } = await editing();
  await save("second");
  await api.flows.rename({ name: "f", to: "g" });
  renameSync(join(folder, "flows/g.yaml"), join(folder, "flows/moved.yaml"));
  expect(await entries("g")).toEqual(["second designer 2", "first disk 1"]);

  await expect(api.history.restore({ name: "g", text: text("first"), base: "stale" })).rejects.toThrow("has changed");
  await api.history.restore({ name: "g", text: text("first"), base: base("g") });
  expect(readFileSync(join(folder, "flows/moved.yaml"), "utf8")).toBe(text("first", "g"));
  rmSync(join(folder, "flows/moved.yaml"));
  expect(await entries("g")).toEqual(["first restore 1", "second designer 2", "first disk 1"]);
  await api.history.restore({ name: "g", text: text("second"), base: null });
  expect(await entries("g")).toHaveLength(4);
  await api.flows.create({ name: "f", text: text("fresh") });
  expect(await entries("f")).toEqual(["fresh designer 1"]);
});

test("an edit made while no server was up is found, and two servers record one edit once", async () => {
  const first = await editing();
  await first.close();
  writeFiles(first.folder, { "flows/f.yaml": text("away") });
  const [one, other] = await Promise.all([editing(first.folder), editing(first.folder)]);
  await one.save("both");
  expect(await other.entries()).toEqual(["both designer 1", "away disk 1", "first disk 1"]);
});

test("pruning takes nothing from a run or a publication", async () => {
  const { api, runtime, run, save, entries } = await editing();
  await runtime.publications.publish("f", { by: "" });
  await save("ran", 3 * MINUTE);
  const { run_id } = await run("f");
  for (let count = 1; count <= 200; count++) await save(`n${count}`, 3 * MINUTE);
  const kept = await entries();
  expect([kept.length, kept.at(-1)]).toEqual([200, "n1 designer 1"]);
  expect((await api.runs.get({ id: run_id })).text).toBe(text("ran"));
  expect((await api.publications.parts({ name: "f", version: 1 }))[0].text).toBe(text("first"));
});

test("large texts are pruned by size, down to two", () => {
  const sized = (count, megabytes) => Array.from({ length: count }, () => ({ bytes: megabytes * 2 ** 20 }));
  expect([surplus(sized(20, 1)).length, surplus(sized(3, 30)).length]).toEqual([4, 1]);
});
