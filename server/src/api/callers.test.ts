import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { contentHash } from "../ids.ts";
import { testApi } from "../testing/api.ts";
import { flowText } from "../testing/folder.ts";
import { signalbox } from "../testing/process.ts";
import { dial } from "../testing/remote.ts";
import { Allowance } from "./allowance.ts";

const FILES = {
  "signalbox.yaml": "vars: { region: hidden-region }",
  "flows/echo.yaml": flowText("echo", [{ id: "a" }], { description: "Echoes", input: { type: "object" } }),
  "flows/ask.yaml": flowText("ask", [{ id: "review", target: "human" }]),
  "flows/private.yaml": flowText("private", [{ id: "a" }]),
};

const start = async (caller, flow, input = {}, headers = {}) =>
  (await caller.api("POST", `/flows/${flow}/runs`, { input, wait: true }, headers)).body;
const statusOf = async (caller, request) => {
  const response = await caller.send(...request.replace(" ", " /api/v1").split(" "));
  await response.body.cancel();
  return response.status;
};

test("a key that may run flows has those flows and its own runs, and nothing else", async () => {
  const { owner, keyed } = await testApi(FILES, { isPaused: true });
  const [shop, other] = [await keyed("shop", { flows: ["echo", "ask"] }), await keyed("other", { scopes: ["run"] })];
  expect((await shop.api("GET", "/flows")).body.items).toEqual([
    { name: "ask", description: null, version: null, input_schema: null, problem: null },
    { name: "echo", description: "Echoes", version: null, input_schema: { type: "object" }, problem: null },
  ]);
  // A flow that is not its own and one that does not exist get the same answer, with no "did you mean".
  for (const name of ["private", "privat"]) {
    expect((await start(shop, name)).error.message).toBe(`The key "shop" may not run the flow "${name}".`);
    expect(await statusOf(shop, `GET /flows/${name}`)).toBe(403);
  }

  const [own, others, owners] = [await start(shop, "ask"), await start(other, "ask"), await start(owner, "ask")];
  expect([own.caller, others.caller, owners.caller]).toEqual(["shop", "other", undefined]);
  const listed = async (caller, query) =>
    (await caller.api("GET", `/runs${query}`)).body.items.map((run) => run.run_id);
  expect(await listed(shop, "?caller=other")).toEqual([own.run_id]);
  expect(await listed(shop, `?text=${others.run_id}`)).toEqual([]);
  expect(await listed(owner, "?caller=other")).toEqual([others.run_id]);
  for (const { run_id } of [others, owners])
    for (const request of [`GET /runs/${run_id}`, `GET /runs/${run_id}/events`, `POST /runs/${run_id}/cancel`])
      expect(await statusOf(shop, request), request).toBe(404);
  const reader = await keyed("reader", { scopes: ["read", "run"] });
  expect(await statusOf(reader, `POST /runs/${own.run_id}/cancel`)).toBe(403);

  expect((await shop.api("POST", `/runs/${own.run_id}/cancel`)).body).toMatchObject({
    status: "cancelled",
    caller: "shop",
  });
  const events = async (caller) => (await caller.send("GET", `/api/v1/runs/${own.run_id}/events`)).text();
  expect(await events(shop)).toContain("event: report");
  expect(await events(shop)).not.toContain("hidden-region");
  expect(await events(reader)).toContain("hidden-region");

  const large = { text: "x".repeat(20_000) };
  await start(shop, "echo", large);
  const download = `GET /payloads/${contentHash(JSON.stringify(large))}`;
  expect([await statusOf(shop, download), await statusOf(other, download)]).toEqual([200, 404]);
});

test("two callers' idempotency keys do not meet", async () => {
  const { owner, keyed } = await testApi(FILES);
  const callers = [owner, await keyed("a", { scopes: ["run"] }), await keyed("b", { scopes: ["run"] })];
  const round = () =>
    Promise.all(callers.map((caller, n) => start(caller, "echo", { n }, { "idempotency-key": "order-1" })));
  const [first, racing] = await Promise.all([round(), round()]);
  expect(first.map(({ output }) => output)).toEqual([{ n: 0 }, { n: 1 }, { n: 2 }]);
  for (const again of [racing, await round()])
    expect(again.map(({ run_id }) => run_id)).toEqual(first.map(({ run_id }) => run_id));
});

