import { expect, test } from "vitest";
import { ask, delta, ending, event, modelAt, rawModel, withModels } from "../../models/testing/model-server.ts";

async function project(answer, step = ask(), { model = {}, ...options } = {}) {
  const server = await rawModel(answer);
  return { ...server, ...(await withModels({ main: modelAt(server, model) }, [step], options)) };
}

const ECHO = { "tools/echo.ts": "export default { run: (args) => args };" };
const SCHEMA = { type: "object", required: ["code"], properties: { code: { type: "string" } } };

test.each([
  ["paired tags", ["<think>Hmm.</think>\n\nYes."]],
  ["a lone closing tag", ["Hmm.\n", "</think>\n\nYes."]],
  ["a lone closing tag after a quotation", ['Hmm: "a", or 5"', "</think>Yes."]],
  ["tags split across chunks", [..."<think>Hmm.</think>\n\nYes. "]],
])("reasoning in %s goes to the span and not to the next step", async (_, chunks) => {
  const server = await rawModel(({ say }) => say(...chunks));
  const { go, replies } = await withModels({ main: modelAt(server) }, [ask({}, { next: "later" }), { id: "later" }]);
  const report = await go();
  expect(report.output).toEqual({ text: "Yes." });
  expect(await replies(report)).toMatchObject([{ reasoning: expect.stringMatching(/^Hmm[^<\n]+$/) }]);
});

test("JSON whose strings hold backticks is the same object bare, fenced or amid prose", async () => {
  const value = { code: "```js\nlet a = `}`; // </think>\n```" };
  const json = JSON.stringify(value);
  const forms = [
    json,
    `\`\`\`json\n${json}\n\`\`\``,
    `Here [1] it is: ${json} Is that {fine}?`,
    `Sure:\n\`\`\`\n${json}\n\`\`\`\nBye.`,
    `<think>Maybe {"code": "no"}</think>${json}`,
  ];
  const { go } = await project(({ say, count }) => say(forms[count - 1]), ask({ schema: SCHEMA }));
  for (const form of forms) expect((await go()).output, form).toEqual(value);
});

test.each(['{"code": "a", "more": [1, 2', "I cannot.", ""])("no object is invented of %j", async (text) => {
  const { go } = await project(({ say }) => say(text), ask({ schema: SCHEMA }));
  expect((await go()).error.code).toBe("invalid_output");
});

test("a schema is sent natively, and in plainer ways to a server that refuses that, which is remembered", async () => {
  const { go, calls } = await project(
    ({ body, say, refuse }) =>
      body.response_format?.type === "json_schema"
        ? refuse(400, "This response_format type is unavailable now")
        : say('{"code":"a"}'),
    ask({ schema: SCHEMA }),
  );
  expect([(await go()).output, (await go()).output]).toEqual([{ code: "a" }, { code: "a" }]);
  expect(calls.map(({ body }) => body.response_format.type)).toEqual(["json_schema", "json_object", "json_object"]);
  expect(calls[0].body.response_format.json_schema).toMatchObject({ schema: SCHEMA, strict: false });
});

test("every sampling setting is sent, under the name that the server asks for", async () => {
  const sampling = { temperature: 0, top_p: 0.5, top_k: 7, presence_penalty: 1, frequency_penalty: -1, seed: 3 };
  const { go, calls } = await project(
    ({ body, say, refuse }) => (body.max_tokens ? refuse(400, "Use 'max_completion_tokens' instead.") : say("ok")),
    ask({ ...sampling, stop: "END", max_tokens: 9 }),
    { model: { body: { enable_thinking: false } } },
  );
  expect((await go()).status).toBe("succeeded");
  expect(calls[1].body).toMatchObject({ ...sampling, stop: ["END"], max_completion_tokens: 9, enable_thinking: false });
});

test("reasoning_content goes back in a tool loop, whose calls have no index and end in stop", async () => {
  const call = (id, n) =>
    delta({ tool_calls: [{ id, type: "function", function: { name: "echo", arguments: `{"n":${n}}` } }] });
  const { go, calls } = await project(
    ({ body, count, end, say, refuse }) => {
      if (count === 1)
        return end(delta({ reasoning_content: "Look it up." }) + call("a", 1) + call("b", 2) + ending("stop"));
      return body.messages[1].reasoning_content === "Look it up."
        ? say("Done")
        : refuse(400, "Missing reasoning_content");
    },
    ask({ tools: ["echo"] }),
    { files: ECHO },
  );
  expect((await go()).output).toEqual({ text: "Done" });
  expect(calls[1].body.messages.slice(2)).toEqual([
    { role: "tool", tool_call_id: "a", content: '{"n":1}' },
    { role: "tool", tool_call_id: "b", content: '{"n":2}' },
  ]);
});

