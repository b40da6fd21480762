import { describe, expect, test } from "vitest";
import { aimock, ask, modelAt, PROVIDERS, withModels } from "../../models/testing/model-server.ts";

const SCHEMA = { type: "object", required: ["n"], properties: { n: { type: "integer" } } };
const usage = { prompt_tokens: 1000, completion_tokens: 200, input_tokens: 1000, output_tokens: 200 };
const said = ({ messages }) => messages.map(({ role, content }) => `${role}: ${content}`);

/** Neither call ends until both have begun. */
const MEETING_TOOL = `let arrive; let count = 0;
const both = new Promise((resolve) => { arrive = resolve; });
export default {
  description: "Doubles a number.",
  parameters: ${JSON.stringify(SCHEMA)},
  async run({ n }) { if (++count === 2) arrive(); await both; return n * 2; },
};`;
const calling = (...calls) => ({
  toolCalls: calls.map(([name, args]) => ({ name, arguments: typeof args === "string" ? args : JSON.stringify(args) })),
});

describe.each(PROVIDERS)("%s", (provider) => {
  async function project(answer, steps, { model = {}, mock = {}, ...options } = {}) {
    const server = await aimock(answer, mock);
    return { ...server, ...(await withModels({ main: modelAt(server, { provider, ...model }) }, steps, options)) };
  }

  test("a prompt is sent with its settings, and reasoning and cost go to the span", async () => {
    const { go, requests, replies, spansOf } = await project(
      () => ({ content: "  Hi, Ada.\n", reasoning: "She wants a greeting.", usage }),
      [ask({ system: "Be brief.", prompt: "Greet {{ input.who }}", temperature: 0.2, max_tokens: 99 })],
      { model: { price: { input: 2, output: 10 } } },
    );
    const report = await go({ who: "Ada" });
    expect(report.output).toEqual({ text: "Hi, Ada." });
    expect(said(requests[0])).toEqual(["system: Be brief.", "user: Greet Ada"]);
    expect(requests[0]).toMatchObject({ model: "test-model", temperature: 0.2, max_tokens: 99, stream: true });
    expect(await replies(report)).toMatchObject([{ reasoning: "She wants a greeting." }]);
    const spent = { input_tokens: 1000, output_tokens: 200, usd: 0.004 };
    const span = (await spansOf(report)).find(({ kind }) => kind === "model");
    expect([report.usage, report.steps.ask.usage, span.usage]).toEqual([spent, spent, spent]);
  });

  test("messages are sent in order, and a price that is not known is not zero", async () => {
    const messages = ["user", "assistant", "user"].map((role, index) => ({ role, content: `${index}` }));
    const { go, requests } = await project(() => ({ content: "3", usage }), [ask({ prompt: undefined, messages })]);
    expect((await go()).usage).toEqual({ input_tokens: 1000, output_tokens: 200, usd: null });
    expect(said(requests[0])).toEqual(["user: 0", "assistant: 1", "user: 2"]);
  });

  test("a retry shows the model its bad reply and what was wrong with it", async () => {
    const { go, requests } = await project(
      (_, count) => ({ content: ['{"n": "many"}', "No idea.", "{n: 3,}"][count - 1] }),
      [ask({ schema: SCHEMA }, { retry: 2 })],
    );
    expect(await go()).toMatchObject({ output: { n: 3 }, steps: { ask: { attempts: 3 } } });
    expect(said(requests[2]).slice(-4)).toEqual([
      'assistant: {"n": "many"}',
      expect.stringMatching(/^user: Your reply does not fit the schema\. reply\.n/),
      "assistant: No idea.",
      expect.stringMatching(/^user: Your reply holds no JSON/),
    ]);
  });

  test.each([{}, { schema: SCHEMA }])("a reply that was cut off is not passed on: %j", async (settings) => {
    const { go } = await project(() => ({ content: '{"n": 1}', finishReason: "length" }), [ask(settings)]);
    expect((await go()).error).toMatchObject({ code: "invalid_output", message: expect.stringContaining("cut off") });
  });

  test("a stream that breaks is a failure, and what it used is counted", async () => {
    const { go } = await project(() => ({ content: "word ".repeat(50) }), [ask()], {
      mock: { truncateAfterChunks: 8, latency: 2 },
    });
    expect(await go()).toMatchObject({ error: { code: "agent_error" }, usage: { estimated: true } });
  });

  test("tools are called side by side, each as a span, and their results go back", async () => {
    const { go, requests, spansOf } = await project(
      (_, count) => (count === 1 ? calling(["double", { n: 1 }], ["double", { n: 4 }]) : { content: "2 and 8" }),
      [ask({ tools: ["double"] })],
      { files: { "tools/double.ts": MEETING_TOOL } },
    );
    const report = await go();
    expect(report.output).toEqual({ text: "2 and 8" });
    expect(requests[0].tools).toMatchObject([
      { function: { name: "double", description: "Doubles a number.", parameters: SCHEMA } },
    ]);
    expect(said(requests[1]).slice(-2)).toEqual(["tool: 2", "tool: 8"]);
    expect((await spansOf(report)).map(({ kind }) => kind)).toEqual(["run", "step", "model", "tool", "tool", "model"]);
  });

  test("a model is told of its bad calls, and the loop has a limit", async () => {
    const { go, requests } = await project(
      () => calling(["triple", {}], ["double", { n: "x" }]),
      [ask({ tools: ["double"], max_turns: 2 }, { retry: 2 })],
      {
        files: { "tools/double.ts": MEETING_TOOL },
      },
    );
    expect((await go()).error.message).toContain("Raise max_turns");
    expect(requests).toHaveLength(2);
    expect(said(requests[1]).slice(-2)).toEqual([
      expect.stringContaining('There is no tool "triple"'),
      expect.stringMatching(/Error: .*\bn\b/),
    ]);
  });

  test("agents and flows are tools, and what they use counts for the run", async () => {
    const { go, requests } = await project(
      ({ tools, messages }) => ({
        usage,
        ...(tools && messages.length === 1
          ? calling(...tools.map(({ function: { name } }) => [name, { message: "hi" }]))
          : { content: tools ? "Done" : "salut" }),
      }),
      [ask({ tools: ["agent:翻译", "flow:shout"] })],
      {
        flow: { agents: { 翻译: { kind: "llm" } } },
        files: { "flows/shout.yaml": 'workflow: shout\nsteps: [{ id: up, payload: "{{ input.message | upcase }}" }]' },
      },
    );
    expect(await go()).toMatchObject({ output: { text: "Done" }, usage: { input_tokens: 3000 } });
    for (const { function: tool } of requests[0].tools) expect(tool.name).toMatch(/^[\w-]{1,64}$/);
    expect(said(requests[2]).slice(-2)).toEqual(['tool: {"text":"salut"}', "tool: HI"]);
  });

  test("parallel arms both get the fork's payload, and neither sees the other's conversation", async () => {
    const arm = (id) => ask({ prompt: undefined, system: id }, { id });
    const { go, requests } = await project(
      () => ({ content: "ok" }),
      [{ id: "fork", payload: "shared", parallel: ["a", "b"] }, arm("a"), arm("b")],
    );
    await go();
    expect(requests.map(said).sort()).toEqual([
      ["system: a", "user: shared"],
      ["system: b", "user: shared"],
    ]);
  });
});
