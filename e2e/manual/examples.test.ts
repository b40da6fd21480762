import { spawn } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { chat, serving, TOKEN } from "../../server/src/api/faces/testing/serving.ts";
import { aimock, modelAt } from "../../server/src/models/testing/model-server.ts";
import { mockServer } from "../../server/src/network/testing/mock-server.ts";
import { settingsSchema } from "../../server/src/project/settings.ts";
import { runFlowTests } from "../../server/src/runtime/flow-tests/run-tests.ts";
import { flowText, tempFolder } from "../../server/src/testing/folder.ts";
import { postOffice } from "../../server/src/testing/post.ts";
import { eventually, serve } from "../../server/src/testing/process.ts";
import { testRuntime } from "../../server/src/testing/runtime.ts";
import { modernOverHttp, settingsWith } from "../../server/src/tools/testing/mcp.ts";
import { Scheduler } from "../../server/src/triggers/scheduler.ts";
import { withOwnAddresses } from "./addresses.ts";
import { isTyped, notRun } from "./not-run.ts";
import { blockOf, ENGLISH_PAGES, fileOf, ROOT } from "./pages.ts";
import { starterProject } from "./starter.ts";

const tried = new Set();

/**
 * A test of the blocks of a page that hold these pieces. Each is given as a function, which takes the servers that stand
 * for its addresses and gives its text.
 */
function trial(page, pieces, run) {
  const blocks = pieces.map((piece) => blockOf(`docs/${page}.md`, piece));
  for (const block of blocks) tried.add(block);
  const texts = blocks.map(
    ({ text }) =>
      (addresses = {}) =>
        withOwnAddresses(text, addresses),
  );
  test(`docs/${page}.md: the example with ${pieces.join(", and with ")}`, () => run(...texts));
}

const jsonServer = (answer) =>
  mockServer((request, response) =>
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer(request))),
  );
const saying = (content) => aimock(() => ({ content }));
const withModels = (models) => ({ "signalbox.yaml": JSON.stringify({ models }) });
const flowOf = (steps, rest?) => ({ "flows/f.yaml": flowText("f", steps, rest) });

async function outputOf({ run }, flow, input?) {
  const { error, output } = await run(flow, input);
  expect(error).toBeNull();
  return output;
}

trial("language", ["workflow: poll_job"], async (flow) => {
  const states = ["queued", "running", "done"];
  const jobs = await jsonServer(() => ({ state: states.shift() }));
  const project = await testRuntime({ "flows/f.yaml": flow(), "signalbox.yaml": `vars: { jobs: "${jobs.url}" }` });
  expect(await outputOf(project, "poll_job", { id: "7" })).toEqual({ state: "done" });
  expect(jobs.requests.map(({ url }) => url)).toEqual(["/7", "/7", "/7"]);
});

trial("calling", ["workflow: assistant"], async (flow) => {
  const model = await saying("Paris");
  const { url } = await serving({ assistant: parse(flow()) }, { model });
  const messages = ["France", "Yes?", "Its capital"].map((content, at) => ({
    role: at % 2 ? "assistant" : "user",
    content,
  }));
  const answer = await fetch(`${url}/v1/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${TOKEN}` },
    body: JSON.stringify({ model: "assistant", messages }),
  });
  expect((await answer.json()).choices[0].message.content).toBe("Paris");
  expect(model.requests[0].messages).toEqual(messages);
});

trial("models", ["deepseek-chat", "id: summarise"], async (settings, steps) => {
  const model = await saying("In short.");
  const project = await testRuntime({
    "signalbox.yaml": settings({ "https://api.deepseek.com": model.url }),
    ".env": "DEFAULT_API_KEY=some-key",
    ...flowOf(parse(steps())),
  });
  expect(await outputOf(project, "f", { text: "At length" })).toEqual({ text: "In short." });
  expect(model.requests[0].messages.at(-1).content).toBe("Summarise this: At length");
});

trial("models", ["workflow: thrifty"], async (flow) => {
  const priced = async (name, usd) => modelAt(await saying(name), { price: { input: usd, output: usd } });
  const models = { large: await priced("Large", 100), small: await priced("Small", 1) };
  const project = await testRuntime({ "flows/f.yaml": flow(), ...withModels(models) });
  expect(await outputOf(project, "thrifty", "Why?")).toEqual({ text: "Small" });
});

trial("kinds", ["target: a2a"], async (steps) => {
  const model = await saying("Two sources.");
  const agent = await serving({ research: chat() }, { model });
  const project = await testRuntime({
    ".env": `RESEARCH_KEY=${TOKEN}`,
    ...flowOf(parse(steps({ "https://agents.example.com": `${agent.url}/a2a` }))),
  });
  expect(await outputOf(project, "f", { topic: "tea" })).toMatchObject({ text: "Two sources.", state: "completed" });
});

const embedder = () =>
  jsonServer(({ body }) => ({ data: JSON.parse(body).input.map((_, index) => ({ index, embedding: [1, 0] })) }));

