import { describe, expect, test } from "vitest";
import { flowText, tempFolder, writeFiles } from "../../testing/folder.ts";
import { listener, postOffice, routesFile } from "../../testing/post.ts";
import { eventually, outside, serve, signalbox, TOKEN } from "../../testing/process.ts";

const ONE_AT_A_TIME = listener("a", ["t"], "await gate; return message.payload", "concurrency: 1,");
const payloads = (heard) => heard.map(({ payload }) => payload);

test("messages wait on disk; higher priority goes first, and age makes up for a low one", async () => {
  const { send, heard, open, runtime, clock } = await postOffice(ONE_AT_A_TIME, { isPaused: true });
  await send("t", "first");
  await send("t", "old and low", { priority: 1 });
  clock.time += 60_000;
  for (const [payload, priority] of [
    ["low", 1],
    ["plain", 5],
    ["high", 9],
    ["plain too", 5],
  ])
    await send("t", payload, { priority });
  expect([runtime.runs.size, runtime.post.dispatcher.backlog("a")]).toEqual([1, 5]);
  open();
  await eventually(() =>
    expect(payloads(heard)).toEqual(["first", "old and low", "high", "plain", "plain too", "low"]),
  );
});

test("runs' steps wait by priority too, and a pause or a new limit takes hold at once", async () => {
  const { runtime, project, heard, edit } = await postOffice(
    {
      ...listener("a", [], "await gate"),
      "flows/f.yaml": flowText("f", [{ id: "a", target: "a" }]),
      "signalbox.yaml": "gateway: { agents: { a: { paused: true } } }",
    },
    { isPaused: true },
  );
  for (const priority of [2, 9, 5]) await runtime.start(project.flows.byName.get("f"), { input: priority, priority });
  expect(heard).toEqual([]);
  await edit({ "signalbox.yaml": "gateway: { agents: { a: { concurrency: 2 } } }" });
  await eventually(() => expect(payloads(heard)).toEqual([9, 5]));
  await edit({ "signalbox.yaml": "" });
  await eventually(() => expect(payloads(heard)).toEqual([9, 5, 2]));
});

test("a full backlog answers 429, and what was accepted is delivered after a kill, each with its id", async () => {
  let isUp = false;
  const service = await outside(({ json }) => isUp && json("done"));
  const folder = tempFolder({
    "agents/a.yaml": `{ kind: http, consumes: [t], concurrency: 2, with: { url: "${service.url}/{{ payload.n }}" } }`,
    "signalbox.yaml": "gateway: { max_backlog: 8 }",
  });
  const first = await serve(folder);
  const answers = [];
  for (let n = 0; n < 11; n++)
    answers.push(await first.api("POST", "/messages", { topic: "t", payload: { n, large: "x".repeat(n * 2000) } }));
  expect(answers.map(({ status }) => status)).toEqual([...Array(10).fill(202), 429]);
  const ids = answers.slice(0, 10).map(({ body }) => body.id);
  expect((await first.api("GET", `/messages/${ids[9]}/reply`)).status).toBe(202);
  expect((await first.api("GET", `/traces/${answers[9].body.trace_id}`)).body.messages).toMatchObject([{ id: ids[9] }]);
  await eventually(() => expect(service.requests).toHaveLength(2));
  await first.kill();

  isUp = true;
  const { api } = await serve(folder);
  for (const id of ids)
    await eventually(async () =>
      expect(await api("GET", `/messages/${id}/reply`)).toMatchObject({
        status: 200,
        body: { payload: "done", correlation_id: id },
      }),
    );
  expect(service.requests.map(({ headers }) => headers["idempotency-key"]).sort()).toEqual(
    [...ids.slice(0, 2), ...ids].sort(),
  );
  expect((await api("GET", `/messages/${"0".repeat(32)}/reply`)).status).toBe(404);
});

test("a step that waits for a reply across a kill sends its message once", async () => {
  const folder = tempFolder({
    "agents/slow.yaml": "{ kind: human, consumes: [t] }",
    "flows/f.yaml": flowText("f", [{ id: "a", target: "publish", with: { topic: "t", wait: true } }]),
  });
  const first = await serve(folder);
  const run = await first.start("f");
  await eventually(async () => expect((await first.api("GET", "/approvals")).body.items).toHaveLength(1));
  await first.kill();
  const { api, finished } = await serve(folder);
  const [{ id }] = (await api("GET", "/approvals")).body.items;
  await api("POST", `/approvals/${id}`, { approve: true, payload: "yes" });
  expect((await finished(run)).output).toBe("yes");
  expect((await api("GET", "/approvals")).body.items).toEqual([]);
});

test("`run` delivers what it publishes, relays included, before it ends", async () => {
  const service = await outside(({ json }) => json(1));
  const cwd = tempFolder({
    "agents/relay.ts": 'export default { consumes: ["t"], handle: (_, context) => context.reply({ topic: "u" }) }',
    "agents/last.yaml": `{ kind: http, consumes: [u], with: { url: "${service.url}" } }`,
    "f.yaml": flowText("f", [{ id: "a", target: "publish", with: { topic: "t" } }]),
  });
  expect((await signalbox(["run", "f.yaml"], { cwd })).status).toBe(0);
  expect(service.requests).toHaveLength(1);
});

