import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { mockServer } from "../network/testing/mock-server.ts";
import { testApi } from "../testing/api.ts";
import { writeFiles } from "../testing/folder.ts";
import { eventually, TOKEN } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";
import { PostgresIndex } from "./index/postgres-index.ts";
import { SqliteIndex } from "./index/sqlite-index.ts";
import { MAX_FILE_BYTES } from "./reading/formats.ts";

const FLOW = `workflow: f
steps:
  - id: s
    target: retrieve
    with: { collections: [a, b], query: "{{ input.q }}", timeout: "{{ input.timeout }}" }`;

async function twoCollections(settings = {}, prepare = async (_database) => {}) {
  const opened = await testRuntime({ "flows/f.yaml": FLOW, "signalbox.yaml": JSON.stringify(settings) });
  const { knowledge, store } = opened.runtime.gateway.services;
  await prepare(store.database);
  const add = (collection, file, text) => knowledge.ingest({ collection, file, bytes: Buffer.from(text) });
  await add("a", "cat.txt", "A cat sleeps.");
  await add("b", "dog.txt", "A dog barks.");
  return {
    ...opened,
    knowledge,
    add,
    ask: (q, timeout = "30s") => opened.run("f", { q, timeout }),
    embedded: () => Promise.all([knowledge.embed("a"), knowledge.embed("b")]),
  };
}

/** `vectorOf` gives a text's vector, or nothing to refuse the call. */
async function embedding(vectorOf) {
  const { url } = await mockServer(({ body }, response) => {
    const { model, input } = JSON.parse(body);
    const data = input.map((text) => ({ embedding: vectorOf(text, model) }));
    if (data.every((one) => one.embedding)) response.end(JSON.stringify({ data }));
    else response.writeHead(401).end();
  });
  return (model) => ({ models: { e: { type: "embedding", base_url: url, model } } });
}

test("several queries search several collections, and one that fails or hangs is named", async () => {
  const { ask, runtime } = await twoCollections();
  expect((await ask(["cat", "dog"])).output.documents).toMatchObject([{ collection: "a" }, { collection: "b" }]);

  const { prototype } = runtime.store.database.dialect === "sqlite" ? SqliteIndex : PostgresIndex;
  const byKeywords = vi.spyOn(prototype, "byKeywords").mockRejectedValueOnce(new Error("Torn."));
  onTestFinished(() => byKeywords.mockRestore());
  expect((await ask("cat dog")).output).toMatchObject({
    documents: [{ collection: "b" }],
    failed: [{ source: "a", stage: "keyword", code: "failed", message: "Torn." }],
  });
  byKeywords.mockReturnValue(new Promise(() => {}));
  expect((await ask("cat dog", "10ms")).error).toMatchObject({
    code: "timeout",
    message: expect.stringContaining("a: It gave no answer within 10ms. b: It gave no answer within 10ms."),
  });
});

test("search syntax of either database is only text", async () => {
  const { knowledge } = await twoCollections();
  const fts5 = ['"', '""', "AND", "OR", "NOT", "NEAR(x y, 2)", "-terms:", "{terms}:", "^", "*", "+", "(", "\0"];
  const tsquery = ["'", "''", "&", "|", "!", "<->", "<2>", ":*", ":AB", "\\", "$1", "?", "';--", "\ud800", "_"];
  for (const syntax of [...fts5, ...tsquery]) {
    const query = [`${syntax} cat ${syntax}`, `${syntax} zebra`, syntax];
    const found = await knowledge.search({ collections: ["a", "b"], query });
    expect(found, syntax).toMatchObject({ documents: [{ source: "cat.txt" }], failed: [] });
  }
});

test("while a new model's vectors replace the old, each query meets only its own", async () => {
  let isDogRefused = true;
  const settings = await embedding((text, model) => {
    if (model === "one") return /cat/.test(text) ? [1, 0] : [0, 1];
    if (!(isDogRefused && /barks|refused/.test(text))) return /cat|kitten/.test(text) ? [0, 1] : [1, 0];
  });
  const { ask, embedded, knowledge, folder, project } = await twoCollections(settings("one"));
  await embedded();
  writeFiles(folder, { "signalbox.yaml": JSON.stringify(settings("two")) });
  await project.rescan();
  await knowledge.embed("a");
  // The dog's old vector is the query's new one.
  expect((await ask("kitten")).output).toMatchObject({
    documents: [{ source: "cat.txt" }],
    failed: [{ source: "b", code: "incomplete" }],
  });
  expect((await ask("refused dog")).output).toMatchObject({
    documents: [{ source: "dog.txt" }],
    failed: [{ source: "e", stage: "embedding", code: "failed" }, { code: "incomplete" }],
  });
  isDogRefused = false;
  await eventually(embedded);
  expect((await ask("puppy")).output).toMatchObject({ documents: [{ source: "dog.txt" }, {}], failed: [] });
});

test("of a document that changed, only the changed passage is embedded again", async () => {
  const texts = [];
  const settings = await embedding((text) => texts.push(text) && [1, 0]);
  const { add, embedded } = await twoCollections(settings("one"));
  await add("a", "two.md", "## One\n\nFirst.\n\n## Two\n\nSecond.");
  await embedded();
  texts.length = 0;
  await add("a", "two.md", "## One\n\nFirst.\n\n## Two\n\nChanged.");
  await embedded();
  expect(texts).toEqual(["Two\nChanged."]);
});

test.runIf(process.env.SIGNALBOX_TEST_DATABASE_URL)("without pgvector, PostgreSQL finds by keywords", async () => {
  const settings = await embedding(() => [1, 0]);
  const { ask, embedded } = await twoCollections(settings("one"), async ({ query }) => {
    const { rows } = await sql`select 1 from pg_available_extensions where name = 'vector'`.execute(query);
    // Where the server has the extension, a type of its name keeps it from being made.
    if (rows.length > 0) await sql`create type vector as enum ()`.execute(query);
  });
  await embedded();
  const lacking = { stage: "vector", code: "failed", message: expect.stringContaining("lacks the pgvector") };
  expect((await ask("cat")).output).toMatchObject({ documents: [{ source: "cat.txt" }], failed: [lacking, lacking] });
});

test("an upload past the limit is refused before it is sent", async () => {
  const { local, owner } = await testApi({});
  const headers = { authorization: `Bearer ${TOKEN}`, "content-length": MAX_FILE_BYTES + 1 };
  const upload = request(`${local}/api/v1/collections/a/files?name=a.txt`, { method: "POST", headers });
  upload.write("The start");
  const [response] = await once(upload, "response");
  expect([response.statusCode, (await json(response)).error.message]).toEqual([
    413,
    "The body is larger than 100 MiB.",
  ]);
  upload.destroy();
  expect((await owner.api("GET", "/collections")).body.items).toEqual([]);
});