trial("kinds", ["similar: 0.92"], async (cache) => {
  const model = await saying("In a week.");
  const project = await testRuntime({
    ...withModels({ default: modelAt(model), embedding: modelAt(await embedder(), { type: "embedding" }) }),
    ...flowOf([{ id: "ask", target: "llm", ...parse(cache()) }]),
  });
  for (const question of ["when will it come?", "when does it arrive?"])
    expect(await outputOf(project, "f", { question })).toEqual({ text: "In a week." });
  expect(model.requests).toHaveLength(1);
});

trial("kinds", ["kind: http", "Counts words"], async (yaml, code) => {
  const shop = await jsonServer(({ url, headers }) => ({ text: `${url} ${headers.authorization}` }));
  const project = await testRuntime({
    "signalbox.yaml": `vars: { shop: "${shop.url}" }`,
    ".env": "SHOP_KEY=key",
    "agents/orders.yaml": yaml(),
    "agents/counter.ts": code(),
    ...flowOf([
      { id: "find", target: "*", action: "query_order", next: "count" },
      { id: "count", target: "*", action: "count" },
    ]),
  });
  expect(await outputOf(project, "f", { id: "A7" })).toBe(3);
  expect(shop.requests).toMatchObject([{ url: "/orders/A7", headers: { authorization: "Bearer key" } }]);
});

trial("cluster", ["pool: gpu"], async (agent) => {
  const project = await testRuntime({
    "agents/transcriber.yaml": agent(),
    "tools/transcribe.ts": 'export default { run: () => "Hello" };',
    ...flowOf([{ id: "hear", target: "transcriber" }]),
  });
  expect(await outputOf(project, "f")).toBe("Hello");
});

trial("tools", ["id: find", "async run("], async (steps, tool) => {
  const shop = await jsonServer(({ url }) => ({ url }));
  const model = await aimock((_, count) =>
    count === 1 ? { toolCalls: [{ name: "lookup", arguments: '{"order":"A8"}' }] } : { content: "On its way." },
  );
  const project = await testRuntime({
    ...withModels({ local: modelAt(model) }),
    ".env": "SHOP_KEY=some-key",
    "tools/lookup.ts": tool({ "https://shop.example.com": shop.url }),
    "tools/search.ts": 'export default { tags: ["search"], run: () => [] };',
    "flows/refund.yaml": flowText("refund", [{ id: "pay" }]),
    ...flowOf(parse(steps()).steps),
  });
  expect(await outputOf(project, "f", { order: "A7" })).toEqual({ text: "On its way." });
  expect(shop.requests.map(({ url }) => url)).toEqual(["/orders/A7", "/orders/A8"]);
  expect(model.requests[0].tools).toHaveLength(3);
});

trial("tools", ["mcp_servers:"], async (settings) => {
  const tracker = await modernOverHttp();
  const { mcp_servers } = parse(settings({ "https://mcp.example.com": new URL(tracker.url).origin }));
  // The other server is a package that npx would download.
  const project = await testRuntime({
    "signalbox.yaml": settingsWith({ tracker: mcp_servers.tracker }),
    ".env": "TRACKER_KEY=some-key",
    ...flowOf([{ id: "call", target: "tool", with: { name: "tracker.double" } }]),
  });
  expect(await outputOf(project, "f", { n: 2 })).toEqual({ twice: 4 });
});

trial(
  "knowledge",
  ["type: embedding", "type: rerank", "target: retrieve", "target: rerank", "target: check_citations"],
  async (embedding, reranking, ...blocks) => {
    const ranker = await jsonServer(() => ({ results: [{ index: 0, relevance_score: 0.9 }] }));
    const judge = await saying('{"reason": "It says so.", "verdict": "supported"}');
    const [find, rerank, check] = blocks.map((block) => parse(block())[0]);
    const project = await testRuntime({
      ...withModels({
        default: modelAt(judge),
        ...parse(embedding({ "http://127.0.0.1:11434": (await embedder()).url })).models,
        ...parse(reranking({ "http://127.0.0.1:8081": ranker.url })).models,
      }),
      ...flowOf([
        { ...find, next: "rerank" },
        { ...rerank, next: "answer" },
        { id: "answer", payload: "Refunds take five days [1].", next: "check" },
        check,
      ]),
    });
    const { knowledge } = project.runtime.gateway.services;
    for (const [collection, year] of Object.entries({ handbook: 2025, tickets: 2020 })) {
      const row = { id: collection, text: "Refunds take five days.", team: "billing", year };
      await knowledge.ingest({ collection, file: "rows.jsonl", bytes: Buffer.from(JSON.stringify(row)) });
    }
    expect(await outputOf(project, "f", { question: "Refunds?", rephrased: "How many days?" })).toMatchObject({
      verdict: "supported",
      documents: [{ source: "handbook", score: 0.9 }],
    });
  },
);

const hook = (url, secret, body) =>
  fetch(`${url}/webhooks/f`, {
    method: "POST",
    headers: { "x-webhook-secret": secret, "content-type": "application/json" },
    body: JSON.stringify(body),
  });

