import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { SqliteDatabase } from "../store/sqlite.ts";
import { tempFolder } from "../testing/folder.ts";
import { outside, signalbox } from "../testing/process.ts";

const serve = (folder, port = "0", env = {}) => signalbox(["serve", "--port", port, "--project", folder], { env });
const refusal = (sentence) => ({ status: 2, stdout: "", stderr: `${sentence}\n` });

test("a busy port gets one sentence", async () => {
  const { port } = new URL((await outside(() => {})).url);
  expect(await serve(tempFolder(), port)).toEqual(refusal(`Port ${port} is in use. Choose another with --port.`));
});

test("a database in another program's transaction gets one sentence", async () => {
  const folder = tempFolder({ ".signalbox/signalbox.db": "" });
  const file = join(folder, ".signalbox", "signalbox.db");
  await (await SqliteDatabase.open(file, { sync: "normal" })).close();
  const other = new Sqlite(file).exec("begin immediate");
  onTestFinished(() => void other.close());
  expect(await serve(folder)).toEqual(
    refusal(`The database ${file} is locked by another program, which must let go of it first.`),
  );
});

test("a project that cannot be written gets one sentence", async () => {
  expect(await serve(tempFolder({ ".signalbox": "a file" }))).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^The folder .* cannot be written: .*\n$/),
  });
});

test("an old Node gets one sentence", async () => {
  const folder = tempFolder({ "old.cjs": 'Object.defineProperty(process.versions, "node", { value: "20.18.3" });' });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, "old.cjs"))}` };
  expect(await serve(folder, "0", env)).toEqual(
    refusal("Signalbox needs Node 20.19 or later, and this is Node 20.18.3."),
  );
});
