import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { problemLines, summaryOf } from "@signalbox/shared/flow-tests/results";
import { readBundle } from "@signalbox/shared/language/bundle";
import { expect, test } from "vitest";
import { modelAt, rawModel } from "../../models/testing/model-server.ts";
import { testApi } from "../../testing/api.ts";
import { testedProject } from "../../testing/flow-tests.ts";
import { flowText, tempFolder, writeFiles } from "../../testing/folder.ts";
import { dial } from "../../testing/remote.ts";
import { runFlowTests } from "./run-tests.ts";

const withFlow = (steps, files = {}, rest = {}) =>
  testedProject({ "flows/f.yaml": flowText("f", steps, rest), ...files });

test("every example has tests, which pass and take each of its edges", async () => {
  const folder = tempFolder();
  cpSync("examples", folder, { recursive: true, filter: (path) => !path.endsWith(".signalbox") });
  const { project, runtime } = await testedProject(folder);
  expect(project.flows.byName.size).toBeGreaterThan(10);
  for (const [name, flow] of project.flows.byName) {
    const result = await runFlowTests(runtime, flow);
    expect(result?.passed, name).toBeGreaterThan(0);
    const untaken = result.coverage.filter(({ cases }) => cases === 0);
    const notes = result.cases.flatMap(({ notes }) => notes);
    expect([...summaryOf(result), ...result.diagnostics, ...untaken, ...notes], name).toEqual([]);
  }
});

test("a mistake in a test file has its place and a suggestion, and no case runs", async () => {
  const { results } = await withFlow(
    [
      { id: "draft", target: "llm", next: "price" },
      { id: "price", target: "flow", with: { name: "g" } },
    ],
    { "flows/g.yaml": flowText("g", [{ id: "inner", target: "fail" }]) },
  );
  const found = async (text) => {
    const { diagnostics, cases, ok } = await results(text);
    expect([ok, cases]).toEqual([false, []]);
    return diagnostics.map(({ line, column, message }) => `${line}:${column} ${message}`);
  };
  expect(await found("cases:\n  - name: a\n    expects: []\n")).toEqual([
    '3:5 There is no key "expects" here. Did you mean "expect"?',
  ]);
  expect(await found("")).toEqual(["1:1 cases is required. Add it."]);
  expect(
    await found(`cases:
  - name: a
    mocks:
      - { step: drat, reply: 1 }
      - { step: inner, reply: 1 }
      - { agent: lllm, reply: "{{ paylod }}" }
      - { step: draft }
    expect:
      - { field: outptu.text, equal: 1 }
      - not: { field: path, contains: prise }
      - { field: error.code, not_equal: timout }
      - { field: cost.token, lt: 1 }
  - name: a
`),
  ).toEqual([
    '4:11 The flow f has no step "drat". Did you mean "draft"?',
    '5:11 "inner" is a step of a sub-flow. Add "flow: g".',
    '6:11 There is no agent "lllm". Did you mean "llm"?',
    '6:24 There is no variable "paylod" here. Did you mean "payload"?',
    "7:9 A mock has exactly one of reply, fail, hang, approve.",
    '9:11 There is no variable "outptu" here. Did you mean "output"?',
    '10:29 The flow f has no step "prise". Did you mean "price"?',
    expect.stringMatching(/^11:30 .* Did you mean "timeout"\?$/),
    expect.stringMatching(/^12:11 .* Did you mean "tokens"\?$/),
    '13:5 Another case is also called "a". Rename one.',
  ]);
});

