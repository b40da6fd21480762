import { expect, test } from "vitest";
import { aimock, ask, modelAt, withModels } from "../models/testing/model-server.ts";
import { writeFiles } from "../testing/folder.ts";
import { receiver } from "./testing/receiver.ts";

const FILES = {
  ".env": "KEY=sk-very-secret\n",
  "tools/lookup.ts": "export default { run: ({ order }) => ({ order, state: 'PRIVATE result' }) };",
  "agents/flaky.ts": `export default { handle({ payload }, { attempt, log }) {
  log("PRIVATE line");
  if (attempt === 1) throw new Error("PRIVATE error");
  return payload;
} };`,
};
const STEPS = [
  { id: "check", target: "flaky", retry: { times: 1 }, next: "ask" },
  ask({ prompt: "{{ input.text }}", tools: ["lookup"], temperature: 0.5 }, { next: "stop" }),
  { id: "stop", target: "fail", with: { message: "PRIVATE reason" } },
];
// Long enough to be stored by reference, and to be cut.
const TEXT = `PRIVATE 你好 sk-very-secret ${"x".repeat(20_000)}`;

async function exported(telemetry) {
  const collector = await receiver();
  const model = await aimock((_, count) =>
    count === 1 ? { toolCalls: [{ name: "lookup", arguments: '{"order":"A7"}' }] } : { content: "PRIVATE reply" },
  );
  const settings = { telemetry: { endpoint: collector.url, ...telemetry } };
  const project = await withModels({ main: modelAt(model) }, STEPS, { files: FILES, settings });
  const report = await project.go({ text: TEXT });
  const stored = await project.spansOf(report);
  writeFiles(project.folder, {
    "signalbox.yaml": JSON.stringify({ ...settings, models: { main: modelAt(model, { model: "a-later-model" }) } }),
  });
  await project.project.rescan();
  await project.close();
  return { ...collector, report, stored, modelPort: Number(new URL(model.url).port) };
}

test.each(["http/protobuf", "http/json"])(
  "a run goes out over %s with the journal's ids, and no content",
  async (protocol) => {
    const { spans, named, requests, report, stored, modelPort } = await exported({ protocol });
    expect(requests.map(({ url, headers }) => [url, headers["content-type"]])).toEqual([
      ["/v1/traces", protocol === "http/json" ? "application/json" : "application/x-protobuf"],
    ]);
    expect(spans.map(({ trace, id, parent, start, end }) => [trace, id, parent, start, end])).toEqual(
      stored.map((span) => [report.trace_id, span.span_id, span.parent_span_id, span.started_at, span.ended_at]),
    );
    expect(spans.map(({ name }) => name)).toEqual([
      "invoke_workflow f",
      "invoke_agent flaky",
      "invoke_agent ask",
      "chat test-model",
      "execute_tool lookup",
      "chat test-model",
      "step stop",
    ]);
    expect(spans[0]).toMatchObject({
      error: report.error.code,
      resource: { "service.name": "signalbox" },
      attributes: { "gen_ai.workflow.name": "f", "error.type": report.error.code, "signalbox.run.id": report.run_id },
    });
    expect(named("invoke_agent flaky")).toMatchObject({
      error: null,
      attributes: { "gen_ai.agent.name": "flaky", "signalbox.attempts": 2 },
      events: [{ name: "signalbox.attempt_failed", "error.type": "agent_error" }],
    });
    expect(named("step stop").links).toEqual([named("invoke_agent ask").id]);
    expect(named("chat test-model")).toMatchObject({
      kind: 3,
      attributes: {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.request.model": "test-model",
        "gen_ai.request.temperature": 0.5,
        "gen_ai.response.finish_reasons": ["tool_call"],
        "server.address": "127.0.0.1",
        "server.port": modelPort,
      },
    });
    const counted = spans.reduce((sum, { attributes }) => sum + (attributes["gen_ai.usage.input_tokens"] ?? 0), 0);
    expect(counted).toBeGreaterThan(0);
    expect(counted).toBe(report.usage.input_tokens);
    expect(requests[0].body.toString()).not.toMatch(/PRIVATE|A7|sk-very/);
  },
);

test("content goes along when it is asked for, without secrets, and cut so that it still parses", async () => {
  const { spans, named, requests } = await exported({ content: true });
  const { attributes } = spans.findLast(({ name }) => name.startsWith("chat"));
  const [asked, called, answered] = JSON.parse(attributes["gen_ai.input.messages"]);
  expect(asked.parts[0].content).toMatch(/^PRIVATE 你好 \[secret KEY\] x+… \[\d+ more characters\]$/);
  expect(called).toMatchObject({ role: "assistant", parts: [{ type: "tool_call", arguments: { order: "A7" } }] });
  expect(answered).toMatchObject({ role: "tool", parts: [{ type: "tool_call_response", id: called.parts[0].id }] });
  expect(JSON.parse(attributes["gen_ai.output.messages"])).toEqual([
    { role: "assistant", parts: [{ type: "text", content: "PRIVATE reply" }], finish_reason: "stop" },
  ]);
  expect(named("execute_tool lookup").attributes["gen_ai.tool.call.arguments"]).toBe('{"order":"A7"}');
  expect(named("invoke_agent flaky").events).toContainEqual({
    name: "signalbox.log",
    "signalbox.text": "PRIVATE line",
  });
  expect(named("step stop").error).toBe("PRIVATE reason");
  expect(requests[0].body.toString()).not.toContain("sk-very-secret");
});
