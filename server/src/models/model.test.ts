import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { ask, delta, ending, event, modelAt, rawModel, withModels } from "./testing/model-server.ts";

const TEXT = "你好🌍";

async function streamed(stream, provider = "openai-compatible") {
  const server = await rawModel(async ({ write, end }) => {
    for (const byte of Buffer.from(stream)) await write(Buffer.of(byte)).then(nextTurn);
    end("");
  });
  const { runtime } = await withModels({ main: modelAt(server, { provider }) }, []);
  const shown = [];
  const listener = { signal: new AbortController().signal, stream: (text) => shown.push(text), log() {}, spend() {} };
  const model = runtime.gateway.services.models.get("main");
  const { text } = await model.send({ messages: [{ role: "user", content: "Hello" }] }, listener);
  return { shown, text };
}

test("text that comes a byte at a time is the same for a viewer, in the trace and in the result", async () => {
  const server = await rawModel(async ({ write }) => {
    for (const byte of Buffer.from(delta({ content: TEXT }))) await write(Buffer.of(byte)).then(nextTurn);
  });
  const { start, runtime, replies } = await withModels({ main: modelAt(server) }, [ask()]);
  const run = await start("f");
  let shown = "";
  for await (const pieces of runtime.gateway.streams.follow(run.journal_id, new AbortController().signal)) {
    shown += pieces.map(({ text }) => text).join("");
    if (shown !== "") break;
  }
  await server.calls[0].end(ending());
  const report = await runtime.waitFor(run.run_id, 50_000);
  expect([shown, (await replies(report))[0].text, report.output.text]).toEqual([TEXT, TEXT, TEXT]);
});

test("text that comes a byte at a time, or in halves of a character, streams whole and without its reasoning", async () => {
  const pieces = `<think>Hmm</think>\n${TEXT}`.split("").map((content) => delta({ content }));
  expect(await streamed(pieces.join("") + ending())).toEqual({ shown: [...TEXT], text: TEXT });
});

test("so does Anthropic's", async () => {
  const events = [
    { type: "message_start", message: { id: "1", usage: { input_tokens: 1 } } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    ...[...TEXT].map((text) => ({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 3 } },
    { type: "message_stop" },
  ];
  expect(await streamed(events.map(event).join(""), "anthropic")).toEqual({ shown: [...TEXT], text: TEXT });
});
