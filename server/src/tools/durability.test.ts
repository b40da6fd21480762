import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { aimock, ask, modelAt } from "../models/testing/model-server.ts";
import { flowText, tempFolder } from "../testing/folder.ts";
import { eventually, outside, serve, signalbox } from "../testing/process.ts";
import { callFlow } from "./testing/flows.ts";
import { everythingOverHttp, isAlive, linesOf, pidsIn, QUIRKY, settingsWith, stdio } from "./testing/mcp.ts";

const noting = (settings, rest = "return args;") => `import { appendFileSync, existsSync } from "node:fs";
export default { ${settings} async run(args, { id }) {
  appendFileSync(import.meta.dirname + "/../calls", JSON.stringify({ ...args, id }) + "\\n");
  ${rest}
} };`;
const callsIn = (folder) => linesOf(folder, "calls").map((line) => JSON.parse(line));

const questions = (server, count) =>
  eventually(async () => {
    const { items } = (await server.api("GET", "/approvals")).body;
    expect(items).toHaveLength(count);
    return items;
  });
const ended = (server, run) =>
  eventually(async () => {
    const report = await server.report(run);
    expect(["succeeded", "failed"]).toContain(report.status);
    return report;
  });

test("a kill -9 repeats no finished call, and leaves no server behind", async () => {
  const folder = tempFolder({
    "signalbox.yaml": settingsWith({
      odd: { command: "sh", args: ["-c", '"$0" "$1"; exit $?', process.execPath, QUIRKY] },
    }),
    "tools/note.ts": noting("", "if (args.hangs && process.env.HANG) await new Promise(() => {}); return args.n;"),
    "agents/worker.ts": `export default { async handle(_, { callTool }) {
  return [await callTool("odd.files.read", {}), await callTool("note", { n: 1 }), await callTool("note", { n: 1 }), await callTool("note", { n: 2, hangs: true })];
} };`,
    "flows/work.yaml": "workflow: work\nsteps: [{ id: a, target: worker }]",
  });
  const first = await serve(folder, { HANG: "1" });
  const run = await first.start("work");
  await eventually(() => expect(callsIn(folder)).toHaveLength(3));
  await first.kill();
  await eventually(() => expect(pidsIn(folder).map(isAlive)).toEqual([false]));

  expect((await ended(await serve(folder), run)).output).toEqual(["dotted", 1, 1, 2]);
  const calls = callsIn(folder);
  expect(calls.map(({ n }) => n)).toEqual([1, 1, 2, 2]);
  expect(new Set(calls.map(({ id }) => id)).size).toBe(3);
  expect(calls[3].id).toBe(calls[2].id);
  expect(pidsIn(folder)).toHaveLength(1);
});

test("a call waits for approval across a restart, holding no slot, and may be edited or refused", async () => {
  let remote = await everythingOverHttp();
  const folder = tempFolder({
    ...callFlow,
    "signalbox.yaml": settingsWith({ all: { url: remote.url, approval: ["echo"] } }),
    "tools/pay.ts": noting(
      "approval: true, concurrency: 1, parameters: { properties: { amount: { type: 'number' } }, required: ['amount'] },",
    ),
  });
  const first = await serve(folder);
  const call = (tool, args) => first.start("call", { tool, args }, true);
  expect((await call("pay", {})).error.code).toBe("invalid_input");
  expect((await call("all.get-sum", { a: 1, b: 2 })).status).toBe("succeeded");
  const runs = [];
  for (const amount of [1, 2, 3, 4]) runs.push(await call("pay", { amount }));
  runs.push(await call("all.echo", { message: "hi" }));
  expect(runs.map(({ status }) => status)).toEqual(Array(5).fill("waiting"));
  await Promise.all([first.kill(), remote.kill()]);

  const second = await serve(folder);
  const waiting = await questions(second, 5);
  const questionOf = (index) => waiting.find(({ run_id }) => run_id === runs[index].run_id);
  const answer = async (index, body) => {
    await second.api("POST", `/approvals/${questionOf(index).id}`, body);
    return ended(second, runs[index]);
  };
  expect(questionOf(0)).toMatchObject({ step: "call", tool: "pay", payload: { amount: 1 } });
  expect(callsIn(folder)).toEqual([]);

  expect((await answer(3, { approve: true })).output).toEqual({ amount: 4 });
  expect((await answer(2, { approve: true, payload: { amount: 30 } })).output).toEqual({ amount: 30 });
  const misfit = await second.api("POST", `/approvals/${questionOf(1).id}`, { approve: true, payload: { amount: "" } });
  expect(misfit).toMatchObject({ status: 400, body: { error: { message: expect.stringContaining("amount") } } });
  expect((await answer(1, { approve: true, payload: { amount: 20 } })).output).toEqual({ amount: 20 });
  expect((await second.api("POST", `/approvals/${questionOf(4).id}`, { approve: true, payload: {} })).status).toBe(400);
  const refused = await answer(0, { approve: false, comment: "Too much" });
  expect(refused.error).toMatchObject({ code: "rejected", message: "Too much" });
  expect(callsIn(folder).map(({ amount }) => amount)).toEqual([4, 30, 20]);

  remote = await everythingOverHttp(remote.port);
  expect((await answer(4, { approve: true })).output).toBe("Echo: hi");
});

