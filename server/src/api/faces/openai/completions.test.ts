import OpenAI from "openai";
import { expect, test } from "vitest";
import { delta, ending, rawModel } from "../../../models/testing/model-server.ts";
import { flowText, writeFiles } from "../../../testing/folder.ts";
import { eventually } from "../../../testing/process.ts";
import { ASKS, chat, ECHO, FAILS, serving, TEXT, TOKEN, takes } from "../testing/serving.ts";

const clientOf = ({ url }, apiKey = TOKEN, options = {}) => new OpenAI({ baseURL: `${url}/v1`, apiKey, ...options });
const said = (model, content = "Hi", more = {}) => ({ model, messages: [{ role: "user", content }], ...more });
const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

/** `onText` is told all the text so far. */
async function streamed(server, model, onText = () => {}, more = {}) {
  const chunks = [];
  let text = "";
  for await (const chunk of await clientOf(server).chat.completions.create(
    said(model, "Hi", { stream: true, ...more }),
  )) {
    chunks.push(chunk);
    text += chunk.choices[0]?.delta.content ?? "";
    onText(text);
  }
  return { text, chunks };
}

test("the official client lists and calls what is published, as it was published", async () => {
  const server = await serving({ echo: ECHO, 客服: ECHO, draft: ECHO });
  const client = clientOf(server);
  writeFiles(server.folder, { "flows/0.yaml": flowText("echo", FAILS.steps) });
  await server.project.rescan();
  expect((await client.models.list()).data.map(({ id }) => id)).toEqual(["echo", "客服"]);
  expect(await client.models.retrieve("客服")).toMatchObject({ id: "客服", object: "model" });
  expect(await client.chat.completions.create(said("echo", "{{ 你好 }}", { temperature: 0 }))).toMatchObject({
    object: "chat.completion",
    choices: [{ message: { role: "assistant", content: "Heard {{ 你好 }}" }, finish_reason: "stop" }],
    usage: { total_tokens: 0 },
    signalbox: { version: 1, output: { text: "Heard {{ 你好 }}" } },
  });
  expect((await streamed(server, "echo")).text).toBe("Heard Hi");
  expect(await failureOf(client.chat.completions.create(said("draft")))).toMatchObject({
    status: 404,
    code: "model_not_found",
  });
});

test("messages become the input that the flow asks for", async () => {
  const mirror = (input) => ({ input, steps: [{ id: "same" }] });
  const server = await serving({
    bare: mirror(undefined),
    talk: mirror(takes({ message: TEXT, conversation: TEXT, messages: { type: "array" } })),
    question: mirror(takes({ question: TEXT, tone: { ...TEXT, default: "dry" } }, ["question"])),
    sum: mirror(takes({ a: { type: "number" }, b: { type: "number" } })),
    look: mirror(takes({ message: TEXT, photo: { format: "file" } })),
  });
  const create = (request) => clientOf(server).chat.completions.create(request);
  const inputOf = async (request) => (await create(request)).signalbox.output;
  const messages = [
    { role: "developer", content: "Be brief" },
    { role: "user", content: "One" },
    { role: "assistant", content: "Two" },
    { role: "user", content: [{ type: "text", text: "Three" }] },
  ];
  expect(await inputOf(said("bare"))).toEqual({ message: "Hi" });
  expect(await inputOf({ model: "talk", messages, metadata: { conversation: "c1" } })).toEqual({
    message: "Three",
    conversation: "c1",
    messages: [{ role: "system", content: "Be brief" }, messages[1], messages[2], { role: "user", content: "Three" }],
  });
  expect((await inputOf(said("talk"))).conversation).not.toBe((await inputOf(said("talk"))).conversation);
  expect(await inputOf(said("question", '{"a": 1}'))).toEqual({ question: '{"a": 1}', tone: "dry" });
  expect(await inputOf(said("question", "Why?", { input: { tone: "warm" } }))).toEqual({
    question: "Why?",
    tone: "warm",
  });
  expect((await create(said("sum", '{"a": 1, "b": 2}'))).choices[0].message.content).toBe('{"a":1,"b":2}');
  expect((await failureOf(create(said("sum")))).message).toBe(
    "400 This flow takes no plain text. Send a JSON object with a, b.",
  );
  const json = await create(said("bare", "Hi", { response_format: { type: "json_object" } }));
  expect(json.choices[0].message.content).toBe('{"message":"Hi"}');
  const image = (url) =>
    said("look", [
      { type: "text", text: "See" },
      { type: "image_url", image_url: { url } },
    ]);
  expect((await inputOf(image("data:image/png;base64,AQID"))).photo).toMatchObject({ type: "image/png", size: 3 });
  expect((await failureOf(create(image(`${server.url}/a.png`)))).message).toMatch(/^400 .*data: URL/);
});

