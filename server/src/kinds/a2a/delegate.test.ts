import { expect, test } from "vitest";
import { ASKS, chat, serving, TOKEN } from "../../api/faces/testing/serving.ts";
import { delta, ending, rawModel } from "../../models/testing/model-server.ts";
import { mockServer } from "../../network/testing/mock-server.ts";
import { flowText } from "../../testing/folder.ts";
import { eventually } from "../../testing/process.ts";
import { testRuntime } from "../../testing/runtime.ts";

const headers = { Authorization: "Bearer {{ secrets.AGENT }}" };
const calling = (settings, step = {}, after = [], options = {}) =>
  testRuntime(
    {
      ".env": `AGENT=${TOKEN}`,
      "flows/f.yaml": flowText("f", [
        { id: "ask", target: "a2a", with: { message: "Hi", ...settings }, ...step },
        ...after,
      ]),
    },
    options,
  );

/** An agent of 0.3, written from its specification. `answer` gets each call, and how many of that method there have been. */
async function oldAgent(answer, card = {}) {
  const calls = [];
  const server = await mockServer(({ method, body }, response) => {
    const json = (value) => response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(value));
    const about = {
      name: "old",
      description: "",
      version: "1",
      defaultInputModes: [],
      defaultOutputModes: [],
      skills: [],
    };
    if (method === "GET")
      return json({ ...about, protocolVersion: "0.3.0", url: server.url, capabilities: {}, ...card });
    const call = JSON.parse(body);
    calls.push(call);
    const framed = (result) => ({ jsonrpc: "2.0", id: call.id, result });
    answer({
      ...call,
      count: calls.filter(({ method }) => method === call.method).length,
      response,
      reply: (result) => json(framed(result)),
      refuse: (code, message) => json({ jsonrpc: "2.0", id: call.id, error: { code, message } }),
      stream: (...results) =>
        response
          .writeHead(200, { "content-type": "text/event-stream" })
          .end(results.map((result) => `data: ${JSON.stringify(framed(result))}\n\n`).join("")),
    });
  });
  return { ...server, calls, methods: () => calls.map(({ method }) => method) };
}

const message = (text) => ({ kind: "message", messageId: "m", role: "agent", parts: [{ kind: "text", text }] });
const task = (id, state, text?, artifacts?) => ({
  kind: "task",
  id,
  contextId: "c",
  status: { state, message: text && message(text) },
  artifacts,
});
const done = (id, ...parts) =>
  task(id, "completed", undefined, [{ artifactId: "a", parts: [{ kind: "text", text: "Done" }, ...parts] }]);

test("an agent of 1.0 gets the secret, and its text is shown as it comes, without even half of that", async () => {
  const model = await rawModel(({ write }) => write(delta({ content: `Half ${TOKEN.slice(0, 5)}` })));
  const remote = await serving({ agent: chat() }, { model });
  const { runtime, start, eventsOf } = await calling({ url: `${remote.url}/a2a/agent`, headers, context: "c1" });
  const run = await start("f");
  expect((await runtime.gateway.streams.follow(run.journal_id).next()).value).toMatchObject([
    { step: "ask", text: "Half " },
  ]);
  model.calls[0].end(delta({ content: TOKEN.slice(5) }) + ending());
  const [{ run_id, trace_id }] = await remote.runs();
  expect((await runtime.waitFor(run.run_id, 30_000)).output).toEqual({
    text: "Half [secret AGENT]",
    data: { text: "Half [secret AGENT]" },
    files: [],
    state: "completed",
    task: run_id,
    context: "c1",
  });
  expect(trace_id).toBe(run.trace_id);
  expect(JSON.stringify(await eventsOf(run))).not.toContain(TOKEN);
});

test("a restart follows the same task, and a cancellation cancels it", async () => {
  const model = await rawModel(({ write }) => write(delta({ content: "Half" })));
  const remote = await serving({ agent: chat() }, { model });
  const first = await calling({ url: `${remote.url}/a2a/agent/`, headers });
  const run = await first.start("f");
  await first.runtime.gateway.streams.follow(run.journal_id).next();
  await first.close();

  const { runtime } = await testRuntime(first.folder);
  expect((await runtime.gateway.streams.follow(run.journal_id).next()).value).toMatchObject([{ text: "Half" }]);
  expect(await remote.runs()).toMatchObject([{ status: "running" }]);
  await runtime.cancel(run.run_id);
  await eventually(async () => expect(await remote.runs()).toMatchObject([{ status: "cancelled" }]));
});

