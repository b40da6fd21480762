import { once } from "node:events";
import { createServer, connect as dial } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { flowText } from "../../../server/src/testing/folder.ts";
import { eventually } from "../../../server/src/testing/process.ts";
import { withRemotes } from "../../../server/src/testing/remote.ts";
import { agent, connect, SignalboxError, tool } from "./index.ts";

const flow = (name, step) => ({ [`flows/${name}.yaml`]: flowText(name, [{ id: "s", ...step }]) });

async function offer(server, options) {
  const warnings = [];
  const logger = { warn: (text) => warnings.push(text) };
  const link = await connect({ url: server.url, key: server.key, logger, ...options });
  onTestFinished(() => link.close(0));
  return { link, warnings };
}

function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A network between an agent and the server, which can be cut and mended. */
async function cable(server) {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = dial(Number(new URL(server.local).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    async cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
      await eventually(async () => expect((await server.listed("a")).online).toBe(false));
    },
    mend() {
      isCut = false;
    },
  };
}

test("the whole context crosses the wire, and a remote tool is a tool like any other", async () => {
  const server = await withRemotes({
    ...flow("f", { target: "a", with: { tone: "dry" }, timeout: "40s" }),
    ...flow("by_tool", { target: "tool", with: { name: "t" } }),
  });
  const heard = [];
  let passageId = "";
  const a = agent({ name: "a", consumes: ["to.a"] }, async ({ payload }, context) => {
    const { log, span, send, request, callTool, reply, settings, attempt, timeLeft } = context;
    log("got %d", payload.n);
    const doubled = await span("think", (inner) => inner.span("deeper", ({ callTool }) => callTool("t", payload)));
    await span("doomed", () => Promise.reject(new Error("No luck."))).catch(() => {});
    const refused = await callTool("t", {}).catch(({ code }) => code);
    const echo = await request("to.b", "asked");
    void send("to.b", "told");
    void send("to.b", "told");
    const { content } = await context.passage(passageId);
    const isBounded = timeLeft() <= 40_000;
    return reply({
      payload: { doubled, refused, echo, settings, attempt, isBounded, content },
      metadata: { seen: true },
    });
  });
  const b = agent({ name: "b", consumes: ["to.b"] }, ({ payload }) => heard.push(payload) && payload);
  const t = tool({ name: "t", parameters: { required: ["n"] } }, ({ n }) => n * 2);
  await offer(server, { agents: [a, b], tools: [t] });

  await server.api("POST", "/collections/c/files?name=a.md", "Refunds take five days.");
  const { documents } = (await server.api("POST", "/search", { collections: "c", query: "refund" })).body;
  passageId = documents[0].id;
  const report = await server.start("f", { n: 21 }, true);
  expect(report.output).toEqual({
    doubled: 42,
    refused: "invalid_input",
    echo: "asked",
    settings: { tone: "dry" },
    attempt: 1,
    isBounded: true,
    content: "Refunds take five days.",
  });
  await eventually(() => expect(heard).toEqual(["asked", "told", "told"]));
  const { spans } = (await server.api("GET", `/traces/${report.trace_id}`)).body;
  const named = (name) => spans.find((span) => span.name === name);
  expect(JSON.stringify(named("s"))).toContain("got 21");
  expect([named("t").parent_id, named("deeper").parent_id]).toEqual([named("deeper").id, named("think").id]);
  expect([named("think").status, named("doomed").error.message]).toEqual(["succeeded", "No luck."]);
  expect((await server.post("to.a", { n: 1 }, { wait: true })).body.metadata).toEqual({ seen: true });
  expect((await server.start("by_tool", { n: 2 }, true)).output).toBe(4);
  expect((await server.listed("a")).tools).toEqual(["t"]);
});

