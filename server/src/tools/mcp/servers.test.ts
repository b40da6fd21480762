import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { eventually, outside } from "../../testing/process.ts";
import { toolRuntime } from "../testing/flows.ts";
import {
  everythingFiles,
  everythingOverHttp,
  isAlive,
  linesOf,
  MODERN,
  modernOverHttp,
  pidsIn,
  QUIRKY,
  settingsWith,
  stdio,
} from "../testing/mcp.ts";

const KEY = "sk-very/secret+key";
const withServers = (servers, files = {}, rest = {}) =>
  toolRuntime({ ...everythingFiles, ".env": `KEY=${KEY}`, "signalbox.yaml": settingsWith(servers, rest), ...files });

const references = {
  async stdio() {
    const project = await withServers({ all: stdio("everything.mjs") });
    const kill = async () => {
      const pid = pidsIn(project.folder).at(-1);
      process.kill(pid, "SIGKILL");
      await eventually(() => expect(() => process.kill(pid, 0)).toThrow());
    };
    return { ...project, kill, revive() {} };
  },
  async http() {
    let server = await everythingOverHttp();
    const revive = async () => {
      server = await everythingOverHttp(server.port);
    };
    return { ...(await withServers({ all: { url: server.url } })), kill: () => server.kill(), revive };
  },
};

describe.each(["stdio", "http"])("the reference server over %s", (transport) => {
  test("gives text, structured content and files, and has its arguments checked", async () => {
    const { output, error, toolbox, runtime } = await references[transport]();
    expect(await output("all.echo", { message: "你好🌍" })).toBe("Echo: 你好🌍");
    expect(await output("all.get-structured-content", { location: "Chicago" })).toMatchObject({ temperature: 36 });
    expect(await output("all.get-resource-links", { count: 1 })).toContain("demo://resource/");

    const { text, files } = await output("all.get-tiny-image");
    expect(text).toContain("image");
    expect(files).toMatchObject([{ name: "get-tiny-image-1.png", type: "image/png" }]);
    const bytes = Buffer.from(await runtime.store.payloads.bytes(files[0].$file));
    expect([bytes.length, bytes.toString("latin1", 1, 4)]).toEqual([files[0].size, "PNG"]);

    expect(await error("all.get-sum", { a: 1 })).toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining("It takes: a (number, required), b (number, required)."),
    });
    expect((await error("all.get_sum")).code).toBe("no_agent");
    expect((await error("all.get_sum")).message).toContain('Did you mean "all.get-sum"?');
    expect((await error("al.echo")).message).toContain('Did you mean "all"?');

    const { tools, servers } = await toolbox.list();
    expect(servers).toEqual([{ name: "all", transport, state: "connected", protocol: "2025-11-25" }]);
    expect(tools.find(({ name }) => name === "all.echo")).toMatchObject({
      parameters: { required: ["message"] },
      source: { type: "mcp", server: "all" },
      approval: false,
    });
  });

  test("is reconnected when it dies between calls, and fails the call that it dies in", async () => {
    const { output, error, kill, revive } = await references[transport]();
    await output("all.echo", { message: "first" });
    await kill();
    await revive();
    expect(await output("all.echo", { message: "second" })).toBe("Echo: second");

    const failure = error("all.trigger-long-running-operation", { duration: 600, steps: 1 });
    // A run that began later has been answered, so the first call is with the server.
    await output("all.echo", { message: "meanwhile" });
    await kill();
    expect(await failure).toMatchObject({
      code: "agent_error",
      message: expect.stringMatching(
        transport === "stdio" ? /^MCP server all: .* by SIGKILL/ : /^MCP server all: .*connection/,
      ),
    });
    await revive();
    expect(await output("all.echo", { message: "third" })).toBe("Echo: third");
  });
});

test.each([
  ["2026-07-28", "stdio", () => stdio(MODERN)],
  ["2026-07-28", "http", async () => ({ url: (await modernOverHttp()).url })],
  ["2024-11-05", "stdio", () => stdio(QUIRKY)],
])("a server of %s over %s hears that its call was cancelled", async (protocol, _, server) => {
  const { start, runtime, folder, toolbox, output } = await withServers({ it: await server() });
  const run = await start("call", { tool: "it.hang", args: { notes: join(folder, "notes") } });
  await eventually(() => expect(linesOf(folder, "notes")).toEqual(["started"]));
  await runtime.cancel(run.run_id);
  await eventually(() => expect(linesOf(folder, "notes")).toEqual(["started", "cancelled"]));
  expect((await toolbox.list()).servers).toMatchObject([{ state: "connected", protocol }]);
  if (protocol === "2026-07-28") expect(await output("it.double", { n: 4 })).toEqual({ twice: 8 });
});