test("tokens arrive while the model is still writing, and only the streamed step's", async () => {
  const model = await rawModel((call) =>
    call.body.messages.at(-1).content === "Aside" ? call.say("Private") : call.write(delta({ content: "你好" })),
  );
  const aside = { id: "aside", target: "llm", with: { prompt: "Aside" }, next: "reply" };
  const output = { draft: "{{ steps.reply.text }}", sources: [1] };
  const server = await serving(
    { f: chat({}, { start: "aside", output }, aside), outer: chat({ target: "flow", with: { name: "f" } }) },
    { model },
  );
  const finish = (text) => text === "你好" && model.calls.at(-1).end(delta({ content: "🌍" }) + ending());
  const { text, chunks } = await streamed(server, "f", finish, { stream_options: { include_usage: true } });
  expect(text).toBe("你好🌍");
  expect(chunks.at(-2)).toMatchObject({
    choices: [{ finish_reason: "stop" }],
    signalbox: { output: { sources: [1] } },
  });
  expect(chunks.at(-1)).toMatchObject({
    choices: [],
    usage: { prompt_tokens: 20, completion_tokens: 10, total_tokens: 30 },
  });
  expect((await streamed(server, "outer", finish)).text).toBe("你好🌍");
});

test.each([
  ["a retry that says the same goes on from there", { retry: 1 }, "Half and whole", "Half and whole"],
  ["a retry that differs begins a paragraph", { retry: 1 }, "Other", "Half\n\nOther"],
  ["so does a fallback's model", { fallback: { target: "llm", with: { prompt: "x" } } }, "Other", "Half\n\nOther"],
  ["and a fallback's value", { fallback: { value: "Sorry" } }, "", "Half\n\nSorry"],
])("%s", async (_, step, second, expected) => {
  const model = await rawModel((call) =>
    call.count === 1 ? call.write(delta({ content: "Half" })) : call.say(second),
  );
  const server = await serving({ f: chat(step) }, { model });
  expect((await streamed(server, "f", (text) => text === "Half" && model.calls[0].response.destroy())).text).toBe(
    expected,
  );
});

test("an answer that cites the output's documents has them as annotations, and its text as it is", async () => {
  const answer = "🌍 Two years [2]. Or so [1, 3, 4, 9].";
  const documents = [
    {
      content: "a",
      id: "p1",
      collection: "手册",
      source: "faq",
      title: "FAQ",
      metadata: { url: "https://a.example/" },
    },
    { content: "b", id: "p2", collection: "手册", source: "shop.pdf", heading: "Warranty", page: 3 },
    { content: "c", url: "javascript:alert(1)" },
    "d",
  ];
  const model = await rawModel(({ say }) => say("Draft"));
  const server = await serving({ f: chat({}, { output: { answer, documents } }), echo: ECHO }, { model });
  const messageOf = async (request) => (await clientOf(server).chat.completions.create(request)).choices[0].message;
  const cited = (url, title, start_index, end_index) => ({
    type: "url_citation",
    url_citation: { url, title, start_index, end_index },
  });
  const page = `${server.url}/knowledge/%E6%89%8B%E5%86%8C?passage=p2`;
  const from = (at) => [
    cited(page, "[2] shop.pdf · Warranty · page 3", at + 12, at + 15),
    cited("https://a.example/", "[1] faq · FAQ", at + 23, at + 35),
  ];
  expect(await messageOf(said("f"))).toMatchObject({ content: answer, annotations: from(0) });
  const { message } = (await clientOf(server).chat.completions.stream(said("f")).finalChatCompletion()).choices[0];
  expect(message).toMatchObject({ content: `Draft\n\n${answer}`, annotations: from(7) });
  expect(await messageOf(said("echo", "[1]"))).not.toHaveProperty("annotations");
});

