import { once } from "node:events";
import { LLMock } from "@copilotkit/aimock";
import { onTestFinished } from "vitest";
import { mockServer } from "../../network/testing/mock-server.ts";
import { flowText } from "../../testing/folder.ts";
import { testRuntime } from "../../testing/runtime.ts";

export const PROVIDERS = ["openai-compatible", "anthropic"];

/** A server that speaks both protocols. `answer` gets each request in OpenAI's form, and how many there have been. */
export async function aimock(answer, options = {}) {
  const mock = new LLMock({ port: 0, chunkSize: 5 });
  const requests = [];
  mock.addFixture({
    match: { predicate: () => true },
    response: (request) => answer(request, requests.push(request)),
    ...options,
  });
  await mock.start();
  onTestFinished(() => mock.stop());
  return { url: mock.url, requests, mock };
}

export const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
export const delta = (delta, finish_reason = null) => event({ choices: [{ index: 0, delta, finish_reason }] });
export const ending = (reason = "stop", [prompt_tokens, completion_tokens] = [10, 5]) =>
  `${delta({}, reason)}${event({ choices: [], usage: { prompt_tokens, completion_tokens } })}data: [DONE]\n\n`;

/** An OpenAI-compatible server that sends just what it is told to, for what a well-behaved mock cannot do. */
export async function rawModel(answer) {
  const calls = [];
  const server = await mockServer(({ body, headers, url }, response) => {
    const write = (text) => {
      if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
      return new Promise((resolve) => response.write(text, resolve));
    };
    const end = (text) => write(text).then(() => response.end());
    const json = (value, status = 200, more = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...more }).end(JSON.stringify(value));
    const call = {
      body: body.length > 0 ? JSON.parse(body) : undefined,
      headers,
      url,
      count: calls.length + 1,
      closed: once(response, "close"),
      response,
      write,
      end,
      json,
      say: (...chunks) => end(chunks.map((content) => delta({ content })).join("") + ending()),
      refuse: (status, message, more) => json({ error: { message } }, status, more),
    };
    calls.push(call);
    answer(call);
  });
  return { url: server.url, calls };
}

export const modelAt = ({ url }, more = {}) => ({ base_url: `${url}/v1`, model: "test-model", ...more });

export const ask = (settings = {}, step = {}) => ({
  id: "ask",
  target: "llm",
  with: { prompt: "Hello", ...settings },
  ...step,
});

/** A runtime with these models and one flow, `f`. */
export async function withModels(models, steps, { flow = {}, files = {}, settings = {} } = {}) {
  const project = await testRuntime({
    "signalbox.yaml": JSON.stringify({ models, ...settings }),
    "flows/f.yaml": flowText("f", steps, flow),
    ...files,
  });
  return {
    ...project,
    go: (input = {}) => project.run("f", input),
    /** What the model calls of a run answered. */
    replies: async (report) =>
      (await project.eventsOf(report))
        .filter(({ type, payload }) => type === "work_finished" && payload?.finish_reason)
        .map(({ payload }) => payload),
  };
}
