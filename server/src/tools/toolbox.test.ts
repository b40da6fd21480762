import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually } from "../testing/process.ts";
import { toolRuntime } from "./testing/flows.ts";
import { QUIRKY, settingsWith, stdio } from "./testing/mcp.ts";

const ADD = `let calls = 0;
export default {
  description: "Adds two numbers.",
  tags: ["maths"],
  parameters: { properties: { a: { type: "number" }, b: { type: "number", default: 10 } }, required: ["a"], additionalProperties: false },
  run({ a, b }: { a: number; b: number }, { log }) { log("adding", a); return { sum: a + b, calls: ++calls }; },
};`;

test("a tool runs as a span, and only with arguments that fit", async () => {
  const { call, error, output, spansOf } = await toolRuntime({ "tools/add.ts": ADD });
  for (const [args, fault] of [
    [{}, 'required property "a"'],
    [{ a: "1" }, 'Expected "number"'],
    [{ a: 1, c: 2 }, "arguments.c"],
    [[1], "must be an object, but are [1]"],
  ]) {
    const { code, message } = await error("add", args);
    expect(code).toBe("invalid_input");
    expect(message).toContain(fault);
    expect(message).toMatch(/^The arguments of add .* It takes: a \(number, required\), b \(number\)\.$/);
  }
  const report = await call("add", { a: 1 });
  expect(report.output).toEqual({ sum: 11, calls: 1 });
  const spans = await spansOf(report);
  expect(spans.filter(({ kind }) => kind === "tool")).toMatchObject([{ name: "add" }]);
  expect(JSON.stringify(spans)).toContain("adding 1");
  expect(await error("ad")).toMatchObject({ code: "no_agent", message: 'There is no tool "ad". Did you mean "add"?' });
  expect(await output("add", { a: 1, b: 2 })).toEqual({ sum: 3, calls: 2 });
});

