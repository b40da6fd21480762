import { rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder, writeFiles } from "../testing/folder.ts";
import { eventually, launch, signalbox } from "../testing/process.ts";

function project(files) {
  const cwd = tempFolder({ "signalbox.yaml": "{}", ...files });
  const command = async (...args) => {
    const { status, stdout, stderr } = await signalbox([...args, "--json"], { cwd });
    return { status, ...JSON.parse(stdout || JSON.stringify({ stderr })) };
  };
  const find = async (query) =>
    (await command("knowledge", "search", "a", query)).documents.map(({ content }) => content).sort();
  const database = () => {
    const connection = new Sqlite(join(cwd, ".signalbox/signalbox.db"));
    onTestFinished(() => void connection.close());
    return connection;
  };
  return { cwd, command, find, database };
}

test("ingest goes on past a bad file, and the commands prune, delete and index again", async () => {
  const { cwd, command, find, database } = project({
    "docs/bad.pdf": "No PDF.",
    "docs/cat.md": "A cat.",
    "docs/dog.md": "A dog.",
    "docs/owl.md": "An owl.",
    "docs2/elk.md": "An elk.",
  });
  expect(await command("ingest", "a", "docs", "docs2")).toMatchObject({
    status: 1,
    added: 4,
    failed: [{ file: "docs/bad.pdf", message: expect.stringContaining("does not hold what its extension says") }],
  });
  rmSync(join(cwd, "docs/dog.md"));
  writeFiles(cwd, { "docs/owl.md": "" });
  expect(await command("ingest", "a", "docs", "--prune")).toMatchObject({ unchanged: 1, removed: 1 });
  expect(await command("knowledge", "delete", "a", "docs/cat.md")).toMatchObject({ status: 0, removed: 1 });

  const connection = database();
  connection.exec("delete from knowledge_index");
  expect(await command("knowledge", "reindex")).toMatchObject({ status: 0, items: [{ name: "a", passages: 2 }] });
  expect(await find("cat dog owl elk")).toEqual(["An elk.", "An owl."]);
  expect(await command("knowledge", "delete", "a")).toMatchObject({ status: 0, name: "a" });
  for (const table of ["documents", "passages", "index"])
    expect(connection.prepare(`select * from knowledge_${table}`).all()).toEqual([]);
});

test("a file is deleted by the path that it was ingested by, also when it is gone", async () => {
  const { cwd, command, find } = project({ "cat.md": "A cat.", "dog.md": "A dog.", "owl.md": "An owl." });
  const paths = ["./cat.md", join(cwd, "dog.md")];
  await command("ingest", "a", ...paths, "owl.md");
  rmSync(join(cwd, "cat.md"));
  for (const path of paths) expect(await command("knowledge", "delete", "a", path)).toMatchObject({ removed: 1 });
  expect(await find("cat dog owl")).toEqual(["An owl."]);
});

test("an ingest that is killed in the middle of a document leaves the old one", async () => {
  const { cwd, command, find, database } = project({ "long.txt": "An otter." });
  await command("ingest", "a", "long.txt");
  writeFiles(cwd, { "long.txt": `${"A badger digs. ".repeat(50)}\n\n`.repeat(10_000) });
  const written = database().prepare("select count(*) from knowledge_passages").pluck();
  const ingest = launch(["ingest", "a", "long.txt"], { cwd });
  await eventually(() => expect(written.get()).toBeGreaterThan(1));
  await ingest.kill();
  expect(await find("badger otter")).toEqual(["An otter."]);
});
