import { expect, test } from "vitest";
import { aimock, modelAt, rawModel, withModels } from "../../models/testing/model-server.ts";

const DOCUMENTS = ["Parcels take five days.", "Returns are free for 30 days.", "Lamps last two years."].map(
  (content, at) => ({ id: `id-${at}`, content, source: "shop.md", heading: `Part ${at}`, score: 1 - at / 10 }),
);
const FOUND = { query: ["returns", "退货"], documents: DOCUMENTS, failed: [] };
const ids = ({ output }) => output.documents.map(({ id }) => id);
const reranking = (server, step = {}, flow = {}) =>
  withModels(
    { ranker: modelAt(server, { type: "rerank", price: { input: 1, output: 0 } }) },
    [{ id: "rank", target: "rerank", ...step }],
    { flow },
  );
const results = (...scores) =>
  scores
    .map((relevance_score, index) => ({ index, relevance_score }))
    .sort((one, other) => other.relevance_score - one.relevance_score);

test("with no settings, rerank takes what retrieve gives, and records where each passage was", async () => {
  const server = await rawModel(({ json }) => json({ results: results(-4, 7.5, 0), usage: { total_tokens: 40 } }));
  const { go, spansOf } = await reranking(server);
  const report = await go(FOUND);
  expect(server.calls).toMatchObject([
    { url: "/v1/rerank", body: { model: "test-model", query: "returns\n退货", top_n: 3 } },
  ]);
  expect(server.calls[0].body.documents[0]).toBe("Part 0\nParcels take five days.");
  expect(ids(report)).toEqual(["id-1", "id-2", "id-0"]);
  expect(report.output).toMatchObject({ query: FOUND.query, failed: [], dropped: [] });
  expect(report.output.documents[0]).toEqual({ ...DOCUMENTS[1], score: 7.5, retrieved: { rank: 2, score: 0.9 } });
  expect((await spansOf(report))[0].usage).toMatchObject({ input_tokens: 40, usd: 0.00004 });

  expect(ids(await go({ ...FOUND, documents: [] }))).toEqual([]);
  expect((await go({ documents: DOCUMENTS })).error.message).toContain("Set with.query");
  expect((await go({ query: "a" })).error.message).toContain("Set with.documents");
  expect(server.calls).toHaveLength(1);
});

test("only the candidates go to the model, and those that it loses are listed", async () => {
  const server = await rawModel(({ json }) => json({ results: results(0.1, 0.9), meta: {} }));
  const { go } = await reranking(server, { with: { candidates: 2, min_score: 0.5 } });
  const report = await go(FOUND);
  expect(server.calls[0].body.documents).toHaveLength(2);
  expect(ids(report)).toEqual(["id-1"]);
  expect(report.output.dropped).toMatchObject([{ id: "id-0", score: 0.1, retrieved: { rank: 1 } }]);
});

test.each([
  ["is down", ({ refuse }) => refuse(503, "Loading"), 2, "Loading"],
  ["leaves a passage out", ({ json }) => json({ results: results(1, 2) }), 1, "a score for each passage"],
  ["is no rerank model", ({ say }) => say("Hello"), 1, "is a rerank model"],
  ["has too small a batch", ({ refuse }) => refuse(500, "input is too large to process"), 1, "too long"],
])("if the endpoint %s, the fallback keeps the order of retrieval, marked degraded", async (_, answer, calls, why) => {
  const server = await rawModel(answer);
  const { go, spansOf } = await reranking(server, { retry: 1, fallback: { value: "{{ payload }}" } });
  const report = await go(FOUND);
  const span = (await spansOf(report)).find(({ kind }) => kind === "step");
  expect([report.output, span.degraded, server.calls.length]).toEqual([FOUND, true, calls]);
  expect(span.attempts.at(-1).error.message).toContain(why);
});