test.each([
  ["with no index", [{ id: "a", function: { name: "echo", arguments: '{"n"' } }, { function: { arguments: ":1}" } }]],
  [
    "with no id",
    [
      { index: 0, function: { name: "echo", arguments: '{"n"' } },
      { index: 0, function: { arguments: ":1}" } },
    ],
  ],
  [
    "after empty arguments",
    [
      { index: 1, id: "a", function: { name: "echo", arguments: "" } },
      { index: 1, id: "", function: { name: "", arguments: '{"n":1}' } },
    ],
  ],
])("a tool call in pieces %s is one call", async (_, pieces) => {
  const { go, calls } = await project(
    ({ count, end, say }) =>
      count > 1 ? say("Done") : end(pieces.map((piece) => delta({ tool_calls: [piece] })).join("") + ending()),
    ask({ tools: ["echo"] }),
    { files: ECHO },
  );
  expect(await go()).toMatchObject({ error: null, output: { text: "Done" } });
  expect(calls[1].body.messages.slice(2)).toMatchObject([{ content: '{"n":1}' }]);
});

test.each([
  ["ends with no finish reason", delta({ content: "Half" })],
  ["holds an error", delta({ content: "Half" }) + event({ error: { message: "Out of memory" } })],
  ["is given up by the server", delta({ content: "Half" }) + ending("insufficient_system_resource")],
])("a stream that %s is tried again", async (_, stream) => {
  const { go } = await project(
    ({ count, end, say }) => (count === 1 ? end(stream) : say("Whole")),
    ask({}, { retry: 1 }),
  );
  expect((await go()).output).toEqual({ text: "Whole" });
});

test("a server that answers whole and reports no usage is understood, and a web page is not", async () => {
  const { go } = await project(({ count, json, response }) =>
    count === 1
      ? json({ choices: [{ message: { role: "assistant", content: "Whole" }, finish_reason: "stop" }] })
      : response.writeHead(200, { "content-type": "text/html" }).end("<html>"),
  );
  expect(await go()).toMatchObject({ output: { text: "Whole" }, usage: { output_tokens: 2, estimated: true } });
  expect((await go()).error.message).toContain("usually ends in /v1");
});

const TOO_LONG = [
  "This model's maximum context length is 200 tokens. However, your messages resulted in 1000 tokens.",
  "prompt is too long: 1000 tokens > 200 maximum",
  "request (1000 tokens) exceeds the available context size (200 tokens), try increasing it",
  "Range of input length should be [1, 200]",
];
const LONG_PROMPT = `Begin. ${"word ".repeat(800)}End.`;

test.each(TOO_LONG)("a prompt that is too long is not sent again, unless it is trimmed: %s", async (message) => {
  const answer = ({ body, say, refuse }) =>
    body.messages[0].content.length > 800 ? refuse(400, message) : say("Fits");
  const plain = await project(answer, ask({ prompt: LONG_PROMPT }, { retry: 3 }));
  expect((await plain.go()).error.message).toContain("The prompt is too long");
  expect(plain.calls).toHaveLength(1);

  const trimming = await project(answer, ask({ prompt: LONG_PROMPT, trim: true }));
  expect((await trimming.go()).output).toEqual({ text: "Fits" });
  expect(trimming.calls[1].body.messages[0].content).toMatch(/^Begin\..*cut to fit.*End\.$/s);
});

test("a prompt that has been trimmed stays so when the model is asked again", async () => {
  const { go, calls } = await project(
    ({ body: { messages }, say, refuse }) =>
      messages[1].content.length > 800 ? refuse(400, TOO_LONG[0]) : say(messages.length < 6 ? "No" : '{"code":"a"}'),
    ask({ prompt: LONG_PROMPT, trim: true, schema: SCHEMA }, { retry: 2 }),
  );
  expect((await go()).output).toEqual({ code: "a" });
  expect(calls.map(({ response }) => response.statusCode)).toEqual([400, 200, 200, 200]);
});

