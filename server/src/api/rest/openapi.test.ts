import { compileErrors, validate } from "@readme/openapi-parser";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { testApi } from "../../testing/api.ts";
import { flowText } from "../../testing/folder.ts";
import { dial } from "../../testing/remote.ts";

const hook = { secret: "{{ secrets.HOOK }}" };
const FILES = {
  ".env": "HOOK=the-secret-of-the-hook",
  "flows/hook.yaml": flowText("hook", [{ id: "a" }], {
    triggers: [{ webhook: hook }, { webhook: { ...hook, name: "b", wait: true } }],
  }),
  "flows/echo.yaml": flowText("echo", [{ id: "a" }], { input: { type: "object" } }),
  "flows/ask.yaml": flowText("ask", [{ id: "review", target: "human" }]),
  "flows/fails.yaml": flowText("fails", [{ id: "a", target: "fail", with: { message: "No" } }]),
  "flows/broken.yaml": flowText("broken", [{ id: "a", next: "nowhere" }]),
  "agents/talker.ts": `export default { consumes: ["talk"], handle: ({ payload }, { log }) => { log("Heard"); return payload; } };`,
};

/** The designer's own API and files, and the routes of protocols that have specifications of their own. */
const NOT_REST = /^\/(trpc\/|assets\/|\*|v1\/|mcp|a2a\/)/;

/** The document leaves objects open for later releases. Here a field that it does not name is an error. */
const closed = (document) =>
  JSON.parse(JSON.stringify(document), (_, value) =>
    value?.type === "object" && value.properties ? { additionalProperties: false, ...value } : value,
  );

const operationsOf = (document) =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ name: `${method.toUpperCase()} ${path}`, ...operation })),
  );

test("the document is valid OpenAPI 3.1, and has every route with its scope and its answers", async () => {
  const { owner, routes } = await testApi({});
  const document = (await owner.api("GET", "/openapi.json")).body;
  const result = await validate(structuredClone(document));
  expect(result.valid || compileErrors(result)).toBe(true);

  const operations = operationsOf(document);
  // A route with a list of methods is there to refuse them.
  const served = routes
    .filter(({ method, url }) => typeof method === "string" && method !== "HEAD" && !NOT_REST.test(url))
    .map(({ method, url, config }) => [
      `${method} ${url.replace(/:(\w+)/g, "{$1}")}`,
      [config.scope].flat().filter((scope) => scope !== "public"),
    ]);
  expect(
    Object.fromEntries(operations.map(({ name, security }) => [name, security.flatMap(({ token = [] }) => token)])),
  ).toEqual(Object.fromEntries(served));
  const bare = operations.filter(({ responses }) =>
    Object.entries(responses).some(([status, { content }]) => !content && status !== "204"),
  );
  expect(
    bare.map(({ name }) => name),
    "Give each answer of these a schema",
  ).toEqual([]);
});

