import { ListTasksRequest, SendMessageRequest, TaskState } from "@a2a-js/sdk";
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import { TaskNotCancelableError, TaskNotFoundError, UnsupportedOperationError } from "@a2a-js/sdk/errors";
import { expect, test } from "vitest";
import { delta, ending, rawModel } from "../../../models/testing/model-server.ts";
import { eventually } from "../../../testing/process.ts";
import { ASKS, chat, ECHO, FAILS, serveFolder, serving, TEXT, TOKEN, takes } from "../testing/serving.ts";

async function connect({ url }, flow, { key = TOKEN, version = "1.0" } = {}) {
  const fetchImpl = (target, init) =>
    fetch(target, { ...init, headers: { ...init.headers, authorization: `Bearer ${key}` } });
  const options = { fetchImpl, legacyCompat: { enabled: version === "0.3" } };
  const cardResolver = new DefaultAgentCardResolver(options);
  const factory = new ClientFactory({ transports: [new JsonRpcTransportFactory(options)], cardResolver });
  const address = `${url}/a2a/${encodeURIComponent(flow)}/`;
  if (version === "1.0") return factory.createFromUrl(address);
  // What a client of 0.3 knows of the card.
  const { supportedInterfaces: _, ...card } = await (
    await fetchImpl(`${address}.well-known/agent-card.json`, {})
  ).json();
  return factory.createFromAgentCard(card);
}

const saying = (part, more = {}, configuration = {}) =>
  SendMessageRequest.fromJSON({
    message: {
      messageId: crypto.randomUUID(),
      role: "ROLE_USER",
      parts: [typeof part === "string" ? { text: part } : part],
      ...more,
    },
    configuration,
  });
const AT_ONCE = { returnImmediately: true };
const stateOf = ({ status }) => TaskState[status.state].replace("TASK_STATE_", "");
const valuesOf = ({ parts }) => parts.map(({ content }) => content.value);

test.each(["1.0", "0.3"])(
  "the official client of %s reads the card, streams a task and cancels one",
  async (version) => {
    const model = await rawModel(({ write }) => write(delta({ content: "Half" })));
    const server = await serving({ 客服: chat({ retry: 1 }, { description: "Helps" }) }, { model });
    const client = await connect(server, "客服", { version });
    expect(client.protocolVersion).toBe(version);
    expect(await client.getAgentCard()).toMatchObject({
      name: "客服",
      description: "Helps",
      version: "1",
      skills: [{ id: "客服" }],
    });

    const seen = [];
    for await (const { payload } of client.sendMessageStream(saying("Hi"))) {
      const { artifact, append, lastChunk } = payload.value;
      seen.push(artifact ? [...valuesOf(artifact), append, lastChunk] : stateOf(payload.value));
      if (seen.length === 2) model.calls[0].end(delta({ content: " way" }) + ending());
    }
    expect(seen.slice(0, 2)).toEqual(["WORKING", ["Half", false, false]]);
    expect(
      seen
        .slice(1, -2)
        .map(([text]) => text)
        .join(""),
    ).toBe("Half way");
    expect(seen.slice(-3)).toEqual([
      [expect.any(String), true, true],
      [{ text: "Half way" }, false, true],
      "COMPLETED",
    ]);

    const task = await client.sendMessage(saying("Hi", {}, AT_ONCE));
    await eventually(() => expect(model.calls).toHaveLength(2));
    expect(stateOf(await client.cancelTask({ id: task.id }))).toBe("CANCELED");
    await model.calls[1].closed;
    expect((await server.runtime.report(task.id)).status).toBe("cancelled");
  },
);

test("another server follows and cancels a task", async () => {
  const model = await rawModel(() => {});
  const first = await serving({ f: chat() }, { model });
  const { id } = await (await connect(first, "f")).sendMessage(saying("Hi", {}, AT_ONCE));
  const client = await connect(await serveFolder(first.folder), "f");
  const states = [];
  for await (const { payload } of client.resubscribeTask({ id })) {
    states.push(stateOf(payload.value));
    if (payload.$case === "task") await client.cancelTask({ id });
  }
  expect(states).toEqual(["WORKING", "CANCELED"]);
});

test("a retry that differs replaces the artifact", async () => {
  const model = await rawModel((call) =>
    call.count === 1 ? call.write(delta({ content: "Half" })) : call.say("Other"),
  );
  const client = await connect(await serving({ f: chat({ retry: 1 }) }, { model }), "f");
  let text = "";
  for await (const { payload } of client.sendMessageStream(saying("Hi"))) {
    if (payload.value.artifact?.artifactId !== "answer") continue;
    text = (payload.value.append ? text : "") + valuesOf(payload.value.artifact).join("");
    model.calls[0].response.destroy();
  }
  expect(text).toBe("Other");
});

