import { describe, expect, test } from "vitest";
import { compileFlow } from "../../compiler/compile.ts";
import { renameAgent } from "./agent-edits.ts";
import { readFlow } from "./flow-data.ts";
import { renameInTemplates } from "./references.ts";
import { renameInputProperty, renameReplyReads } from "./rename-property.ts";
import { scriptsMentioning, strayReads } from "./scripts.ts";
import { removeSteps, renameStep, setStepValue } from "./step-edits.ts";

// `§` stands where the name must change, and nowhere else may.
function expectRenamed(text, from, to, rename) {
  expect(rename(text.replaceAll("§", from), from, to)).toBe(text.replaceAll("§", to));
}
const inInput =
  (...owner) =>
  (text, from, to) =>
    renameInputProperty(text, owner, from, to);

describe("a template's own variables", () => {
  test.each([
    "{% for input in input.§ %}{{ input.topic }}{% else %}{{ input.§ }}{% endfor %}{{ input.§ }}",
    "{% tablerow input in payload %}{{ input.topic }}{% endtablerow %}{{ input.§ }}",
    "{{ input.§ }}{% assign input = input.§ %}{{ input.topic }}",
    "{% capture input %}{{ input.§ }}{% endcapture %}{{ input.topic }}",
    "{% assign topic = 1 %}{{ topic }} {% for topic in payload %}{{ topic }}{{ input.§ }}{% endfor %}",
    "{% assign given = input %}{{ given.§ }}{% assign given = input | json %}{{ given.topic }}",
    "{% liquid\n  echo input.§\n  assign input = payload\n  echo input.topic\n%}",
    "{% if input.§ == 'input.topic' %}{% elsif input.§ %}{% endif %}{% case input.§ %}{% when input.§ %}{% endcase %}",
    "{{ payload[input.§] | default: input['§'] }} {{ input.topics }} {{ payload.input.topic }} input.topic",
    `{{ payload | where_exp: "row", "row.topic == input.§" | find_exp: "input", "input.topic" }}`,
    "{% comment %}{{ input.topic }}{% endcomment %}{% # input.topic %}",
    "🌍\r\n{{ input.§ }} {% if half written",
  ])("%s", (template) => {
    expectRenamed(template, "topic", "主题", (text, from, to) =>
      renameInTemplates(text, { variables: ["input"], from, to }),
    );
  });

  test("a name that is no word is quoted", () => {
    expect(renameInTemplates("{{ input.a.b }} {{ input['a'] }}", { variables: ["input"], from: "a", to: "it's" })).toBe(
      `{{ input["it's"].b }} {{ input['it\\'s'] }}`,
    );
  });
});

describe("renaming a step", () => {
  test("leaves `steps` alone where a template has taken that name", () => {
    const text = `steps:
  - { id: §, next: b }
  - id: b
    payload: "{% for steps in steps.§ %}{{ steps.draft }}{% endfor %}{{ steps.§ }}"
`;
    expectRenamed(text, "draft", "first", renameStep);
  });

  test("follows a join's payload through the steps that hand it on", () => {
    const text = `steps:
  - { id: fork, parallel: [§, b] }
  - { id: §, target: code, next: meet }
  - { id: b, target: code, next: meet }
  - { id: meet, next: use }
  - { id: use, payload: "{{ payload.§ }} {{ steps.meet.§ }}", next: last }
  - { id: last, payload: "{{ payload.draft }} {{ steps.use.draft }}" }
`;
    expectRenamed(text, "draft", "first", renameStep);
  });
});