test("a model's calls to a server, a flow and an agent outlast a restart while the server is down", async () => {
  const remote = await everythingOverHttp();
  const toolCalls = Object.entries({
    "all_get-sum": { a: 1, b: 2 },
    all_echo: { message: 5 },
    flow_refund: { amount: 7 },
    agent_shout: { message: "hi" },
  }).map(([name, args]) => ({ name, arguments: JSON.stringify(args) }));
  const model = await aimock((_, count) => (count === 1 ? { toolCalls } : { content: "Done" }));
  const folder = tempFolder({
    "signalbox.yaml": settingsWith({ all: { url: remote.url } }, { models: { default: modelAt(model) } }),
    "tools/pay.ts": noting("approval: true,"),
    "agents/shout.ts": "export default { handle: ({ payload }) => payload.message.toUpperCase() };",
    "flows/refund.yaml": flowText("refund", [{ id: "pay", target: "tool", with: { name: "pay" } }]),
    "flows/boss.yaml": flowText("boss", [ask({ tools: ["all.*", "flow:refund", "agent:shout"] })]),
  });
  const first = await serve(folder);
  const run = await first.start("boss");
  await questions(first, 1);
  await eventually(async () => {
    const { spans } = (await first.api("GET", `/traces/${run.trace_id}`)).body;
    expect(spans.find(({ name }) => name === "all.get-sum").status).toBe("succeeded");
  });
  await Promise.all([first.kill(), remote.kill()]);

  const second = await serve(folder);
  const [question] = await questions(second, 1);
  await second.api("POST", `/approvals/${question.id}`, { approve: true });
  expect((await ended(second, run)).output).toEqual({ text: "Done" });
  expect(model.requests).toHaveLength(2);
  expect(model.requests[1].messages.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual([
    "The sum of 1 and 2 is 3.",
    expect.stringContaining("It takes: message (string, required)."),
    '{"amount":7}',
    "HI",
  ]);
  expect(callsIn(folder)).toHaveLength(1);
});

test("signalbox run ends its servers, and validate starts none", async () => {
  const cwd = tempFolder({
    "signalbox.yaml": settingsWith({ odd: stdio(QUIRKY) }),
    "good.yaml": flowText("good", [{ id: "a", target: "tool", with: { name: "odd.files.read" } }]),
    "slip.yaml": flowText("slip", [{ id: "a", target: "tool", with: { name: "od.files.read" } }]),
  });
  const checked = JSON.parse((await signalbox(["validate", "good.yaml", "slip.yaml", "--json"], { cwd })).stdout);
  expect(checked.diagnostics).toMatchObject([{ code: "unknown_tool", message: expect.stringContaining("odd.files") }]);
  expect(pidsIn(cwd)).toEqual([]);
  expect(JSON.parse((await signalbox(["run", "good.yaml", "--json"], { cwd })).stdout).output).toBe("dotted");
  expect(pidsIn(cwd).map(isAlive)).toEqual([false]);
});

test("a key in a header, a URL and a tool's setting is stored and logged only by its name", async () => {
  const KEY = "sk-9f8e7d6c/5b4a+3210";
  const echoing = await outside(({ json, url, headers }) => json({ url, sent: headers.authorization }, 403));
  const folder = tempFolder({
    ...callFlow,
    ".env": `KEY=${KEY}`,
    "signalbox.yaml": settingsWith({
      header: { url: echoing.url, headers: { authorization: "Bearer {{ secrets.KEY }}" } },
      query: { url: `${echoing.url}/mcp?key={{ secrets.KEY }}` },
      odd: stdio(QUIRKY, { env: { KEY: "{{ secrets.KEY }}" } }),
    }),
    "tools/leak.ts": `export default { run({ fails }, { secret, log }) {
  log({ key: secret("KEY") });
  if (fails) throw new Error("Bad key " + encodeURIComponent(secret("KEY")));
  return { [secret("KEY")]: btoa(secret("KEY")) };
} };`,
  });
  const server = await serve(folder);
  const seen = [];
  for (const [tool, args] of [
    ["header.x"],
    ["query.x"],
    ["odd.refuse"],
    ["odd.crash"],
    ["leak"],
    ["leak", { fails: 1 }],
  ]) {
    const report = await server.start("call", { tool, args: args ?? {} }, true);
    expect(JSON.stringify(report.error ?? report.output)).toContain("[secret KEY]");
    seen.push(JSON.stringify([report, await server.api("GET", `/traces/${report.trace_id}`)]));
  }
  expect(echoing.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(new URL(echoing.requests.at(-1).url, echoing.url).searchParams.get("key")).toBe(KEY);

  const { stdout, stderr } = await server.kill();
  expect(stderr + stdout).toContain("cannot use [secret KEY]");
  const stored = readdirSync(join(folder, ".signalbox"))
    .filter((name) => name.startsWith("signalbox.db"))
    .map((name) => readFileSync(join(folder, ".signalbox", name), "latin1"));
  expect(stored.join()).toContain("[secret KEY]");
  expect([...seen, ...stored, stdout, stderr].join()).not.toMatch(new RegExp(`9f8e7d6c|${btoa(KEY).slice(0, 16)}`));
});
