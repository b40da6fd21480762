import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { modelAt, rawModel } from "../models/testing/model-server.ts";
import { Project } from "../project/project.ts";
import { openDatabase } from "../runtime/open-database.ts";
import { migrate, SCHEMA } from "../store/migrations/migrate.ts";
import { flowText, tempFolder } from "../testing/folder.ts";
import { databaseUrlOf } from "../testing/postgres.ts";
import { serve, signalbox, TOKEN } from "../testing/process.ts";
import { backUp } from "./back-up.ts";
import { catalogueOf, LEFT_OUT, schemaOf, tablesIn } from "./catalogue.ts";
import { placeOf } from "./place.ts";
import { restore } from "./restore.ts";

const newFile = () => join(tempFolder(), "signalbox.backup");
const linesOf = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split("\n");

/** A database under test: PostgreSQL under `npm run test:cluster`, unless it is to be SQLite. */
async function site({ isSqlite = false } = {}) {
  const folder = tempFolder();
  const url = isSqlite ? "" : (databaseUrlOf(folder) ?? "");
  const project = await Project.open(folder, { runsCode: false });
  const place = placeOf(project, url);
  const using = async (work) => {
    const database = await openDatabase(project, url);
    return work(database).finally(() => database.close());
  };
  const insert = (table, rows) => using(({ query }) => query.insertInto(table).values(rows).execute());
  /** All that it holds, whatever the order of its rows. */
  const dump = async () => {
    const file = newFile();
    await backUp(place, file);
    return linesOf(file).slice(1).sort();
  };
  return { folder, place, using, insert, dump };
}

async function backupWith(rows) {
  const [source, file] = [await site({ isSqlite: true }), newFile()];
  await source.insert("state_values", rows);
  await backUp(source.place, file);
  return file;
}