test("a key from before scopes connects as it did, and has no other power", async () => {
  const { runtime, as, local, owner } = await testApi(FILES);
  const { database } = runtime.store;
  const row = { name: "old", hash: contentHash("sbk_old"), allows: '{"agents":["a"],"tools":[]}', created_at: 1 };
  await database.write([database.query.insertInto("agent_keys").values(row).compile()]);
  const peer = await dial(local, "sbk_old");
  peer.send({ type: "hello", protocol: 1, agents: [{ name: "a" }] });
  expect(await peer.next()).toMatchObject({ type: "welcome" });
  expect(await statusOf(as("sbk_old"), "POST /flows/echo/runs")).toBe(401);
  expect((await as().send("GET", "/?token=sbk_old")).status).toBe(401);
  expect((await owner.api("GET", "/keys")).body.items).toMatchObject([{ agents: ["a"], scopes: [], rate: null }]);
});

test("a key that cannot mean what it says is not made", async () => {
  const { keyed } = await testApi({});
  for (const [allows, says] of [
    [{ scopes: ["owner"] }, "scopes"],
    [{ scopes: ["edit"], flows: ["a"] }, "can run every flow"],
    [{ scopes: ["run"], flows: [] }, "must name a flow"],
    [{ scopes: ["run"], rate: "fast" }, "such as 10/s"],
    [{ rate: "1/s" }, "needs a scope"],
  ])
    await expect(keyed("k", allows)).rejects.toThrow(says);
});

test("a key that may read signs a browser in as itself, and one that may only run does not", async () => {
  const { as, keyed } = await testApi({});
  const [reader, runner] = [await keyed("reader", { scopes: ["read"] }), await keyed("runner", { scopes: ["run"] })];
  expect((await as().send("GET", `/?token=${runner.key}`)).status).toBe(403);
  const cookie = (await as().send("GET", `/?token=${reader.key}`)).headers.get("set-cookie").split(";")[0];
  expect((await as().api("GET", "/caller", undefined, { cookie })).body).toMatchObject({
    key: "reader",
    scopes: ["read"],
  });
  expect((await runner.api("GET", "/caller", undefined, { cookie })).body.key).toBe("runner");
});

