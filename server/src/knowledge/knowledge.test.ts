import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { mockServer } from "../network/testing/mock-server.ts";
import { knowledgeQuery } from "../store/knowledge-tables.ts";
import { eventually } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";
import { rebuildIndex } from "./reindex.ts";

const lines = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
const ROWS = [
  { id: "refund", text: "Refunds take five days.", year: 2024, tags: ["money", "faq"] },
  { id: "gym", text: "公司的健身房在三楼，Wi-Fi密码见前台。", year: 2022 },
  { id: "cat", text: "The café keeps a cat.", year: "2025" },
];

async function withKnowledge(files = {}, settings = {}) {
  const steps = [{ id: "s", target: "retrieve", with: { collections: ["a"], query: "{{ input.q }}", ...settings } }];
  const opened = await testRuntime({ "flows/f.yaml": JSON.stringify({ workflow: "f", steps }), ...files });
  const { knowledge, store } = opened.runtime.gateway.services;
  const ingest = (file, text, more = {}) =>
    knowledge.ingest({ collection: "a", file, bytes: Buffer.from(text), ...more });
  const find = async (query, more = {}) =>
    (await knowledge.search({ collections: "a", query, ...more })).documents.map(({ source }) => source);
  await ingest("rows.jsonl", lines(ROWS));
  return { ...opened, knowledge, database: store.database, ingest, find };
}

test("keywords find Chinese, English and a mix, a query is only text, and metadata filters", async () => {
  const { find, run, database } = await withKnowledge({}, { collections: ["a", "gone"] });
  await rebuildIndex(database);
  expect(await find("When is it refunded?")).toEqual(["refund"]);
  for (const query of ["健身", "ＷＩ-ＦＩ在哪"]) expect(await find(query)).toEqual(["gym"]);
  for (const query of ["CAFE", 'NOT "cat', "terms:cat* NEAR(", "cat' & !\\"])
    expect(await find(query)).toEqual(["cat"]);
  for (const query of ["", '"*', "zebra"]) expect(await find(query)).toEqual([]);
  const within = async (filter) => (await find(["refund", "健身房", "cat"], { filter })).sort();
  expect(await within({ year: { gte: 2024 } })).toEqual(["cat", "refund"]);
  expect(await within({ tags: "faq", year: [2024, 2022], team: null })).toEqual(["refund"]);
  expect(await within({ year: { gte: 2024, lt: null } })).toEqual(["cat", "refund"]);
  expect(await within({ price: { gte: null } })).toEqual(["cat", "gym", "refund"]);
  expect(await within({ source: "gym" })).toEqual(["gym"]);
  expect((await run("f", { q: "健身房 password" })).output).toMatchObject({
    documents: [{ source: "gym", score: 1, matched: { keyword: { rank: 1, terms: ["健身房"] } } }],
    failed: [{ source: "gone", code: "not_found" }],
  });
});

test("ingesting again changes only what changed, and a run keeps the passages that it retrieved", async () => {
  const { ingest, find, run, knowledge } = await withKnowledge({
    "agents/reader.ts": "export default { handle: ({ payload }, { passage }) => passage(payload.id) };",
    "flows/read.yaml": "workflow: read\nsteps: [{ id: s, target: reader }]",
  });
  const [{ id }] = (await run("f", { q: "refund" })).output.documents;
  const next = lines([{ id: "refund", text: "Refunds take ten days." }, ROWS[1]]);
  expect(await ingest("rows.jsonl", next)).toMatchObject({ added: 0, updated: 1, unchanged: 1, removed: 1 });
  expect([await find("five cat"), await find("ten")]).toEqual([[], ["refund"]]);
  await expect(ingest("rows.jsonl", "{")).rejects.toMatchObject({ code: "invalid_input" });
  await knowledge.removeDocuments("a", { source: "refund" });
  expect(await find("ten 健身")).toEqual(["gym"]);
  await knowledge.remove("a");
  await knowledge.sweep();
  expect((await run("f", { q: "健身" })).error.message).toContain('There is no collection "a"');
  expect((await run("read", { id })).output.content).toBe("Refunds take five days.");
  expect((await run("read", { id: "nope" })).error.code).toBe("invalid_input");
});

test("an interrupted ingest leaves the old document whole, and its remains are swept up", async () => {
  const { ingest, find, knowledge, database } = await withKnowledge();
  await ingest("long.md", "An otter.");
  const long = Array.from({ length: 60 }, (_, n) => `# Part ${n}\n\n${"A badger digs. ".repeat(50)}`).join("\n\n");
  const onProgress = () => {
    throw new Error("Interrupted");
  };
  await expect(ingest("long.md", long, { onProgress })).rejects.toThrow("Interrupted");
  const stored = async () =>
    (await knowledgeQuery(database).selectFrom("knowledge_passages").select("id").execute()).length;
  expect(await stored()).toBeGreaterThan(4);
  expect([await find("badger"), await find("badger otter")]).toEqual([[], ["long.md"]]);
  const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  await knowledge.sweep().finally(() => later.mockRestore());
  expect(await stored()).toBe(4);
  await ingest("long.md", long);
  expect([await find("otter"), await find("badger", { top_k: 1 })]).toEqual([[], ["long.md"]]);
});

test("vectors find what keywords miss, outlast a quota, are made once, and never mix", async () => {
  const embedded = [];
  const server = await mockServer(({ body }, response) => {
    const { model, input } = JSON.parse(body);
    if (server.requests.length === 1) return response.writeHead(429, { "retry-after-ms": "1" }).end();
    if (input[0] === "q: hang") return;
    if (model === "two" && input[0].startsWith("p: ")) return response.writeHead(401).end();
    embedded.push(...input);
    const data = input.map((text) => ({ embedding: /cat|kitten/.test(text) ? [1, 0] : [0, 1] }));
    response.end(JSON.stringify({ data, usage: { prompt_tokens: 7 } }));
  });
  const model = { type: "embedding", base_url: server.url, query_prefix: "q: ", passage_prefix: "p: " };
  const settings = (name) => JSON.stringify({ models: { e: { ...model, model: name } } });
  const opened = await withKnowledge({ "signalbox.yaml": settings("one") }, { min_similarity: 0.5, timeout: "1s" });
  const { knowledge, ingest, run, spansOf, folder, project } = opened;
  const state = (wanted) =>
    eventually(async () => expect((await knowledge.collections()).items).toMatchObject([wanted]));
  await state({ embedded: 3 });
  await ingest("rows.jsonl", lines([...ROWS.map((row) => ({ ...row, year: 1 })), { id: "new", text: "New." }]));
  await state({ embedded: 4, usage: { input_tokens: 14, usd: null } });
  expect(embedded.slice(3)).toEqual(["p: New."]);

  const report = await run("f", { q: "kitten" });
  expect(report.output).toMatchObject({
    documents: [{ source: "cat", matched: { vector: { score: 1 } } }],
    failed: [],
  });
  expect((await spansOf(report)).find(({ name }) => name === "embeddings one").usage.input_tokens).toBe(7);
  expect((await run("f", { q: "hang" })).output.failed).toMatchObject([{ source: "e", code: "timeout" }]);

  writeFileSync(join(folder, "signalbox.yaml"), settings("two"));
  await project.rescan();
  await state({ embedded: 0, error: expect.stringContaining("401") });
  expect((await run("f", { q: "kitten" })).output).toMatchObject({ documents: [], failed: [{ code: "incomplete" }] });
});