test("a case that fails says what differs, and the edges that none took are counted", async () => {
  const { results } = await withFlow([
    { id: "a", branch: [{ when: { field: "input.bad", exists: true }, next: "b" }, { else: "c" }] },
    { id: "b", target: "fail", with: { message: "No." }, on_error: "d" },
    { id: "c", payload: { list: [1, 2], text: "Hello" } },
    { id: "d", target: "nobody" },
  ]);
  const { cases, coverage } = await results(`\uFEFFcases:\r
  - name: 7\r
    expect:\r
      - { field: output, equal: { list: [1, 3], text: Hello, more: true } }\r
      - { field: path, contains: b }\r
      - { field: cost.usd, gt: 0 }\r
  - name: must succeed\r
    input: { bad: 1 }\r
  - name: idle drill\r
    drills: [{ step: b, hang: true }]\r
`);
  expect(cases.map(({ name, problems }) => [name, ...problems.flatMap(problemLines)])).toEqual([
    [
      "7",
      "output is not as expected.",
      ...["  output.list[1]", "    - 3", "    + 2", "  output.more", "    - true", "    + (nothing)"],
      'path should contain "b", but is ["a","c"].',
      "cost.usd should be above 0, but is 0.",
    ],
    ["must succeed", 'The run failed at d with no_agent: There is no agent or kind "nobody".'],
    ["idle drill", "This drill met no call."],
  ]);
  expect(cases[0].problems.map(({ line }) => line)).toEqual([4, 5, 6]);
  expect(coverage.map(({ from, to, cases }) => `${from}${to}${cases}`)).toEqual(["ab1", "ac2", "bd1"]);
});

test("mocks are chosen by item, attempt, fallback, condition and the call of a sub-flow", async () => {
  const { problems } = await withFlow(
    [{ id: "ask", target: "flow", with: { name: "g" }, for_each: ["a", "b", "c", "d"] }],
    {
      "flows/g.yaml": flowText("g", [
        {
          id: "ask",
          target: "absent",
          retry: { times: 1, delay: "1h" },
          fallback: { target: "http", with: { url: "http://127.0.0.1/{{ secrets.UNSET }}" } },
        },
      ]),
    },
  );
  expect(
    await problems(`offline: true
mocks:
  - { step: ask, flow: g, reply: "plain {{ payload }} {{ attempt }}" }
cases:
  - name: all
    mocks:
      - { step: ask, in: { step: ask, item: 1 }, attempt: 1, fail: Busy. }
      - { agent: absent, when: { field: payload, equal: c }, fail: { status: 404 } }
      - { step: ask, in: ask, fallback: true, reply: fallen, usage: { input_tokens: 5, usd: 0.1 } }
    expect:
      - { field: output, equal: [plain a 1, plain b 2, fallen, plain d 1] }
      - { field: duration_ms, equal: 3600000 }
      - { field: cost, equal: { tokens: 5, input_tokens: 5, output_tokens: 0, usd: 0.1 } }
  - name: no mock for the fallback
    drills: [{ agent: absent, fail: true }]
`),
  ).toEqual([expect.stringMatching(/^no mock for the fallback: The case is offline.* "http" at ask in g\.$/)]);
});

test("a real model's tools, agents and approvals can be mocked beneath it", async () => {
  const call = (name, index) => ({ index, id: `c${index}`, function: { name, arguments: "{}" } });
  const model = await rawModel(({ count, say, end, body }) => {
    if (count > 1) return say(JSON.stringify(body.messages.slice(2).map(({ content }) => content)));
    const tool_calls = body.tools.map((tool, index) => call(tool.function.name, index));
    return end(`data: ${JSON.stringify({ choices: [{ delta: { tool_calls }, finish_reason: "tool_calls" }] })}\n\n`);
  });
  const tool = (more) =>
    `export default { description: "d", parameters: { type: "object" }, ${more} run: () => "real" };`;
  const { problems } = await withFlow(
    [{ id: "ask", target: "llm", with: { prompt: "Hi", tools: ["look", "pay", "agent:helper"] } }],
    {
      "signalbox.yaml": JSON.stringify({ models: { m: modelAt(model) } }),
      "tools/look.ts": tool(""),
      "tools/pay.ts": tool("approval: true,"),
    },
    { agents: { helper: { kind: "fail" } } },
  );
  expect(
    await problems(`cases:
  - name: tools
    mocks:
      - { tool: look, reply: seen }
      - { tool: pay, approve: false, comment: Too dear., after: 3d }
      - { agent: helper, reply: helped }
    expect:
      - { field: output.text, matches: "seen.*Too dear.*helped" }
`),
  ).toEqual([]);
});