test("a cached, bypassed or checked reply comes whole", async () => {
  const model = await rawModel(({ say, body }) =>
    body.messages.length > 1 ? say('{ "answer":', ' "Yes" }') : say("A", "B"),
  );
  const server = await serving(
    {
      cached: chat({ cache: "1h" }),
      bypassed: chat({ disabled: true }, { output: "Closed" }),
      checked: chat({ with: { prompt: "x", schema: takes({ answer: TEXT }) } }),
    },
    { model },
  );
  const texts = [];
  for (const name of ["cached", "cached", "bypassed", "checked"]) texts.push((await streamed(server, name)).text);
  expect(texts).toEqual(["AB", "AB", "Closed", "Yes"]);
  expect(model.calls).toHaveLength(2);
});

test("a failure has OpenAI's shape, and the client does not run the flow again", async () => {
  const model = await rawModel(({ write }) => write(delta({ content: "Half" })));
  const server = await serving(
    { fails: FAILS, f: chat(), strict: { ...ECHO, input: takes({ message: TEXT, n: TEXT }) } },
    { model },
  );
  const failure = (request) => failureOf(clientOf(server).chat.completions.create(request));
  expect(await failure(said("fails"))).toMatchObject({
    status: 500,
    error: { type: "server_error", code: "agent_error", message: 'Step "boom" failed: Out of stock' },
  });
  expect(await server.runs()).toHaveLength(1);
  expect(await failure(said("strict", "Hi", { stream: true }))).toMatchObject({ status: 400, code: "invalid_input" });
  expect(await failure({ model: "f", messages: [] })).toMatchObject({ status: 400, type: "invalid_request_error" });
  const broken = await failureOf(streamed(server, "f", (text) => text === "Half" && model.calls[0].response.destroy()));
  expect(broken).toBeInstanceOf(OpenAI.APIError);
  expect(broken.code).toBe("agent_error");
});

test("a client that goes away cancels its run", async () => {
  const model = await rawModel(({ write }) => write(delta({ content: "Half" })));
  const server = await serving({ f: chat() }, { model });
  for await (const chunk of await clientOf(server).chat.completions.create(said("f", "Hi", { stream: true })))
    if (chunk.choices[0].delta.content) break;
  await model.calls[0].closed;
  const leaving = new AbortController();
  const whole = failureOf(clientOf(server).chat.completions.create(said("f"), { signal: leaving.signal }));
  await eventually(() => expect(model.calls).toHaveLength(2));
  leaving.abort();
  await Promise.all([whole, model.calls[1].closed]);
  await eventually(async () =>
    expect((await server.runs()).map(({ status }) => status)).toEqual(["cancelled", "cancelled"]),
  );
});

test("a run that waits for a person says so, and the same key gets its answer later", async () => {
  const server = await serving({ f: ASKS });
  const create = () => clientOf(server).chat.completions.create(said("f"), { headers: { "Idempotency-Key": "k" } });
  expect(await failureOf(create())).toMatchObject({ status: 409, code: "waiting" });
  const [question] = (await server.runtime.store.approvals.list({})).items;
  await server.runtime.answer(question.id, { approve: true });
  expect((await create()).choices[0].message.content).toBe("Sent Hi");
  expect(await failureOf(streamed(server, "f"))).toMatchObject({ code: "waiting" });
  expect((await server.runs()).map(({ status }) => status)).toEqual(["waiting", "succeeded"]);
});

test("a key sees and runs only its flows, at its rate", async () => {
  const server = await serving({ mine: ECHO, other: ECHO });
  const client = clientOf(server, await server.keyFor({ name: "app", flows: ["mine"], rate: "4/h" }), {
    maxRetries: 0,
  });
  expect((await client.models.list()).data.map(({ id }) => id)).toEqual(["mine"]);
  expect(await failureOf(client.models.retrieve("other"))).toBeInstanceOf(OpenAI.PermissionDeniedError);
  expect(await failureOf(client.chat.completions.create(said("other")))).toBeInstanceOf(OpenAI.PermissionDeniedError);
  await client.chat.completions.create(said("mine"));
  const limited = await failureOf(client.chat.completions.create(said("mine")));
  expect([limited.code, limited.headers.has("retry-after")]).toEqual(["rate_limit_exceeded", true]);
  expect(await failureOf(clientOf(server, "wrong").models.list())).toMatchObject({
    status: 401,
    code: "invalid_api_key",
  });
  expect(await server.runs()).toMatchObject([{ flow: "mine", caller: "app" }]);
});