trial("triggers", ["cron: 30 7"], async (triggers) => {
  const { url, runtime, clock, runs } = await serving(
    { f: { ...parse(triggers()), steps: [{ id: "echo" }] } },
    { files: { ".env": "ORDERS_WEBHOOK=some-secret" }, isPaused: true },
  );
  clock.time = Date.parse("2090-01-02T06:29:00Z");
  expect(await (await hook(url, "some-secret", { id: 7 })).json()).toMatchObject({ body: { id: 7 } });
  const scheduler = new Scheduler(runtime);
  onTestFinished(() => scheduler.stop());
  await scheduler.start();
  clock.time += 60_000;
  await scheduler.wake();
  const { run_id, trigger } = (await runs()).find(({ trigger }) => trigger.type === "cron");
  expect(trigger.tick).toBe("2090-01-02T06:30:00.000Z");
  expect(await runtime.reader.input(run_id)).toEqual({ day: "2090-01-02" });
});

trial("triggers", ["ASK_WEBHOOK"], async (triggers) => {
  const { url, runtime } = await serving(
    { f: { triggers: parse(triggers()), steps: [{ id: "echo" }] } },
    { files: { ".env": "ASK_WEBHOOK=some-secret" } },
  );
  const { run_id } = await (await hook(url, "some-secret", { text: "Why?" })).json();
  expect(await runtime.reader.input(run_id)).toEqual({ question: "Why?" });
});

trial("testing", ["calls.draft.last", "rows: ../rows", "drills:"], async (expectations, rows, drills) => {
  const { project, runtime } = await testRuntime(starterProject());
  const passed = async (flow, cases) => {
    const result = await runFlowTests(runtime, project.flows.byName.get(flow), { text: JSON.stringify({ cases }) });
    expect(result).toMatchObject({ ok: true, diagnostics: [] });
    return result.passed;
  };
  const mocks = [
    { step: "draft", reply: "A draft" },
    { step: "critique", pass: 1, reply: { advice: "Name the wood.", score: 4 } },
    { step: "critique", reply: { advice: "None.", score: 9 } },
    { step: "approve", approve: true },
  ];
  await passed("writer_critic", [{ name: "a", input: { brief: "A lamp" }, mocks, expect: parse(expectations()) }]);
  expect(await passed("price_item", parse(rows()))).toBeGreaterThan(1);
  const thrice = [{ field: "calls.get_rate.size", equal: 3 }];
  await passed("ship_parcel", [{ name: "a", input: { carrier_failures: 0 }, ...parse(drills()), expect: thrice }]);
});

trial("gateway", ["before(message"], async (code) => {
  const { ask } = await postOffice(starterProject({ "hooks/tenant.ts": code() }));
  const order = { item: "lamp", total: 49 };
  expect((await ask("order.placed", order, { metadata: { tenant: "north" } })).reply.payload.tenant).toBe("north");
  expect((await ask("order.placed", order)).error.message).toContain("it names no tenant");
});

trial("gateway", ["connect({ agents: [shout]", "connect({ agents: [support]"], async (shout, support) => {
  const server = await serve(tempFolder(flowOf([{ id: "ask", target: "support" }])));
  for (const [program, allows] of [
    [shout, { name: "shout" }],
    [support, { name: "support", agents: ["support"], tools: ["lookup"] }],
  ]) {
    const outfile = join(tempFolder(), "agent.mjs");
    buildSync({
      stdin: { contents: program(), loader: "ts", resolveDir: ROOT },
      alias: { "@signalbox/sdk": join(ROOT, "sdk/typescript/src/index.ts") },
      outfile,
      bundle: true,
      format: "esm",
      platform: "node",
      banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    });
    const { key } = (await server.api("POST", "/keys", allows)).body;
    const child = spawn(process.execPath, [outfile], { env: { SIGNALBOX_URL: server.local, SIGNALBOX_KEY: key } });
    onTestFinished(() => void child.kill("SIGKILL"));
  }
  await eventually(async () => expect((await server.api("GET", "/agents")).body.items).toHaveLength(2));
  expect((await server.start("f", { order: "a7" }, true)).output).toBe('{"ORDER":"A7","STATUS":"SHIPPED"}');
});

test("every block is run, or is named in not-run.ts", () => {
  const isSettings = ({ lang, text }) => lang === "yaml" && Object.keys(parse(text))[0] in settingsSchema.shape;
  const left = ENGLISH_PAGES.flatMap(({ file, blocks }) =>
    blocks
      .filter((block) => !tried.has(block) && !notRun.has(block))
      // commands.test.ts follows the page.
      .filter((block) => !(blocks.some(isTyped) && (fileOf(block) || ["sh", "text"].includes(block.lang))))
      // yaml.test.ts reads settings, and the Python SDK's test_manual.py runs Python. Data and drawings cannot be run.
      .filter((block) => !isSettings(block) && !["python", "json", "plain"].includes(block.lang))
      .map(({ text }) => `${file}: ${text}`),
  );
  expect(left).toEqual([]);
});
