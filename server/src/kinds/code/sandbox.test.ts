import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { LIMITS } from "@signalbox/shared/language/limits";
import { build } from "esbuild";
import { afterAll, describe, expect, test } from "vitest";
import { failureOf } from "../../network/testing/mock-server.ts";
import { SANDBOX_LIMITS, Sandbox } from "./sandbox.ts";

const folder = await mkdtemp(join(tmpdir(), "signalbox-sandbox-"));
await build({
  entryPoints: ["worker.ts", "sandbox.ts"].map((file) => fileURLToPath(new URL(file, import.meta.url))),
  outdir: folder,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  format: "esm",
  platform: "node",
});
const workerFile = pathToFileURL(join(folder, "worker.mjs"));
const sandbox = new Sandbox({ workerFile });
afterAll(async () => {
  await sandbox.close();
  await rm(folder, { recursive: true });
});

const job = (source, more = {}) => ({ source, variables: {}, signal: new AbortController().signal, log() {}, ...more });
const run = (source, more) => sandbox.run(job(source, more));

describe("a job", () => {
  test.each([
    ["return payload", { text: "你好🌍\0\ud800\u2028" }],
    ["return [steps.a, index, typeof item] // a last comment", [1, 0, "undefined"]],
    ["const item = 1, index = 2; let payload = 3; return item + index + payload", 6],
    ["return await Promise.all([1, 2].map(async (n) => n * await 2))", [2, 4]],
    ["", null],
    ["return [new Date(0), undefined, NaN]", ["1970-01-01T00:00:00.000Z", null, null]],
    [
      "return [typeof process, typeof require, typeof fetch, typeof secrets].join()",
      "undefined,undefined,undefined,undefined",
    ],
    ["const depth = (n) => n && 1 + depth(n - 1); return depth(3000)", 3000],
    [
      "let list = []; for (let i = 1; i < 100; i++) list = [list]; return list",
      JSON.parse("[".repeat(100) + "]".repeat(100)),
    ],
  ])("%j returns its value", async (source, expected) => {
    const variables = { payload: { text: "你好🌍\0\ud800\u2028" }, steps: { a: 1 }, index: 0, secrets: { KEY: "k" } };
    expect(await run(source, { variables })).toEqual(expected);
  });

  test.each([
    ["\n\nthrow new Error('boom')", "boom (line 3)"],
    ["await 1;\r\nnull.x", "TypeError: cannot read property 'x' of null (line 2)"],
    ["\nJSON.parse('{')", /^SyntaxError: .* \(line 2\)$/],
    ["throw 'words'", "words"],
    ["throw { reason: 1 }", '{"reason":1}'],
    ["throw null", "null"],
    ["const a = {}; a.a = a; return a", /cannot be turned into JSON: circular/],
    ["return { n: 1n }", /cannot be turned into JSON: .*BigInt/],
    ["return () => 1", /cannot be turned into JSON: it is a function/],
    ["await new Promise(() => {})", /promise that nothing can settle/],
    ["const f = () => f() + 1;\nf()", /1 MiB of stack/],
    ["JSON.parse('['.repeat(1e6))", /1 MiB of stack/],
    ["new Uint8Array(6e8)", /out of memory.*512 MiB/],
    ["const kept = []; for (;;) kept.push(new Uint8Array(1e7))", /out of memory.*512 MiB/],
    [
      "const kept = new ArrayBuffer(500 * 2 ** 20); for (let list = null; ; ) list = { list }",
      /out of memory.*512 MiB/,
    ],
  ])("%j fails clearly, and the next one works", async (source, message) => {
    expect(await failureOf(run(source))).toEqual({
      code: "agent_error",
      message: message instanceof RegExp ? expect.stringMatching(message) : message,
    });
    expect(await run("return 1")).toBe(1);
  });

  test.each([
    ["const a = 1;\nconst b = ;", "SyntaxError: unexpected token in expression: ';' (line 2)"],
    ["if (true) {\n  return 1;\n", "SyntaxError: the code ends unfinished, or its brackets do not match (line 2)"],
  ])("%j fails for good", async (source, message) => {
    expect(await failureOf(run(source))).toEqual({ code: "agent_error", message, permanent: true });
  });

  test.each([
    `return "x".repeat(${LIMITS.payloadBytes})`,
    `return "好".repeat(${LIMITS.payloadBytes / 2})`,
    "let list = []; for (let i = 0; i < 1e5; i++) list = [list]; return list",
  ])("%j returns too much", async (source) => {
    expect(await failureOf(run(source))).toMatchObject({ code: "payload_too_large" });
  });

  test("passes on a payload of the largest size", async () => {
    const row = { id: 123456, name: "Zoë 好", tags: ["a"] };
    const payload = Array(Math.floor((LIMITS.payloadBytes - 2) / (Buffer.byteLength(JSON.stringify(row)) + 1))).fill(
      row,
    );
    const result = await run("return payload", { variables: { payload } });
    expect([result.length, result.at(-1)]).toEqual([payload.length, row]);
  });
});