describe("renaming a property of the input", () => {
  test("changes the schema, and every read of it by any name", () => {
    const text = `workflow: f
input:
  required: [§, topic2]  # both
  properties:
    §: { type: string }  # what about
    topic2: { properties: { topic: { type: string } } }
  examples: [{ §: cats, topic2: { topic: dogs } }]
output: "{{ input.§ }} {{ input.topic2.topic }} {{ steps.receive.§ }} {{ steps.ask.topic }}"
agents:
  asker: { kind: http, with: { url: "http://a/{{ payload.§ }}" } }
steps:
  - id: receive
    condition: { field: payload.§, exists: true }
    parallel: [ask, { when: { field: input.§, equal: "{{ payload.§ }}" }, next: hold }]
  - { id: ask, target: asker, on_error: rescue, next: meet }
  - { id: hold, target: wait, with: { for: "{{ payload.§ }}" }, next: meet }
  - { id: rescue, payload: "{{ payload.payload.§ }} {{ payload.topic }}" }
  - id: meet
    target: code
    payload: "{{ payload.hold.§ }} {{ payload.ask.topic }} {{ history.hold.last.§ }}"
    with: { source: "return input.topic" }
`;
    expectRenamed(text, "topic", "subject", inInput());
  });

  test("inside the items of a list", () => {
    const text = `input:
  properties:
    rows: { items: { required: [§], properties: { §: {} } }, default: [{ §: 1 }] }
    sku: {}
steps:
  - id: a
    for_each: "{{ input.rows }}"
    target: http
    with: { url: "{{ item.§ }}{{ payload.§ }}{{ input.rows[0].§ }}{{ input.sku }}" }
    next: b
  - { id: b, payload: "{% for row in input.rows %}{{ row.§ }}{% endfor %}{{ item.sku }}" }
`;
    expectRenamed(text, "sku", "code", inInput("rows", "[]"));
  });

  test("leaves a payload that is the input on only some paths", () => {
    const text = `input: { properties: { §: {} } }
steps:
  - { id: pick, branch: [{ when: { field: payload.§, exists: true }, next: ask }, { else: meet }] }
  - { id: ask, target: code, next: meet }
  - { id: meet, payload: "{{ payload.topic }}" }
`;
    expectRenamed(text, "topic", "subject", inInput());
  });

  test("refuses a name that is taken", () => {
    expect(() => renameInputProperty("input: { properties: { a: {}, b: {} } }", [], "a", "b")).toThrow(
      'There is already a property "b"',
    );
  });
});

test("a property of a reply is renamed in its step's edges and in what follows, but not in what the step is given", () => {
  const text = `output: "{{ steps.rate.§ }} {{ steps.each[0].§ }} {{ steps.each.score }}"
steps:
  - id: rate
    target: llm
    with: { prompt: "{{ payload.score }}" }
    on_error: rescue
    branch: [{ when: { field: payload.§, gt: 1 }, next: each }, { else: $end }]
  - { id: rescue, payload: "{{ payload.score }} {{ payload.payload.score }}" }
  - { id: each, target: llm, condition: { field: payload.§, exists: true }, for_each: [1], next: last }
  - { id: last, payload: "{% for row in payload %}{{ row.§ }}{% endfor %}" }
`;
  expectRenamed(text, "score", "mark", (flow, from, to) => renameReplyReads(flow, ["rate", "each"], [], from, to));
});

test("scripts that mention a name are found, and so are their reads of what is gone", () => {
  const flow = readFlow(`input: { properties: { topic: {} } }
agents: { helper: { kind: code, with: { source: "const { draft } = steps" } } }
steps:
  - { id: draft2, target: code, with: { source: "return steps.draft2" } }
  - { id: a, target: code, with: { source: "return steps['draft']" } }
  - { id: b, target: fail, fallback: { target: helper, with: { source: "steps.draft" } } }
  - { id: c, target: other, with: { source: "steps.draft" } }
`);
  expect(scriptsMentioning(flow, "draft")).toEqual(["a", "b", "helper"]);
  const source = "steps.draft2, steps.draft, history['gone'], input.topic, input?.old, a.steps.x, input.toString()";
  expect(strayReads(flow, source)).toEqual(["steps.draft", "history['gone']", "input?.old"]);
});

test("deleting a step that a later one reads names the step, the field and the line", () => {
  const text = `workflow: f
steps:
  - { id: first, next: draft }
  - { id: draft, next: review }
  - id: review
    target: llm
    with:
      prompt: "Review {{ steps.draft.text }}"
`;
  const { plan, diagnostics } = compileFlow(removeSteps(text, ["draft"]));
  expect(plan).toBeUndefined();
  expect(diagnostics.filter(({ severity }) => severity === "error")).toMatchObject([
    {
      code: "unknown_step",
      step: "review",
      line: 7,
      message: expect.stringContaining("with.prompt reads steps.draft"),
    },
  ]);
});

test.each(["owner", "alias", "merger"])("a shared value changed in %s changes for that step alone", (id) => {
  const text = `steps:
  - { id: owner, with: &shared { url: a, method: GET } }
  - { id: alias, with: *shared }
  - { id: merger, with: { <<: *shared, full: true } }
`;
  const { steps } = readFlow(setStepValue(text, id, ["with", "url"], "b"));
  expect(steps.filter((step) => step.with.url === "b").map((step) => step.id)).toEqual([id]);
  expect(steps.map((step) => step.with.method)).toEqual(["GET", "GET", "GET"]);
});

test("a private agent is renamed wherever it is called", () => {
  const text = `agents:
  §: { kind: code }  # mine
  boss: { kind: llm, with: { tools: [agent:§, writer] } }
steps:
  - { id: writer, target: §, fallback: { target: § } }
  - { id: b, target: tool, with: { name: agent:§ } }
`;
  expectRenamed(text, "writer", "author", renameAgent);
});