describe("a backup (short)", () => {
  test("moves a serving project: its runs go on, with its knowledge, publications, keys and files", async () => {
    const embedder = await rawModel(({ json, body }) =>
      json({ data: body.input.map((text) => ({ embedding: /refund|money/i.test(text) ? [1, 0] : [0, 1] })) }),
    );
    const settings = {
      "signalbox.yaml": JSON.stringify({ models: { vectors: modelAt(embedder, { type: "embedding" }) } }),
    };
    const steps = [
      { id: "review", target: "human", with: { prompt: "Send it?" }, next: "send" },
      { id: "send", payload: { long: "{{ input.long }}", doc: "{{ input.doc }}" } },
    ];
    const from = tempFolder({
      ...settings,
      "flows/ask.yaml": flowText("ask", steps),
      "flows/hold.yaml": flowText("hold", [{ id: "held", target: "hold" }]),
      "agents/hold.ts": "export default { handle: () => new Promise(() => {}) };",
      "refunds.md": "Refunds take five days.",
      "parcels.md": "Parcels leave on Mondays.",
    });
    const old = await serve(from);
    const { body: doc } = await old.api("POST", "/files?name=a.bin", Buffer.from([0, 255, 10, 13]));
    const { body: made } = await old.api("POST", "/keys", { name: "shop", scopes: ["run"] });
    await old.api("POST", "/flows/ask/publish", {});
    const input = { doc, long: "退款\0\u2028\n".repeat(5000) };
    const [waiting, inFlight] = [await old.start("ask", input, true), await old.start("hold")];
    expect(waiting.status).toBe("waiting");
    expect(await signalbox(["ingest", "help", "refunds.md", "parcels.md"], { cwd: from })).toMatchObject({ status: 0 });

    const file = newFile();
    const backedUp = await signalbox(["backup", file, "--json"], { cwd: from });
    expect(JSON.parse(backedUp.stdout)).toMatchObject({ schema: SCHEMA, rows: { runs: 2, knowledge_vectors: 2 } });
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await expect(restore(placeOf(await Project.open(from, {}), ""), file, { replace: true })).rejects.toThrow(
      "Another process is using",
    );
    await old.kill();

    // The flows' files stay behind, so all that follows comes from the backup.
    const to = tempFolder({ ...settings, "agents/hold.ts": 'export default { handle: () => "let go" };' });
    const env = { SIGNALBOX_DATABASE_URL: databaseUrlOf(to) };
    expect(await signalbox(["restore", file], { cwd: to, env })).toMatchObject({ status: 0, stderr: "" });
    const { api, local, finished } = await serve(to, env);
    expect(await finished(inFlight)).toMatchObject({ status: "succeeded", output: "let go" });
    const [approval] = (await api("GET", "/approvals")).body.items;
    const { body: answered } = await api("POST", `/approvals/${approval.id}`, { approve: true, wait: true });
    expect(answered).toMatchObject({ run_id: waiting.run_id, status: "succeeded", output: input });
    const download = await fetch(`${local}/api/v1/payloads/${doc.$file}`, {
      headers: { authorization: `Bearer ${TOKEN}` },
    });
    expect([...new Uint8Array(await download.arrayBuffer())]).toEqual([0, 255, 10, 13]);
    const called = await api("POST", "/flows/ask/runs", { input, wait: true }, { authorization: `Bearer ${made.key}` });
    expect(called.body).toMatchObject({ status: "waiting", version: 1, caller: "shop" });

    const search = async (query) => (await api("POST", "/search", { collections: ["help"], query })).body;
    expect((await search("Mondays")).documents[0]).toMatchObject({ source: "parcels.md", matched: { keyword: {} } });
    const { documents, failed } = await search("money back");
    if (failed[0]?.message.includes("lacks the pgvector"))
      console.warn("Vectors were not searched: pgvector is missing.");
    else expect(documents[0]).toMatchObject({ source: "refunds.md", matched: { vector: {} } });
  });

  test("keeps every column of every table, there and back", async () => {
    const [source, middle, back] = [await site({ isSqlite: true }), await site(), await site({ isSqlite: true })];
    const catalogue = await catalogueOf(SCHEMA);
    const sampleOf = ({ name, type }, row) =>
      ({
        text: `${name} ${row} \0\uffff0\u2028\r\n"\\ 😀`,
        integer: row + 1,
        bigint: 2 ** 53 - 1 - row,
        blob: Buffer.alloc(row * 4, 10),
        "double precision": [0.1 + 0.2, -Infinity, 1e-300][row % 3],
      })[type];
    for (const [table, columns] of catalogue)
      await source.insert(
        table,
        Array.from({ length: table === "journal" ? 450 : 2 }, (_, row) =>
          Object.fromEntries(columns.map((column) => [column.name, sampleOf(column, row)])),
        ),
      );
    for (const [from, to] of [
      [source, middle],
      [middle, back],
    ]) {
      const file = newFile();
      expect(await backUp(from.place, file).then(() => restore(to.place, file))).toMatchObject({
        rows: { journal: 450 },
      });
    }
    const everything = (each) =>
      each.using(({ query }) =>
        Promise.all(
          [...catalogue.keys()].map(async (table) => new Set(await query.selectFrom(table).selectAll().execute())),
        ),
      );
    expect(await everything(back)).toEqual(await everything(source));
    const tables = await middle.using(tablesIn);
    expect(tables.filter((table) => !LEFT_OUT.test(table))).toEqual([...catalogue.keys()]);
  });

  test("is of one moment, while others go on writing", async () => {
    const { place, insert, using } = await site();
    await insert("state_values", { key: "before", value: "1" });
    const file = newFile();
    const writing = {
      ...place,
      async open(purpose) {
        const session = await place.open(purpose);
        const rows = session.rows.bind(session);
        session.rows = async function* (select) {
          if (select.sql.endsWith('"journal"')) await insert("state_values", { key: "meanwhile", value: "2" });
          yield* rows(select);
        };
        return session;
      },
    };
    expect((await backUp(writing, file)).rows.state_values).toBe(1);
    expect(await using(({ query }) => query.selectFrom("state_values").selectAll().execute())).toHaveLength(2);
  });

  test("of an older schema leaves that database as it is, and is migrated when it is restored", async () => {
    const [old, target, file] = [await site({ isSqlite: true }), await site(), newFile()];
    const session = await old.place.open("replace");
    await migrate(session, 1);
    const run = { id: "r", trace_id: "t", flow: "f", revision: "", status: "failed", input_preview: "", words: "" };
    await session.query
      .insertInto("runs")
      .values({ ...run, started_at: 1.4, cancel_requested: 0 })
      .execute();
    await session.commit().then(() => session.close());
    for (const replace of [false, true]) expect((await backUp(old.place, file, { replace })).schema).toBe(1);
    await restore(target.place, file);
    const restored = await target.place.open("read");
    expect(await schemaOf(restored)).toBe(SCHEMA);
    expect(await restored.query.selectFrom("runs").selectAll().execute()).toMatchObject([
      { ...run, started_at: 1, caller: "", version: null },
    ]);
    await restored.close();
  });

  test("takes the place of no other file, and leaves none behind when it fails", async () => {
    const { place, insert } = await site();
    const folder = tempFolder({ "notes.txt": "mine", empty: "" });
    const to = (name, options?) => backUp(place, join(folder, name), options);
    await expect(to("a")).rejects.toThrow("There is nothing to back up");
    await insert("state_values", { key: "k", value: "1" });
    await expect(to("notes.txt", { replace: true })).rejects.toThrow("is there already, and is not a backup");
    await expect(to("missing/a")).rejects.toThrow("no such file or directory");
    await expect(to("a", { signal: AbortSignal.abort() })).rejects.toThrow("No backup was made");
    await to("empty");
    await expect(to("empty")).rejects.toThrow("add --replace");
    expect(readdirSync(folder).sort()).toEqual(["empty", "notes.txt"]);
  });
});