test("a question fails the step, unless the flow takes it and answers", async () => {
  const remote = await serving({ agent: ASKS });
  const agent = { url: `${remote.url}/a2a/agent`, headers };
  expect((await (await calling(agent)).run("f")).error.message).toMatch(/on_question: output: Send it\?$/);
  const answer = { id: "answer", target: "a2a", with: { ...agent, task: "{{ payload.task }}", message: "yes" } };
  const { run } = await calling({ ...agent, on_question: "output" }, { next: "answer" }, [answer]);
  expect((await run("f")).output).toMatchObject({ text: "Sent Hi", state: "completed" });
  expect((await remote.runs()).map(({ status }) => status)).toEqual(["succeeded", "cancelled"]);
});

test("an agent of 0.3 is polled, and a retry asks after the task that it has", async () => {
  const file = { kind: "file", file: { name: "a.bin", mimeType: "application/x-a", bytes: "AQID" } };
  const agent = await oldAgent(({ method, count, reply, response }) => {
    if (method === "message/send") return reply(task("t1", "submitted"));
    return count === 1 ? response.writeHead(503).end() : reply(done("t1", file, { kind: "data", data: { n: 1 } }));
  });
  const { run, runtime } = await calling({ url: agent.url, message: { order: 7 } }, { retry: 1 });
  const { output } = await run("f");
  expect(output).toMatchObject({ text: "Done", data: { n: 1 }, files: [{ name: "a.bin", size: 3 }] });
  expect([...(await runtime.reader.payload(output.files[0].$file))]).toEqual([1, 2, 3]);
  expect(agent.methods()).toEqual(["message/send", "tasks/get", "tasks/get"]);
  expect(agent.calls[0].params).toMatchObject({
    message: { parts: [{ kind: "data", data: { order: 7 } }] },
    configuration: { blocking: false },
  });
});

test("a message whose answer was lost keeps its id, and only a failed task is followed by another", async () => {
  const agent = await oldAgent(
    ({ method, count, reply, stream, response }) => {
      if (method === "tasks/get") return reply(task("t1", "failed", "Busy"));
      return [() => response.destroy(), () => stream(task("t1", "working")), () => stream(message("At once"))][
        count - 1
      ]();
    },
    { capabilities: { streaming: true } },
  );
  expect((await (await calling({ url: agent.url }, { retry: 2 })).run("f")).output).toMatchObject({
    text: "At once",
    task: null,
  });
  const [lost, repeated, fresh] = agent.calls.flatMap(({ params }) => params.message?.messageId ?? []);
  expect([repeated, fresh]).toEqual([lost, `${lost}-1`]);
});

test("a task is cancelled when the last attempt has timed out, and not before", async () => {
  const agent = await oldAgent(
    ({ method, reply }) =>
      method === "tasks/get" || reply(task("t1", method === "tasks/cancel" ? "canceled" : "working")),
  );
  const { start, clock, runtime, close } = await calling(
    { url: agent.url },
    { timeout: "1m", retry: { times: 1, delay: "1m" } },
    [],
    { isPaused: true },
  );
  const run = await start("f");
  const ringNext = () =>
    eventually(() => {
      const [timer] = clock.timers;
      clock.timers.delete(timer);
      clock.time = timer.time;
      timer.callback();
    });
  await eventually(() => expect(agent.calls).toHaveLength(2));
  await ringNext();
  await ringNext();
  await eventually(() => expect(agent.calls).toHaveLength(3));
  await ringNext();
  expect((await runtime.waitFor(run.run_id, 30_000)).error.code).toBe("timeout");
  // As `signalbox run` does, the moment that its run has ended.
  await close();
  expect(agent.methods()).toEqual(["message/send", "tasks/get", "tasks/get", "tasks/cancel"]);
});

test("a card cannot send a step's calls or headers elsewhere", async () => {
  const elsewhere = await mockServer();
  const agent = await oldAgent(() => {}, { url: elsewhere.url });
  const errorOf = async (settings, input?) => (await (await calling(settings)).run("f", input)).error.message;
  expect(await errorOf({ url: agent.url, headers })).toMatch(/Its card sends calls to/);
  expect(await errorOf({ url: agent.url })).toMatch(/network\.allow/);
  expect(await errorOf({ url: "{{ input.url }}" }, { url: elsewhere.url })).toMatch(/network\.allow/);
  expect(elsewhere.requests).toEqual([]);
  expect(await errorOf({ url: `${elsewhere.url}/shop` })).toMatch(
    /no agent card at \/shop\/\.well-known\/agent-card\.json/,
  );
});