test("a server starts when it is first needed, once, and again when its settings or its secret change", async () => {
  vi.stubEnv("SIGNALBOX_TOKEN", "the-token");
  vi.stubEnv("SIGNALBOX_SECRET_OTHER", "other-secret");
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = (more) => stdio("everything.mjs", { env: { GIVEN: "{{ secrets.KEY }}", MODE: 1 }, ...more });
  const { folder, project, output, close } = await withServers({ all: server() });
  const change = (file, text) => {
    writeFileSync(join(folder, file), text);
    return project.rescan();
  };
  const environment = async () => JSON.parse(await output("all.get-env"));
  const living = () => pidsIn(folder).map(isAlive);
  expect(living()).toEqual([]);

  const [first] = await Promise.all([environment(), environment(), environment()]);
  expect(first).toMatchObject({ GIVEN: "[secret KEY]", MODE: "1", PATH: process.env.PATH });
  expect(Object.keys(first).filter((name) => /SIGNALBOX|KEY|VITEST/.test(name))).toEqual([]);
  await change("signalbox.yaml", settingsWith({ all: server({ concurrency: 5 }) }));
  await environment();
  expect(living()).toEqual([true]);

  const underWay = output("all.trigger-long-running-operation", { duration: 1, steps: 1 });
  await environment();
  await change(".env", "KEY=new");
  expect(await environment()).toMatchObject({ GIVEN: "new" });
  expect(await underWay).toContain("completed");
  await eventually(() => expect(living()).toEqual([false, true]));

  await change("signalbox.yaml", "{}");
  await eventually(() => expect(living()).toEqual([false, false]));
  await change("signalbox.yaml", settingsWith({ all: server({ env: { MODE: 2 } }) }));
  expect(await environment()).toMatchObject({ MODE: "2" });
  await close();
  expect(living()).toEqual([false, false, false]);
});

test("a server with bad habits works, and is ended with the script that started it", async () => {
  const { output, error, folder, close } = await withServers({
    odd: {
      command: "sh",
      args: ["-c", '"$0" "$1"; exit $?', process.execPath, QUIRKY],
      env: { KEY: "{{ secrets.KEY }}" },
    },
  });
  expect(await output("odd.lax", { word: "a" })).toBe('{"word":"a"}');
  expect(await output("odd.nulls")).toBe("{}");
  expect((await error("odd.nulls", { word: 1 })).code).toBe("invalid_input");
  expect(await output("odd.files.read")).toBe("dotted");
  await output("odd.learn");
  expect(await output("odd.learnt")).toBe("new");
  expect(await output("odd.huge")).toMatch(/^好+\n\[cut: the result had 12000000 bytes, and .* is 1048576\]$/);
  expect(await error("odd.refuse")).toMatchObject({ code: "agent_error", message: "The key [secret KEY] is wrong." });
  expect((await error("odd.crash")).message).toBe(
    "MCP server odd: Its process exited with status 3. It last wrote:\nfatal: cannot use [secret KEY]",
  );
  await output("odd.nulls");
  await close();
  await eventually(() => expect(pidsIn(folder).map(isAlive)).toEqual([false, false]));
});

test("each server that cannot be used says why, and harms no other", async () => {
  const page = await outside(({ response }) => response.writeHead(200, { "content-type": "text/html" }).end("<p>"));
  const locked = await outside(({ json }) => json({ error: "no entry" }, 401));
  const unasked = await outside(({ json }) => json({}));
  const endless = await outside(({ response }) =>
    response.writeHead(200, { "content-type": "application/json" }).end(Buffer.alloc(65 * 2 ** 20, " ")),
  );
  const redirecting = await outside(({ response }) => response.writeHead(307, { location: unasked.url }).end());
  const { toolbox, output, error } = await withServers(
    {
      good: stdio(QUIRKY),
      missing: { command: "npx -y some-server" },
      nowhere: stdio(QUIRKY, { cwd: "gone" }),
      failing: stdio(["-e", "console.error('no config'); process.exit(2)"]),
      keyless: stdio(QUIRKY, { env: { A: "{{ secrets.ABSENT }}" } }),
      misspelt: stdio(QUIRKY, { approval: ["crsh"] }),
      page: { url: page.url },
      locked: { url: locked.url },
      redirecting: { url: redirecting.url },
      bound: { url: unasked.url, headers: { authorization: "Bearer {{ secrets.KEY }}" } },
      endless: { url: endless.url },
      slow: stdio(["-e", "setTimeout(() => process.exit(4), 3500)"]),
      silent: stdio(["-e", "process.stdin.resume()"]),
    },
    {},
    { secrets: { KEY: { hosts: ["api.example.com"] } } },
  );
  const states = async () =>
    Object.fromEntries((await toolbox.list()).servers.map(({ name, state, error }) => [name, error ?? state]));
  await eventually(async () =>
    expect(await states()).toEqual({
      good: "connected",
      missing: expect.stringContaining("Put the program alone in command"),
      nowhere: expect.stringMatching(/gone, does not exist/),
      failing: "MCP server failing: Its process exited with status 2. It last wrote:\nno config",
      keyless: expect.stringContaining("ABSENT"),
      misspelt: expect.stringContaining('Did you mean "crash"?'),
      page: expect.stringContaining("text/html"),
      locked: expect.stringContaining('status 401: {"error":"no entry"}'),
      redirecting: expect.stringContaining("redirect"),
      bound: expect.stringContaining("bound to api.example.com"),
      endless: expect.stringContaining("more than 64 MiB"),
      slow: expect.stringContaining("status 4"),
      silent: "starting",
    }),
  );
  expect(unasked.requests).toEqual([]);
  expect(await error("locked.any")).toMatchObject({ code: "agent_error", status: 401 });
  expect((await error("misspelt.crash")).message).toContain("approval list");
  expect(await output("good.files.read")).toBe("dotted");
});
