import { compileFlow } from "@signalbox/shared/compiler/compile";
import { expect, test } from "vitest";
import { modelAt, rawModel, withModels } from "../../models/testing/model-server.ts";
import { flowText, writeFiles } from "../../testing/folder.ts";
import { testRuntime } from "../../testing/runtime.ts";
import { questionOf } from "./question.ts";

const familyOf = (payload) =>
  questionOf({ key: "a", written: {} }, {}, { action: null, payload }, "model")?.family ?? JSON.stringify(payload);

test.each([
  ["Where is order 1001?", "Where is order 1002?"],
  ["Where is order 007?", "Where is order 7?"],
  ["Move it from 1 to 2", "Move it from 2 to 1"],
  ["Is it -5 outside?", "Is it 5 outside?"],
  ["Can I pay $5?", "Can I pay €5?"],
  ["Return it after 3 days?", "Return it after 3 weeks?"],
  ["Return it after three days?", "Return it after four days?"],
  ["订单一零零一到哪了", "订单一零零二到哪了"],
  ["三十天后能退货吗", "六十天后能退货吗"],
  ["查询第一个订单", "查询第二个订单"],
  ["订单1001到哪了", "订单１００２到哪了"],
  ["Orders of ann@example.com", "Orders of bob@example.com"],
  ["请查张伟@例子.cn的订单", "请查李娜@例子.cn的订单"],
  ["Is code SAVE valid?", "Is code SALE valid?"],
  ["Is code ab12x valid?", "Is code ab12y valid?"],
  ["Where is order A-1001?", "Where is order B-1001?"],
  ["What is in plan A?", "What is in plan B?"],
  ["A区在哪里取货", "B区在哪里取货"],
  ["Can I return a lamp?", "Can't I return a lamp?"],
  ["哪些商品能退货", "哪些商品不能退货"],
  ["Do you ship to Paris?", "Do you ship to London?"],
  ["Are you open on monday?", "Are you open on sunday?"],
  [
    { user: "ann", text: "my orders" },
    { user: "anne", text: "my orders" },
  ],
  [
    { tenant_id: "north shop", text: "my orders" },
    { tenant_id: "south shop", text: "my orders" },
  ],
  [
    { order: 1001, text: "where is it" },
    { order: 1002, text: "where is it" },
  ],
  [`${"so long ".repeat(200)}yes`, `${"so long ".repeat(200)}no`],
])("%j is never taken for %j", (one, other) => {
  expect(familyOf(one)).not.toBe(familyOf(other));
});

test.each([
  ["Where is order 1001?", "Could you tell me where my order 1001 is."],
  ["How do I return a lamp?", "what's the way to send a lamp back"],
  ["灯具能不能退货", "灯具可以退货吗"],
  ["订单1001到哪了？", "帮我查一下订单１００１的物流"],
])("%j may be taken for %j", (one, other) => {
  expect(familyOf(one)).toBe(familyOf(other));
});

/** Texts about returns lie close together, and far from all others. */
const vectorOf = (text) => (/return/.test(text) ? [1, 0, 0] : /back/.test(text) ? [0.96, 0.28, 0] : [0, 0, 1]);

async function desk(
  embeds = ({ json, body }) => json({ data: body.input.map((text) => ({ embedding: vectorOf(text) })) }),
) {
  const [chat, embedder] = [await rawModel(({ say, count }) => say(`reply ${count}`)), await rawModel(embeds)];
  const models = { chat: modelAt(chat), vectors: modelAt(embedder, { type: "embedding" }) };
  const step = {
    id: "ask",
    target: "llm",
    payload: "{{ input.ask }}",
    with: { prompt: "For {{ input.user | default: 'all' }}: {{ payload }}" },
    cache: { for: "1h", similar: 0.9 },
  };
  const harness = await withModels(models, [step]);
  const ask = async (ask, user?) => {
    const report = await harness.go({ ask, user });
    const span = (await harness.spansOf(report)).find(({ kind }) => kind === "step");
    return { ...span, text: report.output.text, report };
  };
  return { ...harness, ask, models, embedder };
}

test("a close question gets the stored reply, and the trace says how close it was", async () => {
  const { ask, embedder, clock, close, folder, runtime } = await desk();
  expect((await ask('How do I "return" order 1001?')).text).toBe("reply 1");
  expect((await ask("How do I return order 1001?")).text).toBe("reply 2");
  expect(await ask("Can I send order 1001 back?")).toMatchObject({
    text: "reply 2",
    cached: "similar",
    similarity: 0.96,
    logs: [{ text: expect.stringContaining("How do I return order 1001?") }],
    marks: ["cached"],
    report: { marks: ["cached"], steps: { ask: { attempts: 0 } } },
  });
  expect((await ask("How do I return order 1002?")).text).toBe("reply 3");
  expect((await ask("Where is order 1001?")).text).toBe("reply 4");
  expect((await ask("Can I send order 1001 back?", "ann")).text).toBe("reply 5");
  const embedded = embedder.calls.length;
  expect(await ask("How do I return order 1001?")).toMatchObject({ text: "reply 2", cached: "fresh" });
  expect(embedder.calls).toHaveLength(embedded);

  expect(await runtime.store.database.query.selectFrom("similar_replies").selectAll().execute()).toHaveLength(5);
  await close();
  const later = await testRuntime(folder, { clock });
  expect((await later.run("f", { ask: "May I send order 1002 back?" })).output.text).toBe("reply 3");
  clock.time += 3_700_000;
  await later.runtime.store.cachedReplies.prune(clock.now());
  expect(await later.runtime.store.database.query.selectFrom("similar_replies").selectAll().execute()).toEqual([]);
});

test("each text of a payload must be close, and a reply is not reused once it is old", async () => {
  const { ask, clock } = await desk();
  await ask({ context: 'a "long" story', question: "can I return it" });
  expect((await ask({ context: 'a "long" story', question: "where is it" })).text).toBe("reply 2");
  expect((await ask({ context: 'a "long" story', question: "send it back" })).text).toBe("reply 1");
  clock.time += 3_700_000;
  expect((await ask({ context: 'a "long" story', question: "send it back" })).text).toBe("reply 3");
});

test("the vectors of another embedding model are never compared", async () => {
  const { ask, models, folder, project } = await desk();
  await ask("How do I return it?");
  models.vectors.model = "another";
  writeFiles(folder, { "signalbox.yaml": JSON.stringify({ models }) });
  await project.rescan();
  expect((await ask("Can I return it?")).text).toBe("reply 2");
});

test("when the embedding fails, the agent is called, and the log says why", async () => {
  const { ask } = await desk(({ refuse }) => refuse(503, "Still loading"));
  expect(await ask("How do I return it?")).toMatchObject({
    text: "reply 1",
    logs: [{ text: expect.stringContaining("Still loading") }],
  });
  expect((await ask("How do I return it?")).cached).toBe("fresh");
});

test("similar is true, or a cosine", () => {
  const problems = (similar) =>
    compileFlow(flowText("f", [{ id: "a", target: "llm", cache: { for: "1m", similar } }])).diagnostics.length;
  expect([true, false, 0.9, 90, 0, "close"].map(problems)).toEqual([0, 0, 0, 1, 1, 1]);
});