test("the clock does not jump over a real call, which the wall clock still times out", async () => {
  const { problems } = await withFlow(
    [
      { id: "fork", parallel: ["slow", "nap"] },
      { id: "slow", target: "slow", timeout: "1m", next: "meet" },
      { id: "nap", target: "wait", with: { for: "1d" }, next: "meet" },
      { id: "meet", join: { timeout: "10ms", partial: true }, next: "stuck" },
      { id: "stuck", target: "stuck", timeout: "20ms", fallback: { value: "{{ payload }}" } },
    ],
    {
      "agents/slow.ts": "export default { handle: () => new Promise((resolve) => setTimeout(resolve, 60, 'done')) };",
      "agents/stuck.ts": "export default { handle: () => new Promise(() => {}) };",
    },
  );
  const text = `cases: [{ name: a, expect: [{ field: output, equal: { slow: done } }, { field: duration_ms, equal: 10 }] }]`;
  expect(await problems(text)).toEqual([]);
});

test("a case writes nothing of the project's, and reads its collections", async () => {
  const model = await rawModel(({ say }) => say("Hello"));
  const { problems, runtime } = await withFlow(
    [
      { id: "read", target: "state", with: { key: "count" }, next: "write" },
      { id: "write", target: "state", with: { key: "count", set: "{{ payload | plus: 1 }}" }, next: "find" },
      { id: "find", target: "retrieve", with: { collections: ["notes"], query: "lamps" }, cache: "1h", next: "chat" },
      { id: "chat", target: "llm", with: { prompt: "Hi", memory: { key: "k" } }, next: "tell" },
      { id: "tell", target: "publish", with: { topic: "news", wait: true }, next: "sign" },
      { id: "sign", target: "human", with: { prompt: "Sign?" } },
    ],
    {
      "signalbox.yaml": JSON.stringify({ models: { m: modelAt(model) }, gateway: { degrade: { level: 3 } } }),
      "agents/ear.ts": "export default { consumes: ['news'], handle() { globalThis.wasHeard = true; } };",
    },
    { degraded_output: "closed" },
  );
  const { database, journal } = runtime.store;
  await runtime.gateway.services.knowledge.ingest({
    collection: "notes",
    file: "a.md",
    bytes: Buffer.from("Lamps glow."),
  });
  await journal.settled();
  const tables = ["runs", "state_values", "conversations", "cached_replies", "approvals", "dead_letters", "backlog"];
  expect(
    await problems(`cases:
  - name: waits
    state: { count: 4 }
    mocks: [{ topic: news, reply: read }]
    expect:
      - { field: status, equal: waiting }
      - { field: state.count, equal: 5 }
      - { field: steps.find.documents.first.content, equal: Lamps glow. }
      - { field: sent, equal: [{ topic: news, payload: { text: Hello } }] }
  - { name: level, degrade: 3, expect: [{ field: output, equal: closed }] }
  - { name: unanswered, state: { count: 0 } }
`),
  ).toEqual(['unanswered: Nothing answers on news in a test. Add a mock with "topic: news".']);
  for (const table of tables) expect(await database.query.selectFrom(table).selectAll().execute(), table).toEqual([]);
  expect([globalThis.wasHeard, model.calls.length, runtime.gateway.meters.agents.size]).toEqual([undefined, 2, 0]);
});