describe("jobs share nothing", () => {
  test("of globals, prototypes, symbols or pending work", async () => {
    const look =
      "return [typeof leak, ({}).leak, [1].map((n) => n + 1), JSON.stringify(1), typeof console.log, /a/.test('a')]";
    const clean = await run(look);
    for (let round = 0; round < 20; round++) {
      await run(`leak = Array.from({ length: ${round * 500} }, (_, n) => ({ ["k" + n]: Symbol.for("s" + n) }));
        Object.prototype.leak = 1; Array.prototype.map = null; JSON.stringify = null; delete globalThis.console;
        Promise.resolve().then(() => { globalThis.leak = 2; });`);
      expect(await run(look)).toEqual(clean);
    }
    expect(clean).toEqual(["undefined", null, [2], "1", "function", true]);
  });

  test("of random numbers", async () => {
    const draw = () => run("return Array.from({ length: 500 }, Math.random)");
    const numbers = [...(await draw()), ...(await draw())];
    expect(new Set(numbers).size).toBe(1000);
    expect(new Set(numbers.map((number) => Math.floor(number * 10)))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
  });

  test("when many run at once", async () => {
    const indexes = Array.from({ length: 500 }, (_, index) => index);
    expect(await Promise.all(indexes.map((index) => run("return index", { variables: { index } })))).toEqual(indexes);
  });
});

describe("the log", () => {
  async function logged(source) {
    const lines = [];
    await run(source, { log: (text) => lines.push(text) }).catch(() => {});
    return lines;
  }

  test("shows values, also before a throw", async () => {
    const source = "console.log('a', 1, { b: [2n] }, null); console.warn(new Error('w'), new Set([1])); throw 1";
    expect(await logged(source)).toEqual(['a 1 {"b":["2n"]} null', "Error: w [1]"]);
  });

  test("is bounded", async () => {
    const lines = await logged("for (let i = 0; i < 1000; i++) console.info('x'.repeat(10000))");
    expect(lines).toHaveLength(SANDBOX_LIMITS.logLines + 1);
    expect(lines[0]).toHaveLength(SANDBOX_LIMITS.lineCharacters + 1);
    expect(lines.at(-1)).toContain("first 200 log lines");
  });
});

describe("the pool", () => {
  const reason = new Error("timed out");

  test.each(["for (;;);", "/(a+)+$/.test('a'.repeat(60) + '!')", "for (;;) await 1"])(
    "stops %j on abort",
    async (spin) => {
      const controller = new AbortController();
      await expect(
        run(`console.log("go"); ${spin}`, { signal: controller.signal, log: () => controller.abort(reason) }),
      ).rejects.toBe(reason);
      expect(await run("return 1")).toBe(1);
    },
  );

  test("starts no job that is already aborted", async () => {
    await expect(run("return 1", { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  });

  test("runs a job behind more spinning ones than it has threads", async () => {
    const controllers = Array.from({ length: 2 * SANDBOX_LIMITS.workers }, () => new AbortController());
    const spinning = Promise.allSettled(controllers.map(({ signal }) => run("for (;;);", { signal })));
    expect(await run("return 1")).toBe(1);
    for (const controller of controllers) controller.abort(reason);
    expect(await spinning).toEqual(controllers.map(() => ({ status: "rejected", reason })));
  });

  test("fails its jobs when it is closed", async () => {
    const own = new Sandbox({ workerFile });
    expect((await failureOf(own.run(job("console.log(1); for (;;);", { log: () => own.close() })))).message).toContain(
      "closed",
    );
    expect((await failureOf(own.run(job("return 1")))).message).toContain("closed");
  });

  test("says so when it cannot start", async () => {
    const broken = new Sandbox({ workerFile: new URL("missing.mjs", workerFile) });
    expect((await failureOf(broken.run(job("return 1")))).message).toMatch(/could not start.*missing\.mjs/);
  });

  test("keeps a process alive while it works, and nothing of it does afterwards", async () => {
    const script = `import { Sandbox } from "${new URL("sandbox.mjs", workerFile)}";
      const sandbox = new Sandbox({ workerFile: new URL("${workerFile}") });
      for (const source of ["return 1", "return 2"])
        console.log(await sandbox.run({ source, variables: {}, signal: new AbortController().signal, log() {} }));
      setTimeout(() => process.exit(1), ${SANDBOX_LIMITS.idleMilliseconds - 5000}).unref();`;
    expect((await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script])).stdout).toBe("1\n2\n");
  });
});