test("real answers of every operation meet the document", async () => {
  const { owner, as, keyed, local } = await testApi(FILES, { isPaused: true });
  const document = closed((await owner.api("GET", "/openapi.json")).body);
  const ajv = addFormats(new Ajv2020({ strict: false, inlineRefs: false, validateSchema: false })).addSchema(
    { components: document.components },
    "api",
  );
  const operations = operationsOf(document);
  const untried = new Set(operations.map(({ name }) => name));
  const compiled = {};
  const check = (schema, value, label) => {
    const text = JSON.stringify(schema).replaceAll('"#/', '"api#/');
    compiled[text] ??= ajv.compile(JSON.parse(text));
    const meets = compiled[text];
    expect.soft(meets(value) || ajv.errorsText(meets.errors), `${label}: ${JSON.stringify(value)}`).toBe(true);
  };

  async function call(status, request, body?, { caller = owner, headers = {} } = {}) {
    const [method, address] = request.replace(/ (?!\/)/, " /api/v1/").split(" ");
    const asked = `${method} ${address.split("?")[0]}`;
    const { name, responses } =
      operations.find((each) => each.name === asked) ??
      operations.find((each) => new RegExp(`^${each.name.replace(/\{\w+\}/g, "[^/]+")}$`).test(asked));
    const response = await caller.send(method, address, body, headers);
    expect(response.status, request).toBe(status);
    if (response.ok) untried.delete(name);
    expect(responses, request).toHaveProperty([status]);
    const [[type, { schema }]] = Object.entries(responses[status].content);
    expect(response.headers.get("content-type"), request).toContain(type);
    if (type === "text/event-stream") return { response, schema };
    if (type !== "application/json") return response.text();
    const answer = await response.json();
    check(schema, answer, request);
    return answer;
  }

  async function checkEvents({ response, schema }, last) {
    let text = "";
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
      text += piece;
      if (text.includes(`event: ${last}\n`) && text.endsWith("\n\n")) break;
    }
    const events = [...text.matchAll(/event: (.+)\ndata: (.+)/g)];
    expect(events.at(-1)[1]).toBe(last);
    for (const [, event, data] of events) check(schema, { event, data: JSON.parse(data) }, event);
  }

  const shop = await keyed("shop", { flows: ["echo"], rate: "2/h" });
  await call(200, "POST flows/echo/publish", { note: "First" });
  const once = { caller: shop, headers: { "idempotency-key": "1" } };
  const run = await call(200, "POST flows/echo/runs", { input: { text: "x".repeat(20_000) }, wait: true }, once);
  await call(409, "POST flows/echo/runs", {}, once);
  await call(429, "POST flows/echo/runs", {}, once);
  await call(403, "GET keys", undefined, once);
  await call(401, "GET runs", undefined, { caller: as() });
  await call(400, "POST flows/echo/runs", { inputs: 1 });
  await call(404, "GET runs/none");
  await call(422, "POST flows/broken/runs");
  await call(202, "POST flows/echo/runs");
  for (const { run_id, trace_id } of [run, await call(200, "POST flows/fails/runs", { wait: true })]) {
    await call(200, `GET runs/${run_id}`);
    await call(200, `GET traces/${trace_id}`);
    await checkEvents(await call(200, `GET runs/${run_id}/events`), "report");
  }
  await call(200, "POST flows/echo/unpublish");
  await call(200, "POST flows/echo/rollback", { version: 1 });

  await call(200, "POST flows/hook/publish");
  await call(401, "POST /webhooks/hook");
  await call(202, "POST /webhooks/hook", {}, { caller: as("the-secret-of-the-hook") });
  await call(200, "POST /webhooks/hook/b", {}, { caller: as("the-secret-of-the-hook") });

  await call(200, "POST flows/ask/runs", { wait: true });
  const [question] = (await call(200, "GET approvals")).items;
  await call(200, `POST approvals/${question.id}`, { approve: true, wait: true });
  await call(409, `POST approvals/${question.id}`, { approve: true });
  await checkEvents(await call(200, `GET runs/${question.run_id}/events`), "report");
  await call(200, `POST runs/${question.run_id}/cancel`);

  const { $file } = await call(201, "POST files?name=a.txt", "Hello");
  expect(await call(200, `GET payloads/${$file}`)).toBe("Hello");

  await call(201, "POST collections", { name: "notes" });
  await call(200, "POST collections/notes/files?name=a.md", "# Returns\n\nParcels go back within a month.");
  await call(200, "GET collections");
  await call(200, "GET collections/notes/documents");
  const [passage] = (await call(200, "GET collections/notes/passages?source=a.md")).items;
  await call(200, `GET passages/${encodeURIComponent(passage.id)}`);
  await call(200, "POST search", { collections: ["notes"], query: "parcels" });
  await call(200, "POST collections/notes/reindex");
  await call(200, "DELETE collections/notes/documents?source=a.md");
  await call(200, "DELETE collections/notes");

  const stream = await call(200, "GET messages/stream?topic=talk");
  const reply = await call(200, "POST messages", { topic: "talk", wait: true });
  await checkEvents(stream, "message");
  await call(200, `GET messages/${reply.correlation_id}/reply`);
  await call(202, "POST messages", { topic: "talk" });
  const dead = await call(502, "POST messages", { topic: "nowhere", wait: true });
  await call(202, `GET messages/${dead.id}/reply`);
  await call(200, `GET dead-letters/${dead.dead_letter}`);
  await call(200, `POST dead-letters/${dead.dead_letter}/replay`);
  await call(200, "POST dead-letters/replay", { all: true });
  await call(200, `POST dead-letters/${(await call(200, "GET dead-letters")).items[0].id}/discard`);
  await call(200, "POST dead-letters/discard", { all: true });

  const { key } = await call(201, "POST keys", { name: "team", agents: ["a"], tools: ["t"] });
  const peer = await dial(local, key);
  peer.send({ type: "hello", protocol: 1, agents: [{ name: "a" }], tools: [{ name: "t", description: "A tool" }] });
  expect(await peer.next()).toMatchObject({ type: "welcome" });
  await call(200, "GET agents");
  await call(200, "POST keys/team/revoke");
  await call(200, "POST agents/a/forget");
  await call(200, "POST tools/t/forget");

  // What takes no parameter is simply read, now that there is something in each list.
  for (const name of untried)
    if (/^GET [^{]+$/.test(name.replace("flows/{name}", ""))) await call(200, name.replace("{name}", "echo"));
  expect([...untried], "Call these here").toEqual([]);
});