test("a message starts one task, which is listed, and fails with its run", async () => {
  const talk = { input: takes({ message: TEXT, conversation: TEXT }), steps: [{ id: "same" }] };
  const server = await serving({ talk, fails: FAILS });
  const client = await connect(server, "talk");
  const request = saying("Hi", { contextId: "对话" });
  const task = await client.sendMessage(request);
  expect([stateOf(task), task.contextId]).toEqual(["COMPLETED", "对话"]);
  expect(valuesOf(task.artifacts[1])).toEqual([{ message: "Hi", conversation: "对话" }]);
  expect((await client.sendMessage(request)).id).toBe(task.id);
  const other = await client.sendMessage(saying({ data: { message: "Data" } }));
  expect(valuesOf(other.artifacts[1])).toEqual([{ message: "Data", conversation: other.contextId }]);

  const { run_id } = await server.run("talk", { message: "Not a task", conversation: "" });
  const list = (filter) => client.listTasks(ListTasksRequest.fromJSON(filter));
  const page = await list({ pageSize: 1 });
  expect(page).toMatchObject({ tasks: [{ id: other.id }], totalSize: 2 });
  expect(await list({ pageToken: page.nextPageToken })).toMatchObject({ tasks: [{ id: task.id }], nextPageToken: "" });
  expect((await list({ contextId: "对话", status: "TASK_STATE_COMPLETED" })).tasks).toMatchObject([{ id: task.id }]);
  await expect(client.getTask({ id: run_id })).rejects.toBeInstanceOf(TaskNotFoundError);
  await expect(client.cancelTask({ id: task.id })).rejects.toBeInstanceOf(TaskNotCancelableError);
  await expect(client.resubscribeTask({ id: task.id }).next()).rejects.toBeInstanceOf(UnsupportedOperationError);
  await expect(client.sendMessage(saying({ url: server.url }))).rejects.toThrow("No URL is fetched");

  const garbled = await fetch(`${server.url}/a2a/talk`, {
    method: "POST",
    headers: { authorization: `Bearer ${TOKEN}` },
    body: "{",
  });
  expect((await garbled.json()).error.code).toBe(-32700);

  const failed = await (await connect(server, "fails")).sendMessage(saying("Hi"));
  expect([stateOf(failed), valuesOf(failed.status.message)[0]]).toEqual(["FAILED", 'Step "boom" failed: Out of stock']);
  await expect(client.getTask({ id: failed.id })).rejects.toBeInstanceOf(TaskNotFoundError);
});

test("a question is input-required to one who may answer it, after a restart too", async () => {
  const first = await serving({ f: ASKS });
  const task = await (await connect(first, "f")).sendMessage(saying("the parcel"));
  expect([stateOf(task), ...valuesOf(task.status.message)]).toMatchObject([
    "INPUT_REQUIRED",
    "Send it?",
    { payload: { message: "the parcel" } },
  ]);
  await first.stop();

  const client = await connect(await serveFolder(first.folder), "f");
  expect(await client.getTask({ id: task.id })).toMatchObject({
    contextId: task.contextId,
    status: { state: task.status.state },
  });
  await expect(client.sendMessage(saying("not sure", { taskId: task.id }))).rejects.toThrow('Answer "yes" or "no"');
  const done = await client.sendMessage(
    saying({ data: { approve: true, payload: { message: "two" } } }, { taskId: task.id }),
  );
  expect([stateOf(done), ...valuesOf(done.artifacts[0])]).toEqual(["COMPLETED", "Sent two"]);
  const second = await client.sendMessage(saying("more"));
  expect(stateOf(await client.sendMessage(saying("No.", { taskId: second.id })))).toBe("FAILED");
});

test("a key that only runs cannot answer, and has only its own flows and tasks", async () => {
  const server = await serving({ f: ASKS, other: ECHO });
  const [key, rivalKey] = await Promise.all(["app", "rival"].map((name) => server.keyFor({ name, flows: ["f"] })));
  const [client, rival] = await Promise.all([connect(server, "f", { key }), connect(server, "f", { key: rivalKey })]);
  await expect(connect(server, "other", { key })).rejects.toThrow("403");
  const request = saying("it");
  const blocked = client.sendMessage(request);
  const questions = async () => (await server.runtime.store.approvals.list({})).items;
  await eventually(async () => expect(await server.runs()).toMatchObject([{ status: "waiting" }]));
  const [{ id: question, run_id: id }] = await questions();

  const task = await client.getTask({ id });
  expect([stateOf(task), ...valuesOf(task.status.message)]).toEqual(["WORKING", "It waits for a person."]);
  await expect(client.sendMessage(saying("yes", { taskId: id }))).rejects.toBeInstanceOf(UnsupportedOperationError);
  for (const method of ["getTask", "cancelTask"])
    await expect(rival[method]({ id })).rejects.toBeInstanceOf(TaskNotFoundError);
  expect((await rival.listTasks(ListTasksRequest.fromJSON({}))).totalSize).toBe(0);

  const states = [];
  for await (const { payload } of client.resubscribeTask({ id })) {
    if (payload.value.status) states.push(stateOf(payload.value));
    if (payload.$case === "task") await server.runtime.answer(question, { approve: true });
  }
  expect([...states, stateOf(await blocked)]).toEqual(["WORKING", "COMPLETED", "COMPLETED"]);
  expect((await rival.sendMessage({ ...request, configuration: AT_ONCE })).id).not.toBe(id);
});