test("a server's case calls a remote agent, with a file, and waits for its turn there in real time", async () => {
  const { owner, local } = await testApi(
    {
      "flows/f.yaml": flowText(
        "f",
        [{ id: "ask", target: "far", for_each: [1, 2], payload: "{{ input.note.name }}" }],
        { limits: { timeout: "1s" } },
      ),
      "flows/note.txt": "Hello",
      "flows/f.test.yaml":
        "cases: [{ name: a, files: { note: note.txt }, expect: [{ field: output, equal: [note.txt, note.txt] }] }]",
    },
    { isPaused: true },
  );
  const peer = await dial(local, (await owner.api("POST", "/keys", { name: "far" })).body.key);
  peer.send({ type: "hello", protocol: 1, agents: [{ name: "far", concurrency: 1 }] });
  await peer.next();
  peer.socket.on("message", (data) => {
    const frame = JSON.parse(String(data));
    if (frame.type === "deliver") peer.answer(frame, frame.message.payload);
  });
  const { cases } = (await owner.mutate("tests.run", { flow: "f" })).body.result.data.result;
  expect(cases).toMatchObject([{ ok: true, problems: [], notes: [] }]);
});

test("rows come from CSV or JSONL, typed as the flow's input asks, and only from the project", async () => {
  const properties = { zip: { type: "string" }, count: { type: "integer", default: 1 }, gift: { type: "boolean" } };
  const { results, problems, folder } = await withFlow(
    [{ id: "a" }],
    {
      "flows/a.csv": "\uFEFFzip;count;gift;total\r\n10.50;3;TRUE;3\r\n20;;false;2\r\n",
      "flows/b.jsonl": '{"code":"007","n":2}\n',
      ".env": "KEY=1",
    },
    { input: { type: "object", properties, additionalProperties: false } },
  );
  const { cases } = await results(`cases:
  - name: csv
    rows: a.csv
    expect: [{ field: output.count, equal: "{{ row.total }}" }, { field: output.zip, in: ["10.50", "20"] }]
  - name: "code {{ row.code }}"
    rows: b.jsonl
    input: { zip: "{{ row.code }}", count: "{{ row.n }}" }
    expect: [{ field: output, equal: { zip: "007", count: 2 } }]
`);
  expect(cases.map(({ name, problems }) => [name, ...problems.map(({ message }) => message)])).toEqual([
    ["csv (a.csv:2)"],
    ["csv (a.csv:3)", "output.count should be 2, but is 1."],
    ["code 007"],
  ]);
  symlinkSync(`${tempFolder({ "c.csv": "zip\n1\n" })}/c.csv`, `${folder}/flows/link.csv`);
  const outside = "A test reads only files of the project that are not hidden.";
  for (const [rest, message] of [
    ['rows: a.csv, input: "{{ row.cuont }}"', 'a.csv: There is no column "cuont". Did you mean "count"?'],
    ["rows: none.csv", "There is no such file"],
    ["rows: link.csv", outside],
    ["files: { zip: ../.env }", outside],
  ])
    expect(await problems(`cases: [{ name: a, ${rest} }]`)).toEqual([expect.stringContaining(message)]);
});

test("tests follow their flow through a rename, a copy, a bundle and a deletion", async () => {
  const text = "# Mine\ncases: [{ name: a, rows: a.csv }]\n";
  const { flows, folder } = await withFlow([{ id: "a" }], { "flows/f.test.yaml": text });
  const testsOf = (root, name) =>
    existsSync(`${root}/flows/${name}.test.yaml`) && readFileSync(`${root}/flows/${name}.test.yaml`, "utf8");
  await flows.rename("f", "g");
  await flows.duplicate("g");
  const { zip, left_out } = await flows.bundle("g");
  await flows.remove("g");
  expect(["f", "g", "g_copy"].map((name) => testsOf(folder, name))).toEqual([false, false, text]);
  expect([[...readBundle(zip).keys()], left_out]).toEqual([["flows/g.yaml", "flows/g.test.yaml"], ["flows/a.csv"]]);
  writeFiles(folder, { "flows/g.yaml": flowText("other", [{ id: "a" }]) });
  expect((await flows.importBundle(zip, false)).added).toEqual(["flows/g_2.yaml", "flows/g_2.test.yaml"]);
});