test("a failure, a refused reply and a cancelled run are not remembered, and none ends the connection", async () => {
  const server = await withRemotes({
    ...flow("f", { target: "a", retry: { times: 3, delay: 0 } }),
    ...flow("slow", { target: "b", timeout: "1s", retry: { times: 5, delay: 0 } }),
  });
  const answers = {
    flaky: (attempt) => [() => Promise.reject(new Error("Not yet.")), () => "text", () => 1n, () => 4][attempt - 1](),
    huge: () => "x".repeat(17 * 2 ** 20),
    final: () => Promise.reject(new SignalboxError("agent_error", "Never.", { permanent: true })),
  };
  const a = agent({ name: "a", outputSchema: { type: "number" } }, ({ payload }, { attempt }) =>
    answers[payload](attempt),
  );
  const b = agent({ name: "b" }, (_, { attempt, signal }) =>
    attempt === 1 ? once(signal, "abort").then(() => "half") : "whole",
  );
  const { warnings } = await offer(server, { agents: [a, b] });
  expect(await server.start("f", "flaky", true)).toMatchObject({ output: 4, steps: { s: { attempts: 4 } } });
  expect((await server.start("f", "huge", true)).error.code).toBe("payload_too_large");
  expect(await server.start("f", "final", true)).toMatchObject({
    error: { message: "Never." },
    steps: { s: { attempts: 1 } },
  });
  expect((await server.start("slow", {}, true)).output).toBe("whole");
  expect(warnings).toEqual([]);
});

test("a tool's permanent failure is not retried when a remote agent passes it on", async () => {
  const server = await withRemotes(flow("f", { target: "a", retry: { times: 2, delay: 0 } }));
  const t = tool({ name: "t" }, ({ permanent }) => {
    throw new SignalboxError("agent_error", "No such customer.", { permanent });
  });
  const a = agent({ name: "a" }, ({ payload }, { callTool }) =>
    callTool("t", payload).catch((thrown) => Promise.reject(payload.own ? new Error("Try again.") : thrown)),
  );
  await offer(server, { agents: [a], tools: [t] });
  const attempts = async (input) => (await server.start("f", input, true)).steps.s.attempts;
  expect(await attempts({ permanent: true })).toBe(1);
  expect(await attempts({ permanent: false })).toBe(3);
  expect(await attempts({ permanent: true, own: true })).toBe(3);
});

test("after a lost connection, a repeat gets the remembered reply, or joins the run with its open asks", async () => {
  const server = await withRemotes(flow("f", { target: "a" }));
  const network = await cable(server);
  const [started, heard, offline] = [[], [], gate()];
  const a = agent({ name: "a" }, async ({ payload }, { send }) => {
    if (payload === "joined") await send("to.b", "same");
    started.push(payload);
    await offline.opened;
    if (payload === "joined") await send("to.b", "same");
    return payload;
  });
  await offer(server, { agents: [agent({ name: "b", consumes: ["to.b"] }, ({ id }) => heard.push(id))] });
  await offer(server, { url: network.url, agents: [a] });
  const runs = [await server.start("f", "remembered"), await server.start("f", "joined")];
  await eventually(() => expect(started).toHaveLength(2));
  await network.cut();
  offline.open();
  network.mend();
  expect(await Promise.all(runs.map(server.finished))).toMatchObject([{ output: "remembered" }, { output: "joined" }]);
  expect(started).toHaveLength(2);
  await eventually(() => expect(new Set(heard).size).toBe(2));
});

test("close lets calls in flight answer, and a refusal or a revoked key ends the link with its cause", async () => {
  const server = await withRemotes(flow("f", { target: "a" }));
  const [begun, finish] = [gate(), gate()];
  const agents = [agent({ name: "a" }, () => begun.open() ?? finish.opened.then(() => "late"))];
  await expect(offer(server, { agents, key: "wrong" })).rejects.toMatchObject({ code: "unauthorized", status: 401 });
  await expect(offer(server, { agents: [agent({ name: "c" }, () => {})] })).rejects.toThrow('not allow the agent "c"');

  const { link } = await offer(server, { agents });
  const run = await server.start("f");
  await begun.opened;
  const closed = link.close();
  await eventually(async () => expect((await server.listed("a")).instances).toMatchObject([{ draining: true }]));
  finish.open();
  await closed;
  expect((await server.finished(run)).output).toBe("late");

  const second = await offer(server, { agents });
  await server.api("POST", "/keys/team/revoke");
  expect(await second.link.closed).toMatchObject({ code: "revoked" });
});