describe("a restore (short)", () => {
  test("refuses a database that is in use or has data, and replaces only Signalbox's tables", async () => {
    const file = await backupWith({ key: "restored", value: "1" });
    const { place, insert, using, dump } = await site();
    await insert("revisions", { hash: "lost", text: "" });
    await using(async ({ query }) => {
      await sql`create table theirs as select 1 as kept`.execute(query);
      await expect(restore(place, file, { replace: true })).rejects.toThrow("Another process is using");
    });
    await expect(restore(place, file)).rejects.toThrow("Add --replace");
    await restore(place, file, { replace: true });
    expect(await dump()).toEqual(linesOf(file).slice(1).sort());
    expect(await using(({ query }) => query.selectFrom("theirs").selectAll().execute())).toEqual([{ kept: 1 }]);

    await insert("migrations", { version: SCHEMA + 1 });
    await expect(restore(place, file, { replace: true })).rejects.toThrow("from a later release");
  });

  test("of a bad file names the cause, and changes nothing", async () => {
    const good = await backupWith([1, 2].map((number) => ({ key: `key ${number}`, value: "1" })));
    const [bytes, text] = [readFileSync(good), `${linesOf(good).join("\n")}\n`];
    const edited = (from, to) => gzipSync(text.replace(from, to));
    const { place, insert, dump, folder } = await site();
    await insert("revisions", { hash: "kept", text: "" });
    const before = await dump();
    for (const [content, cause] of [
      ["", "is not a backup"],
      ["workflow: f\n", "is not a backup"],
      [text, "A backup stays gzipped"],
      [gzipSync(Buffer.alloc(1_000_000)), "is not a backup"],
      [gzipSync('{"other":1}\n'), "is not a backup"],
      [bytes.subarray(0, -100), "is damaged"],
      [bytes.subarray(0, -1), "is damaged"],
      [Buffer.concat([bytes.subarray(0, -8), Buffer.alloc(8)]), "is damaged"],
      [Buffer.concat([bytes, bytes]), "is out of place"],
      [edited(/.*\n$/, ""), "its last line is missing"],
      [edited('["key 1","1"]\n', ""), "it has 1 rows of 2"],
      [edited(/.*"table":"journal".*\n/, ""), "tables of"],
      [edited('"journal"', '"theirs"'), "a table or a column that its schema lacks"],
      [edited('["key 1"', "[key"), "is not JSON"],
      [edited("key 2", "key 1"), "in the table state_values"],
      [edited(`"schema":${SCHEMA}`, `"schema":${SCHEMA + 1}`), "is from a later release"],
      [edited('"signalbox_backup":1', '"signalbox_backup":2'), "is from a later release"],
    ]) {
      writeFileSync(good, content);
      await expect(restore(place, good, { replace: true })).rejects.toThrow(cause);
    }
    await expect(restore(place, `${good}.gone`)).rejects.toThrow("There is no file");
    await expect(restore(place, folder)).rejects.toThrow("cannot be read");
    expect(await dump()).toEqual(before);

    // As an editor may save it.
    for (const content of [text.trimEnd(), `${text.replaceAll("\n", "\r\n")}\r\n`]) {
      writeFileSync(good, gzipSync(content));
      expect((await restore(place, good, { replace: true })).rows).toMatchObject({ state_values: 2, revisions: 0 });
    }
  });
});