test("a chat model marks passages in batches, and a retry asks again only for a bad one", async () => {
  let isFirst = true;
  const model = await aimock(({ messages }) => {
    const passages = Object.entries(JSON.parse(messages.at(-1).content).passages);
    const marks = passages.map(([number, text]) => [number, { t11: 9, t3: 6 }[text] ?? 1]);
    if (marks.length === 2 && isFirst) {
      marks.pop();
      isFirst = false;
    }
    return { content: JSON.stringify(Object.fromEntries(marks)) };
  });
  const { go } = await withModels({ chat: modelAt(model, { concurrency: 1 }) }, [
    { id: "rank", target: "rerank", with: { top_k: 3, query: "q" }, retry: 1 },
  ]);
  const { output } = await go(Array.from({ length: 12 }, (_, at) => `t${at}`));
  expect(output.documents.map(({ content, score }) => `${content} ${score}`)).toEqual(["t11 0.9", "t3 0.6", "t0 0.1"]);
  expect(model.requests).toHaveLength(3);
});

const ANSWER = "Returns are free [2]. Lamps last three years [3]. Parcels are late [id-0]. It is blue [7]. Buy more.";
const checking = (models, settings = {}) =>
  withModels(models, [{ id: "c", target: "check_citations", with: settings }]);
const verdicts = ({ output }) => output.claims.map(({ verdict, by }) => `${verdict} ${by}`);

test("the rules come first, and the model sees only the passages that a claim cites", async () => {
  const model = await aimock(({ messages }) => ({
    content: JSON.stringify({
      reason: "So it says.",
      verdict: JSON.parse(messages.at(-1).content).claim.includes("free") ? "supported" : "unsupported",
    }),
  }));
  const { go } = await checking({ judge: modelAt(model) }, { model: "judge" });
  const report = await go({ text: ANSWER, documents: DOCUMENTS });
  expect(verdicts(report)).toEqual([
    "supported model",
    "unsupported rules",
    "unsupported model",
    "unsupported rules",
    "uncited rules",
  ]);
  expect(report.output).toMatchObject({
    answer: ANSWER,
    verdict: "unsupported",
    score: 0.2,
    counts: { supported: 1, unsupported: 3, uncited: 1, not_checked: 0 },
    documents: DOCUMENTS,
  });
  expect(report.output.claims[0].citations).toEqual([{ cited: "2", number: 2, id: "id-1" }]);
  expect(model.requests.map(({ messages }) => JSON.parse(messages.at(-1).content).passages).sort()).toEqual([
    ["Part 0\nParcels take five days."],
    ["Part 1\nReturns are free for 30 days."],
  ]);
  expect((await go({ text: "Returns are free [2].", documents: DOCUMENTS })).output).toMatchObject({
    verdict: "supported",
    score: 1,
  });
});

test.each([
  ["no model is set", undefined, ({ say }) => say('{"reason":"","verdict":"supported"}'), "no model is set"],
  ["the model is missing", "other", () => {}, 'named "other"'],
  ["the model fails", "judge", ({ refuse }) => refuse(500, "Out of memory"), "Out of memory"],
  ["the model answers in prose", "judge", ({ say }) => say("supported"), "holds no JSON"],
])("when %s, even a claim that repeats its passage is not checked, and scores 0", async (_, model, answer, why) => {
  const { go } = await checking({ judge: modelAt(await rawModel(answer)) }, { model });
  const { output } = await go({ answer: "Returns are free for 30 days [2].", documents: DOCUMENTS });
  expect(output).toMatchObject({ verdict: "not_checked", score: 0, claims: [{ verdict: "not_checked", by: null }] });
  expect(output.claims[0].reason).toContain(why);
});

test("an answer with no claim is not supported, and one that is missing or too long is refused", async () => {
  const { go } = await checking({});
  expect((await go({ text: " ", documents: [] })).output).toMatchObject({ verdict: "not_checked", score: 0 });
  expect((await go({ documents: [] })).error.message).toContain("Set with.answer");
  expect((await go({ text: "A" })).error.message).toContain("Set with.documents");
  expect((await go({ text: "A".repeat(50_001), documents: [] })).error.code).toBe("payload_too_large");
  expect((await go({ text: "好。".repeat(1001), documents: [] })).error.message).toContain("1,000 claims");
});