test("a result is JSON or a file, and is cut at its limit, after its secrets are blanked", async () => {
  const { output, error, runtime } = await toolRuntime({
    ".env": "KEY=abcdefghijklmnopqrstuvwxyz",
    "tools/small.ts": "export default { max_payload_size: 200, run: ({ value }) => value };",
    "tools/leaky.ts": `export default { max_payload_size: 200, run: (_, { secret }) => secret("KEY").repeat(50) };`,
    "tools/big.ts": `export default { run: ({ size }) => "x".repeat(size) };`,
    "tools/file.ts": `export default { run: () => new File(["a,b"], "table.csv", { type: "text/csv" }) };`,
    "tools/odd.ts": "export default { run: ({ big }) => (big ? 1n : { at: new Date(0), gone: undefined }) };",
  });
  expect(await output("small")).toBe(null);
  expect(await output("small", { value: "x".repeat(200) })).toHaveLength(200);
  for (const value of ["x".repeat(201), "🌍".repeat(60), `x${"🌍".repeat(60)}`, { list: Array(200).fill(1) }]) {
    const cut = await output("small", { value });
    expect(cut).toMatch(
      /^(x*(🌍)*|\{"list":\[[1,]+)\n\[cut: the result had \d+ bytes, and max_payload_size is 200\]$/u,
    );
    expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(200);
    expect(Buffer.byteLength(cut)).toBeGreaterThan(196);
  }
  expect(await output("leaky")).not.toContain("ab");
  expect(await output("big", { size: 2 ** 20 })).not.toContain("[cut");
  expect(await output("big", { size: 20 * 2 ** 20 })).toHaveLength(2 ** 20);

  const file = await output("file");
  expect(file).toMatchObject({ name: "table.csv", type: "text/csv", size: 3 });
  expect(Buffer.from(await runtime.store.payloads.bytes(file.$file)).toString()).toBe("a,b");
  expect(await output("odd")).toEqual({ at: "1970-01-01T00:00:00.000Z" });
  expect((await error("odd", { big: true })).code).toBe("invalid_output");
});

test("whatever a tool throws gives its reason", async () => {
  const { error } = await toolRuntime({
    "tools/fail.ts": `export default { run({ plain }) { throw plain ?? new Error("fetch failed", { cause: new Error("no route") }); } };`,
  });
  expect(await error("fail")).toMatchObject({ code: "agent_error", message: "fetch failed: no route" });
  expect((await error("fail", { plain: { status: 5 } })).message).toBe("{ status: 5 }");
  expect((await error("fail", { plain: "no" })).message).toBe("no");
});

test("bad files are listed with their problems and harm no other, and edits are followed", async () => {
  const { toolbox, output, error, folder, project } = await toolRuntime({
    "tools/add.ts": ADD,
    "tools/add.test.ts": "throw new Error('not a tool');",
    "tools/syntax.ts": "export default {\n  run( };",
    "tools/throws.ts": "throw new Error('no database');",
    "tools/bare.ts": "export const run = () => 1;",
    "tools/schema.ts": "export default { parameters: { properties: { a: { type: 'text' } } }, run() {} };",
    "tools/size.ts": "export default { max_payload_size: 'big', run() {} };",
    "tools/typo.ts": "export default { aproval: true, run() {} };",
    "tools/short.ts": "export default { parameters: { a: { type: 'string' } }, run() {} };",
    "tools/my tool.ts": ADD,
  });
  const { tools, problems } = await toolbox.list();
  expect(tools).toEqual([
    {
      name: "add",
      description: "Adds two numbers.",
      tags: ["maths"],
      parameters: expect.objectContaining({ type: "object", required: ["a"] }),
      source: { type: "file", file: "tools/add.ts" },
      approval: false,
    },
  ]);
  expect(Object.fromEntries(problems.map(({ file, message }) => [file, message]))).toEqual({
    "tools/syntax.ts": expect.stringContaining("Expected"),
    "tools/throws.ts": expect.stringContaining("no database"),
    "tools/bare.ts": expect.stringContaining("must default-export"),
    "tools/schema.ts": expect.stringContaining("must be one of"),
    "tools/size.ts": expect.stringContaining("such as 64KB"),
    "tools/typo.ts": expect.stringContaining('"approval"'),
    "tools/short.ts": expect.stringContaining("must be a JSON Schema, such as"),
    "tools/my tool.ts": expect.stringContaining("Rename"),
  });
  expect(await error("syntax")).toMatchObject({ code: "no_agent", message: expect.stringContaining("syntax.ts:2:8") });
  expect(await output("add", { a: 1 })).toMatchObject({ sum: 11 });

  writeFileSync(join(folder, "tools/syntax.ts"), "export default { run: () => 'mended' };");
  await project.rescan();
  expect(await output("syntax")).toBe("mended");
});

test("a call keeps its id across retries, cannot change its arguments, and is aborted with its step", async () => {
  const { run, start, runtime, output } = await toolRuntime({
    "tools/flaky.ts": `const ids = [];
export default { run({ list }, { id }) { list.push(1); if (ids.push(id) < 3) throw new Error("again"); return { ids, list }; } };`,
    "tools/hang.ts": `const seen = [];
export default { concurrency: 2, run({ ask }, { signal }) {
  if (ask) return seen;
  seen.push("started");
  signal.addEventListener("abort", () => seen.push("aborted"));
  return new Promise(() => {});
} };`,
    "flows/retry.yaml": "workflow: retry\nsteps: [{ id: a, target: tool, with: { name: flaky }, retry: 2 }]",
  });
  const { ids, list } = (await run("retry", { list: [] })).output;
  expect([ids.length, new Set(ids).size, list]).toEqual([3, 1, [1]]);

  // The tool never returns, so only the cancellations can free its two slots.
  for (const count of [1, 3]) {
    const { run_id } = await start("call", { tool: "hang", args: {} });
    await eventually(async () => expect(await output("hang", { ask: true })).toHaveLength(count));
    await runtime.cancel(run_id);
  }
  expect(await output("hang", { ask: true })).toEqual(["started", "aborted", "started", "aborted"]);
});

test("concurrency holds across runs, and a limiter's rate across tools", async () => {
  const each = (name, tool) => `workflow: ${name}
steps:
  - { id: a, target: tool, with: { name: "${tool}" }, payload: {}, for_each: { items: "{{ input.items }}", concurrency: 20 } }`;
  const { run, clock } = await toolRuntime({
    "signalbox.yaml": "limiters: { quota: { rate: 2/m } }",
    "tools/narrow.ts": `let active = 0;
export default { concurrency: 3, async run() { const seen = ++active; await new Promise((go) => setTimeout(go, 20)); active--; return seen; } };`,
    "tools/one.ts": "export default { limiter: 'quota', run: () => 1 };",
    "tools/two.ts": "export default { limiter: 'quota', run: () => 2 };",
    "flows/narrow.yaml": each("narrow", "narrow"),
    "flows/paced.yaml": each("paced", "{{ item }}"),
  });
  const reports = await Promise.all([1, 2].map(() => run("narrow", { items: Array(8).fill(0) })));
  expect(Math.max(...reports.flatMap(({ output }) => output))).toBe(3);

  // Longer than the step's timeout, which stands still meanwhile.
  const began = clock.now();
  const { output } = await run("paced", { items: Array(7).fill(["one", "two"]).flat() });
  expect(output).toEqual(Array(7).fill([1, 2]).flat());
  expect(clock.now() - began).toBe(6 * 60_000);
});

test("agents and flows are tools, and an agent in code calls any tool", async () => {
  const { output, error, run, spansOf } = await toolRuntime({
    "tools/add.ts": ADD,
    "agents/shout.ts": "export default { handle: ({ payload }) => payload.message.toUpperCase() };",
    "agents/boss.ts": `export default { async handle(_, { callTool }) {
  const sums = await Promise.all([1, 2].map((a) => callTool("add", { a })));
  return [...sums.map(({ sum }) => sum), await callTool("agent:shout", { message: "a" }), await callTool("add", {}).catch(() => "caught")];
} };`,
    "flows/greet.yaml": `workflow: greet
input: { type: object, required: [name], properties: { name: { type: string } } }
steps: [{ id: a, payload: "Hello {{ input.name }}" }]`,
    "flows/count.yaml": `workflow: count\ninput: { type: array }\nsteps: [{ id: a, payload: "{{ input.size }}" }]`,
    "flows/fixed.yaml": `workflow: fixed\nsteps: [{ id: a, target: tool, with: { name: "flow:greet" } }]`,
    "flows/list.yaml": `workflow: list\nsteps: [{ id: a, target: tool, with: { name: "flow:count" } }]`,
    "flows/loud.yaml": `workflow: loud\nsteps: [{ id: a, target: tool, with: { name: "agent:shout" } }]`,
    "flows/boss.yaml": "workflow: boss\nsteps: [{ id: a, target: boss }]",
    "flows/again.yaml": `workflow: again\nsteps: [{ id: a, target: tool, with: { name: "flow:again" } }]`,
  });
  expect((await run("fixed", { name: "Ada" })).output).toBe("Hello Ada");
  expect((await run("fixed")).error.message).toContain("It takes: name (string, required).");
  expect((await run("loud", { message: "hi" })).output).toBe("HI");
  expect((await run("again")).error.code).toBe("hop_limit");
  expect((await error("flow:none")).code).toBe("no_agent");
  expect(await output("agent:shout", { message: "hi" })).toBe("HI");
  expect((await run("list", { input: [1, 2] })).output).toBe(2);

  const report = await run("boss");
  expect(report.error ?? report.output).toEqual([11, 12, "A", "caught"]);
  const calls = (await spansOf(report)).filter(({ kind }) => kind === "tool");
  expect(calls.map(({ name }) => name)).toEqual(["add", "add", "agent:shout", "add"]);
});

test("entries select tools by name, tag and server, each once", async () => {
  const { toolbox } = await toolRuntime({
    "tools/add.ts": ADD,
    "tools/other.ts": "export default { run() {} };",
    "tools/broken.ts": "export default {",
    "signalbox.yaml": settingsWith({ odd: stdio(QUIRKY, { tags: ["maths"] }), down: { command: "no-such-program" } }),
  });
  const work = { signal: new AbortController().signal, child: (_, run) => run(work) };
  const names = async (...entries) => (await toolbox.select(entries, work)).map(({ name }) => name);
  const served = await names("odd.*");
  expect(served).toHaveLength(9);
  expect(await names("odd.lax", "other", "odd.lax")).toEqual(["odd.lax", "other"]);
  expect(await names("add", "tag:maths")).toEqual(["add", ...served]);
  await expect(names("tag:math")).rejects.toThrow('No tool has the tag "math". Did you mean "maths"?');
  await expect(names("down.*")).rejects.toThrow('MCP server down: The program "no-such-program" was not found.');
});