test("revoking in another server ends a key's sockets, streams and waiting requests", async () => {
  const { keyed, local, folder, runtime } = await testApi(
    { ...FILES, "flows/slow.yaml": flowText("slow", [{ id: "a", target: "wait", with: { for: "1h" } }]) },
    { isPaused: true },
  );
  const other = await testApi(folder, { isPaused: true });
  const [caller, bystander] = [await keyed("k", { scopes: ["read", "run"] }), await keyed("b", { scopes: ["read"] })];
  const [socket, kept] = [caller, bystander].map(
    ({ key }) => new WebSocket(`${local}/trpc`, { headers: { authorization: `Bearer ${key}` } }),
  );
  await Promise.all([once(socket, "open"), once(kept, "open")]);
  const stream = await caller.send("GET", "/api/v1/messages/stream?topic=a");
  const waiting = caller.api("POST", "/flows/slow/runs", { wait: true, timeout: "1h" });
  const ends = Promise.allSettled([once(socket, "close"), stream.text(), waiting]);
  await vi.waitFor(async () => expect((await runtime.store.runs.list({})).items).toHaveLength(1), { timeout: 10_000 });

  await other.owner.api("POST", "/keys/k/revoke");
  expect(await statusOf(caller, "GET /runs")).toBe(401);
  expect((await ends).map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected"]);
  expect(kept.readyState).toBe(WebSocket.OPEN);
  kept.terminate();
});

test("a rate holds across servers, and its refusal says when to come back", async () => {
  const first = await testApi(FILES);
  const second = await testApi(first.folder);
  const { key } = await first.keyed("k", { scopes: ["read"], rate: "20/h" });
  const answers = await Promise.all(
    Array.from({ length: 30 }, (_, index) => [first, second][index % 2].as(key).api("GET", "/caller")),
  );
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(20);
  const [rest, trpc] = [await first.as(key).api("GET", "/caller"), await second.as(key).query("flows.list")];
  expect(rest.body.error.code).toBe("rate_limited");
  for (const { status, headers } of [rest, trpc]) {
    expect(status).toBe(429);
    expect(Number(headers.get("retry-after"))).toBeGreaterThan(3000);
  }
  expect(await statusOf(first.owner, "GET /runs")).toBe(200);
});

test("servers share a large rate with few writes, and start afresh in the next window", async () => {
  const { database } = (await testApi({})).runtime.store;
  const takes = vi.spyOn(database.query, "withTables");
  let now = 0;
  const key = { hash: "h", name: "k", rate: "10000/m" };
  const servers = [1, 2, 3].map(() => new Allowance(database, key, { count: 10_000, periodMs: 60_000 }, () => now));
  const admitted = async (tries) => {
    const spends = Array.from({ length: tries }, (_, index) => servers[index % 3].spend());
    return (await Promise.allSettled(spends)).filter(({ status }) => status === "fulfilled").length;
  };
  let total = 0;
  for (let round = 0; round < 40; round++) total += await admitted(300);
  expect(total).toBe(10_000);
  expect(takes.mock.calls.length).toBeLessThan(100);
  now = 59_500;
  await expect(servers[0].spend()).rejects.toMatchObject({ headers: { "retry-after": "1" } });
  now = 60_000;
  expect(await admitted(300)).toBe(300);
});

test("the log tells who changed what, and holds no secret", async () => {
  const { owner, keyed, folder, runtime } = await testApi(FILES, { isPaused: true });
  const ann = await keyed("ann", { scopes: ["edit"] });
  const change = async (path, input) => expect((await ann.mutate(path, input)).body.error).toBeUndefined();
  await change("settings.setSecret", { name: "CRM", value: "very-secret-value", hosts: ["crm.example"] });
  await change("settings.saveModel", {
    name: "m",
    model: { provider: "openai-compatible", base_url: "http://127.0.0.1:1/v1", model: "x" },
    key: "very-secret-key",
  });
  await change("settings.setVar", { name: "region", value: "eu" });
  await change("health.change", { degrade: { level: 2 } });
  await change("health.change", { agents: { a: { paused: true } }, alerts: { backlog: 5 } });
  const routes = "routes: [{ id: r, topic: t, to: 'flow:echo' }]";
  await change("routes.save", { name: "main.yaml", text: routes, base: contentHash("") });
  await change("routes.save", { name: "main.yaml", text: `${routes} # same`, base: contentHash(routes) });
  await change("routes.remove", { name: "main.yaml" });
  await ann.api("POST", "/flows/echo/publish");
  const { run_id } = await start(owner, "ask");
  const [{ id }] = (await owner.api("GET", "/approvals")).body.items;
  await ann.api("POST", `/approvals/${id}`, { approve: true, payload: "very-secret-answer" });
  // Neither of these changes anything.
  await ann.api("POST", `/approvals/${id}`, { approve: false });
  await ann.api("POST", "/keys", { name: "more", scopes: ["edit"] });

  const log = async (query = "") => (await owner.api("GET", `/audit${query}`)).body;
  const { items } = await log();
  expect(items.toReversed().map(({ who, action, subject, detail }) => [who, action, subject, detail])).toEqual([
    ["", "key.created", "ann", { scopes: ["edit"] }],
    ["ann", "secret.set", "CRM", { hosts: ["crm.example"] }],
    ["ann", "model.saved", "m", { new_key: true }],
    ["ann", "var.set", "region", {}],
    ["ann", "degrade.set", "2", {}],
    ["ann", "agent.changed", "a", { paused: true }],
    ["ann", "thresholds.changed", "gateway", { "alerts.backlog": 5 }],
    ["ann", "routes.changed", "routes/main.yaml", { added: ["r"] }],
    ["ann", "routes.changed", "routes/main.yaml", { removed: ["r"] }],
    ["ann", "flow.published", "echo", expect.objectContaining({ version: 1 })],
    ["ann", "approval.given", "ask", { step: "review", run_id, edited: true }],
  ]);
  expect(JSON.stringify(items)).not.toMatch(/very-secret|sbk_/);
  const page = await log("?action=routes&who=ann&limit=1");
  expect(await log(`?action=routes&cursor=${page.next_cursor}`)).toEqual({ items: [items[3]], next_cursor: null });

  // The built command knows nothing of a test's own PostgreSQL database.
  if (runtime.store.database.dialect !== "sqlite") return;
  const made = await signalbox(["keys", "create", "shop", "--flows", "echo, ask", "--rate", "5/m"], { cwd: folder });
  expect(made.stderr).toContain("scopes: run; flows: echo, ask; rate: 5/m");
  expect((await log("?via=command_line")).items).toMatchObject([{ action: "key.created", subject: "shop" }]);
});
