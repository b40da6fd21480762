import { expect, test } from "vitest";
import { flowText, tempFolder, writeFiles } from "../../testing/folder.ts";
import { serve, TOKEN } from "../../testing/process.ts";

const FILES = {
  "flows/echo.yaml": flowText("回声", [
    { id: "a", target: "code", with: { source: "return payload;" }, next: "b" },
    { id: "b" },
  ]),
  "flows/slow.yaml": flowText("slow", [{ id: "a", target: "wait", with: { for: "1h" } }]),
  "flows/broken.yaml": "workflow: broken\nsteps:\n  - id: a\n    nxet: b\n",
};
const ECHO = `/flows/${encodeURIComponent("回声")}/runs`;

test("runs are started, awaited, listed and cancelled", async () => {
  const { api, start } = await serve(tempFolder(FILES));
  const done = await api("POST", ECHO, { input: 0, wait: true });
  expect(done).toMatchObject({
    status: 200,
    body: {
      flow: "回声",
      status: "succeeded",
      output: 0,
      error: null,
      steps: { a: { status: "succeeded", runs: 1, attempts: 1 } },
    },
  });
  expect((await api("GET", `/runs/${done.body.run_id}`)).body).toEqual(done.body);

  const slow = await api("POST", "/flows/slow/runs", { wait: true, timeout: "20ms" });
  expect(slow).toMatchObject({ status: 202, body: { status: "running" } });
  const newest = await start("slow");
  expect((await api("POST", `/runs/${slow.body.run_id}/cancel`)).body.status).toBe("cancelled");
  expect((await api("POST", `/runs/${done.body.run_id}/cancel`)).body.status).toBe("succeeded");

  const ids = async (query) => (await api("GET", `/runs?${query}`)).body.items.map(({ run_id }) => run_id);
  expect(await ids("flow=&status=")).toEqual([newest.run_id, slow.body.run_id, done.body.run_id]);
  expect(await ids("flow=slow&status=cancelled")).toEqual([slow.body.run_id]);
  expect(await ids(`cursor=${(await api("GET", "/runs?limit=2")).body.next_cursor}`)).toEqual([done.body.run_id]);
});

test("an Idempotency-Key starts one run, also from requests that cross", async () => {
  const { api } = await serve(tempFolder(FILES));
  const send = (input) => api("POST", ECHO, { input, wait: true }, { "idempotency-key": "order-1" });
  const answers = await Promise.all(Array.from({ length: 8 }, () => send({ n: 1 })));
  expect(new Set(answers.map(({ status, body }) => `${status} ${body.run_id}`))).toEqual(
    new Set([`200 ${answers[0].body.run_id}`]),
  );
  expect((await send({ n: 2 })).status).toBe(409);
  expect((await api("GET", "/runs")).body.items).toHaveLength(1);
});

test("a trace has its spans and messages, in pages, with a large payload as a reference", async () => {
  const { api, start, local } = await serve(tempFolder(FILES));
  const input = { text: "x".repeat(20_000) };
  const { trace_id, output } = await start("回声", input, true);
  expect(output).toEqual(input);
  const first = (await api("GET", `/traces/${trace_id}?limit=2`)).body;
  const second = (await api("GET", `/traces/${trace_id}?limit=2&cursor=${first.next_cursor}`)).body;
  expect([...first.spans, ...second.spans].map(({ name }) => name)).toEqual(["回声", "a", "b"]);
  expect(second.next_cursor).toBeNull();
  const [request, reply] = first.messages.filter(({ span_id }) => span_id === first.spans[1].span_id);
  expect(request).toMatchObject({
    trace_id: expect.stringMatching(/^[0-9a-f]{32}$/),
    span_id: expect.stringMatching(/^[0-9a-f]{16}$/),
    role: "user",
    priority: 5,
    hops: 0,
  });
  expect(reply).toMatchObject({
    from: "a",
    role: "assistant",
    correlation_id: request.id,
    payload_ref: { preview: expect.stringContaining("xxx") },
  });
  const stored = await fetch(`${local}/api/v1/payloads/${reply.payload_ref.hash}`, {
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  expect([stored.headers.get("content-type"), await stored.json()]).toEqual(["application/octet-stream", input]);
});

test("a run uses the file as it stands", async () => {
  const folder = tempFolder(FILES);
  const { start } = await serve(folder);
  for (const version of [1, 2, 3]) {
    writeFiles(folder, { "flows/fresh.yaml": flowText("fresh", [{ id: "a", payload: version }]) });
    expect((await start("fresh", {}, true)).output).toBe(version);
  }
});

test("a bad request gets a 4xx that names the cause, and starts nothing", async () => {
  const { api } = await serve(tempFolder(FILES));
  for (const [method, path, body, status, says] of [
    ["POST", "/flows/slwo/runs", {}, 404, 'Did you mean "slow"'],
    ["POST", "/flows/broken/runs", {}, 422, "flows/broken.yaml:4:5"],
    ["POST", ECHO, "{oops", 400, "must be JSON"],
    ["POST", ECHO, new Uint8Array([0x22, 0xe9, 0x22]), 400, "UTF-8"],
    ["POST", ECHO, [], 400, "The body must be a map"],
    ["POST", ECHO, { inputs: {} }, 400, 'Did you mean "input"'],
    ["POST", ECHO, { steps: [] }, 400, 'no key "steps"'],
    ["POST", ECHO, { priority: 10 }, 400, "priority must be a whole number from 1 to 9"],
    ["POST", ECHO, { timeout: "soon" }, 400, "timeout must be a duration"],
    ["POST", ECHO, { input: "x".repeat(16 * 2 ** 20) }, 413, "16 MiB"],
    ["POST", ECHO, `{"input":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, 413, "100 levels"],
    ["POST", ECHO, `{"wait":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, 400, "wait must be true or false"],
    ["GET", "/runs?status=done", undefined, 400, "status must be one of"],
    ["GET", "/runs/nothing", undefined, 404, "no run nothing"],
    ["GET", "/runs/%E0", undefined, 400, "url"],
    ["GET", "/traces/nothing", undefined, 404, "no trace nothing"],
    ["GET", "/nothing", undefined, 404, "openapi.json"],
  ])
    expect(await api(method, path, body), says).toEqual({
      status,
      body: { error: { code: expect.any(String), message: expect.stringContaining(says) } },
    });
  expect((await api("GET", "/runs")).body.items).toEqual([]);
  expect(Object.keys((await api("GET", "/openapi.json")).body.paths)).toContain("/api/v1/flows/{name}/runs");
});