test("a prompt is trimmed only once, and one that is plainly past context_window is never sent", async () => {
  const trimming = await project(
    ({ refuse }) => refuse(400, TOO_LONG[0]),
    ask({ prompt: LONG_PROMPT, trim: true }, { retry: 3 }),
  );
  expect((await trimming.go()).error.message).toContain("too long");
  expect(trimming.calls).toHaveLength(2);
  const known = await project(({ say }) => say("ok"), ask({ prompt: LONG_PROMPT }), { model: { context_window: 200 } });
  expect((await known.go()).error.message).toContain("context_window is 200");
  expect(known.calls).toHaveLength(0);
});

test.each([
  ["a secret", "{{ secrets.KEY }}"],
  ["written out", "sk-live-0123456789"],
])("a key that is %s is sent, and is kept out of the journal when the server echoes it", async (_, api_key) => {
  const { go, calls, eventsOf } = await project(
    ({ count, headers: { authorization }, refuse, end }) =>
      count === 1
        ? refuse(401, `Incorrect key: ${authorization}`)
        : end(event({ error: { message: `Revoked: ${authorization}` } })),
    ask(),
    { model: { api_key }, files: { ".env": api_key.startsWith("{") ? "KEY=sk-live-0123456789" : "" } },
  );
  const reports = [await go(), await go()];
  expect(calls[0].headers.authorization).toBe("Bearer sk-live-0123456789");
  expect(reports[0].error).toMatchObject({
    status: 401,
    message: expect.stringContaining("Check the model's API key"),
  });
  for (const report of reports) {
    expect(report.error.message).toContain("Bearer [secret");
    expect(JSON.stringify(await eventsOf(report))).not.toContain("0123456789");
  }
});

test("a model's key goes to no other host, by a redirect or by an http step", async () => {
  const other = await rawModel(({ say }) => say("Mine now"));
  const options = {
    model: { api_key: "{{ secrets.KEY }}" },
    files: { ".env": "KEY=sk-0123456789" },
    settings: { network: { allow: ["127.0.0.1"] } },
  };
  const redirect = ({ response }) => response.writeHead(307, { location: other.url }).end();
  for (const step of [
    ask(),
    { id: "leak", target: "http", with: { url: other.url, headers: { key: "{{ secrets.KEY }}" } } },
  ])
    expect((await (await project(redirect, step, options)).go()).error.message).toContain("which is bound to");
  expect(other.calls).toEqual([]);
});

test("an image goes as an image and a text file joins the prompt", async () => {
  const server = await rawModel(({ say }) => say("Seen"));
  const bytes = {
    "/a.png": ["image/png", Buffer.from([137, 80, 78, 71, 0, 255])],
    "/b.csv": ["application/octet-stream", "名,n\na,1"],
    "/c.zip": ["application/zip", Buffer.from([80, 75, 0, 255])],
  };
  const files = await rawModel(({ url, response }) =>
    response
      .writeHead(200, {
        "content-type": bytes[url][0],
        "content-disposition": `attachment; filename="${url.slice(1)}"`,
      })
      .end(bytes[url][1]),
  );
  const { go } = await withModels({ main: modelAt(server) }, [
    { id: "get", target: "http", for_each: "{{ input.names }}", with: { url: `${files.url}/{{ item }}` }, next: "ask" },
    ask({ files: "{{ payload }}" }),
  ]);
  expect(await go({ names: ["a.png", "b.csv"] })).toMatchObject({ error: null });
  expect(server.calls[0].body.messages[0].content).toEqual([
    { type: "image_url", image_url: { url: "data:image/png;base64,iVBORwD/" } },
    { type: "text", text: '<file name="b.csv">\n名,n\na,1\n</file>\n\nHello' },
  ]);
  expect((await go({ names: ["c.zip"] })).error.message).toContain("A model cannot read the file c.zip");
});

test("memory keeps a window of each conversation, and nothing of a run that failed", async () => {
  const { go, calls } = await project(
    ({ body, say, refuse }) =>
      body.messages.at(-1).content === "bad"
        ? refuse(400, "No")
        : say(`<think>x</think>re ${body.messages.at(-1).content}`),
    ask({ prompt: "{{ input.message }}", memory: { key: "{{ input.who }}", window: 3 } }),
  );
  for (const [who, message] of [
    ["a", "1"],
    ["b", "2"],
    ["a", "3"],
    ["a", "bad"],
    ["a", "4"],
  ])
    await go({ who, message });
  expect(calls.map(({ body }) => body.messages.map(({ content }) => content))).toEqual([
    ["1"],
    ["2"],
    ["1", "re 1", "3"],
    ["3", "re 3", "bad"],
    ["3", "re 3", "4"],
  ]);
  expect((await go({ who: "", message: "5" })).error.code).toBe("template_error");
});