describe("dead letters", () => {
  const PICKY = listener("picky", ["t"], 'if (message.payload === "bad") throw new Error("Not that."); return "ok"');

  test("one is kept once its retries are used up, and can be edited and replayed", async () => {
    const { ask, heard, letters, runtime } = await postOffice({
      ...PICKY,
      ...routesFile([{ id: "r", topic: "t", to: "picky", retry: 1 }]),
    });
    const { request, error } = await ask("t", "bad");
    expect([error.message, heard.length]).toEqual(["Not that.", 2]);
    const [letter] = await letters();
    expect(letter).toMatchObject({
      reason: "agent_error",
      detail: "Not that.",
      route: "r",
      to: "picky",
      message: request,
    });
    expect((await runtime.report(letter.run_id)).steps.picky.attempts).toBe(2);
    expect(runtime.post.alerts.recent).toMatchObject([{ kind: "dead_letter", subject: "t" }]);

    const twice = await Promise.all(
      [1, 2].map(() => runtime.deadLetters.replay({ ids: [letter.id] }, { payload: "good" })),
    );
    expect(twice).toEqual([1, 0]);
    await eventually(async () => expect((await runtime.post.replies.fateOf(request.id)).reply?.payload).toBe("ok"));
    expect(await letters()).toEqual([]);
  });

  test("a copy of a broadcast is replayed to its own target alone", async () => {
    const { send, heard, letters, runtime } = await postOffice({ ...PICKY, ...listener("easy", ["t"]) });
    await send("t", "bad");
    await eventually(async () => expect(await letters()).toHaveLength(1));
    heard.length = 0;
    await runtime.deadLetters.replay({ to: "picky" }, { payload: "good" });
    await eventually(() => expect(runtime.runs.size + runtime.post.dispatcher.backlog() + heard.length).toBe(1));
    await eventually(() => expect(heard).toMatchObject([{ by: "picky" }]));
  });

  test("are listed in pages, and replayed or discarded in bulk, through the API", async () => {
    const folder = tempFolder(routesFile([{ id: "r", topic: "deaf", to: "a" }]));
    const { api } = await serve(folder);
    const post = (topic, rest) => api("POST", "/messages", { topic, payload: 1, ...rest });
    const waited = await post("deaf", { wait: true });
    expect(waited).toMatchObject({
      status: 502,
      body: { error: { code: "no_agent", message: expect.stringContaining('there is no agent "a"') } },
    });
    const { id } = (await post("t")).body;
    for (const topic of ["t", "junk"]) await post(topic);
    const page = (await api("GET", "/dead-letters?limit=3")).body;
    expect(page.items.map(({ message }) => message.topic)).toEqual(["junk", "t", "t"]);
    expect((await api("GET", `/dead-letters?cursor=${page.next_cursor}`)).body.items).toMatchObject([
      { id: waited.body.dead_letter },
    ]);
    expect((await api("POST", "/dead-letters/discard", {})).status).toBe(400);
    expect((await api("POST", `/dead-letters/${page.items[0].id}/discard`)).body).toEqual({ count: 1 });

    writeFiles(folder, { "agents/a.yaml": "{ kind: wait, with: { for: 1ms }, consumes: [t] }" });
    await eventually(async () =>
      expect((await post("deaf", { wait: true })).body.error.message).toContain("does not list it in consumes"),
    );
    expect((await api("POST", "/dead-letters/replay", { topic: "t" })).body).toEqual({ count: 2 });
    await eventually(async () => expect((await api("GET", `/messages/${id}/reply`)).status).toBe(200));
    await api("POST", "/dead-letters/discard", { all: true });
    expect((await api("GET", "/dead-letters")).body).toEqual({ items: [], next_cursor: null });
    expect((await post("a b")).status).toBe(400);
  });
});

test("clients follow topics and runs as server-sent events", async () => {
  const { api, local, start } = await serve(
    tempFolder({ "flows/f.yaml": flowText("f", [{ id: "a", target: "wait", with: { for: "50ms" } }]) }),
  );
  const open = (path, more) =>
    fetch(`${local}/api/v1${path}`, { headers: { authorization: `Bearer ${TOKEN}`, ...more } });
  const reader = (await open("/messages/stream?topic=news.*")).body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toContain("event: listening");
  await api("POST", "/messages", { topic: "news.today", payload: "one\ntwo" });
  expect((await reader.read()).value).toMatch(/^event: message\ndata: .*"payload":"one\\ntwo".*\n\n$/);
  expect((await api("GET", "/dead-letters")).body.items).toEqual([]);

  const { run_id } = await start("f");
  const typesOf = async (response) => [...(await response.text()).matchAll(/^event: (.*)$/gm)].map(([, type]) => type);
  const all = await typesOf(await open(`/runs/${run_id}/events`));
  expect(all).toEqual([
    "run_started",
    "step_started",
    "attempt_started",
    "replied",
    "step_finished",
    "run_finished",
    "report",
  ]);
  expect(await typesOf(await open(`/runs/${run_id}/events`, { "last-event-id": "4" }))).toEqual(all.slice(4));
});

test.each([
  [0, "full extra", undefined],
  [1, "full", ["degraded"]],
  [2, "cheap", ["degraded"]],
  [3, "Sorry, Ann", ["degraded"]],
])("at degrade level %i the output is %j", async (level, output, marks) => {
  const say = (text) => ({ source: `return ${text}` });
  const steps = [
    { id: "answer", target: "code", with: say("'full'"), degraded: { with: say("'cheap'") }, next: "extra" },
    { id: "extra", payload: "{{ payload }} extra", optional: true },
  ];
  const { run, runtime } = await postOffice({
    "flows/f.yaml": flowText("f", steps, { degraded_output: "Sorry, {{ input.name }}" }),
    "signalbox.yaml": `gateway: { degrade: { level: ${level} } }`,
  });
  const { run_id } = await run("f", { name: "Ann" });
  const report = await runtime.report(run_id);
  expect([report.output, report.degrade_level, report.marks]).toEqual([output, level || undefined, marks]);
  expect(report.steps.answer.runs).toBe(level === 3 ? 0 : 1);
});
