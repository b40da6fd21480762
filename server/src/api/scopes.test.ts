import { on } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { testApi } from "../testing/api.ts";
import { TOKEN } from "../testing/process.ts";
import { appRouter } from "./trpc/router.ts";

// Reading needs `read`, and all else needs `edit`. Every exception is listed here, so that none is made by accident.

const PUBLIC = ["/healthz", "/*", "/assets/*", "/webhooks/:flow", "/webhooks/:flow/:name"];

const EXCEPTIONS = {
  run: [
    "POST /api/v1/flows/:name/runs",
    "POST /api/v1/runs/:id/cancel",
    "POST /api/v1/files",
    "GET /v1/models",
    "GET /v1/models/:flow",
    "POST /v1/chat/completions",
    "GET /mcp",
    "POST /mcp",
    "DELETE /mcp",
    "GET /a2a/.well-known/agent-card.json",
    "GET /a2a/:flow/.well-known/agent-card.json",
    "POST /a2a/:flow",
    "POST /a2a/:flow/",
  ],
  "read or run": [
    "GET /api/v1/openapi.json",
    "GET /api/v1/caller",
    "GET /api/v1/flows",
    "GET /api/v1/flows/:name",
    "GET /api/v1/runs",
    "GET /api/v1/runs/:id",
    "GET /api/v1/runs/:id/events",
    "GET /api/v1/payloads/:hash",
  ],
  read: ["POST /api/v1/search", "mutation knowledge.search", "mutation routes.explain", "mutation tests.check"],
  owner: ["POST /api/v1/keys", "POST /api/v1/keys/:name/revoke", "mutation keys.create", "mutation keys.revoke"],
};

const SOCKETS = { "/trpc": ["read"], "/api/v1/connect": ["agents"] };

const neededBy = (name) =>
  Object.entries(EXCEPTIONS)
    .find(([, names]) => names.includes(name))?.[0]
    .split(" or ") ?? [/^(GET|query|subscription) /.test(name) ? "read" : "edit"];

async function withEveryCaller() {
  const server = await testApi({});
  const revoked = await server.keyed("revoked", { scopes: ["edit"], agents: ["a"] });
  await server.owner.api("POST", "/keys/revoked/revoke");
  const callers = [
    { who: "nobody", has: [], ...server.as(undefined) },
    { who: "a wrong key", has: [], ...server.as("sbk_wrong") },
    { who: "a revoked key", has: [], ...revoked },
    { who: "an agent's key", has: ["agents"], ...(await server.keyed("agent", {})) },
    { who: "run", has: ["run"], ...(await server.keyed("run", { scopes: ["run"] })) },
    { who: "read", has: ["read"], ...(await server.keyed("read", { scopes: ["read"] })) },
    { who: "run and read", has: ["run", "read"], ...(await server.keyed("both", { scopes: ["run", "read"] })) },
    { who: "edit", has: ["run", "read", "edit"], ...(await server.keyed("edit", { scopes: ["edit"] })) },
    { who: "the token", has: ["run", "read", "edit", "owner"], ...server.as(TOKEN) },
  ];
  return { ...server, callers };
}

/** A caller that is let in may still be told that its request is wrong. */
const verdict = (status) => (status === 401 || status === 403 ? status : "let in");
const expected = ({ has }, needed) =>
  needed.some((scope) => has.includes(scope)) ? "let in" : has.includes("run") || has.includes("read") ? 403 : 401;

test("every route declares a scope, and refuses a key without it", async () => {
  const { routes, callers } = await withEveryCaller();
  const table = routes.flatMap(({ method, url, config }) =>
    [method]
      .flat()
      .map((each) => ({ method: each, url, scope: config?.scope, name: `${each.replace("HEAD", "GET")} ${url}` })),
  );
  const declaring = (scope) => [...new Set(table.filter((route) => route.scope === scope).map(({ url }) => url))];
  expect(declaring(undefined), "Give these a config.scope").toEqual([]);
  expect(declaring("public").sort()).toEqual(PUBLIC.toSorted());
  expect(declaring("procedure")).toEqual(["/trpc/:path"]);
  const listed = Object.values(EXCEPTIONS).flat();
  expect(table.map(({ name }) => name)).toEqual(expect.arrayContaining(listed.filter((name) => name.includes("/"))));

  for (const { method, url, name } of table.filter(({ scope }) => scope !== "public" && scope !== "procedure"))
    for (const caller of callers) {
      const response = await caller.send(method, url.replace(/:\w+\??|\*/g, "x"));
      await response.body?.cancel();
      expect
        .soft(verdict(response.status), `${method} ${url} with ${caller.who}`)
        .toBe(expected(caller, neededBy(name)));
    }
});

test("every procedure refuses a key without its scope, over HTTP and over the socket", async () => {
  const { local, callers } = await withEveryCaller();
  const procedures = Object.entries(appRouter._def.procedures).map(([path, { _def }]) => ({ path, type: _def.type }));
  const names = procedures.map(({ path, type }) => `${type} ${path}`);
  const listed = Object.values(EXCEPTIONS).flat();
  expect(names).toEqual(expect.arrayContaining(listed.filter((name) => !name.includes("/"))));

  for (const caller of callers) {
    const judge = (status, { type, path }, way) =>
      expect
        .soft(verdict(status), `${path} over ${way} with ${caller.who}`)
        .toBe(expected(caller, neededBy(`${type} ${path}`)));
    for (const { path, type } of procedures) {
      const response = await caller.send(type === "mutation" ? "POST" : "GET", `/trpc/${path}`);
      // A subscription over HTTP is a stream, with its refusal in the first event that has data.
      let status = response.status;
      if (type !== "subscription") await response.body.cancel();
      else if (!caller.has.includes("read")) status = Number(/"httpStatus":(\d+)/.exec(await response.text())?.[1]);
      else await response.body.cancel();
      judge(status, { path, type }, "HTTP");
    }
    if (!caller.has.includes("read")) continue;
    const socket = await dial(`${local}/trpc`, caller.key);
    const answers = on(socket, "message");
    socket.send(JSON.stringify(procedures.map(({ path, type }, id) => ({ id, method: type, params: { path } }))));
    for (const open = new Set(procedures.keys()); open.size > 0; ) {
      const { id, error } = JSON.parse(String((await answers.next()).value[0]));
      if (open.delete(id)) judge(error?.data.httpStatus, procedures[id], "the socket");
    }
    socket.terminate();
  }
});

/** The open socket, or the answer that refused it. */
function dial(url, key) {
  const socket = new WebSocket(url, { headers: key && { authorization: `Bearer ${key}` } });
  return new Promise((resolve) => {
    socket.on("open", () => resolve(socket));
    socket.on("unexpected-response", (_, response) => resolve(response));
  });
}

test("every socket refuses a key without its scope", async () => {
  const { local, callers } = await withEveryCaller();
  // The server names all its sockets to whoever asks for another.
  const paths = (await text(await dial(`${local}/none`))).match(/(?<= )\/[\w/]+/g);
  expect(paths.sort()).toEqual(Object.keys(SOCKETS).sort());
  for (const [path, needed] of Object.entries(SOCKETS))
    for (const { who, has, key } of callers) {
      const answer = await dial(local + path, key);
      const allowed = needed.some((scope) => has.includes(scope));
      expect.soft(allowed ? ["open"] : [401, 403], `${path} with ${who}`).toContain(answer.statusCode ?? "open");
      answer.terminate?.();
    }
});
