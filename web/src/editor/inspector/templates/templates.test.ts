import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { FlowShapes } from "./flow-shapes.ts";
import { previewCondition, previewValue } from "./preview.ts";
import { suggestInTemplate, suggestPath } from "./suggest.ts";

const FLOW = parse(`
input:
  type: object
  properties:
    topic: { type: string, examples: [cats & dogs] }
    rows: { type: array, items: { type: object, properties: { sku: { type: string } } } }
agents:
  judge: { kind: llm, with: { schema: { properties: { verdict: { enum: [good, bad] } } } } }
steps:
  - { id: receive, parallel: [draft, fetch] }
  - { id: draft, target: llm, next: meet }
  - { id: fetch, target: http, for_each: "{{ payload.rows }}", on_error: rescue, next: meet }
  - { id: rescue }
  - { id: meet, payload: { about: "{{ input.topic | upcase }}", reply: "{{ payload.draft }}" }, next: rate }
  - { id: rate, target: judge, next: last }
  - { id: last }
`);
const PROJECT = { vars: { region: "eu" }, secrets: ["KEY"] };
const RUN = {
  input: { topic: "owls", rows: [{ sku: "a", extra: 1 }] },
  steps: new Map([
    ["draft", { outputs: [{ text: "One" }, { text: "Two" }] }],
    ["fetch", { outputs: [[{ "unit price": 3 }]] }],
  ]),
};

const scope = (step, at = "payload", more = {}) =>
  new FlowShapes(FLOW, PROJECT, more.run).scopeAt({ step, at, ...more });

/** The caret is at `‸`, or else at the end. */
function suggest({ variables }, typed) {
  const text = typed.replace("‸", "");
  const found = suggestInTemplate(variables, text, typed.includes("‸") ? typed.indexOf("‸") : text.length);
  const [before, after = ""] = found?.items[0]?.insert ?? [];
  return {
    labels: found?.items.map(({ label }) => label) ?? [],
    accepted: found && `${text.slice(0, found.from)}${before}‸${after}${text.slice(found.to)}`,
  };
}
const labels = (at, typed) => suggest(at, typed).labels;

describe("completion", () => {
  test("offers the steps upstream, and no sibling or later one", () => {
    expect(labels(scope("draft"), "{{ history.")).toEqual(["history.receive"]);
    expect(labels(scope("draft", "edge"), "{{ history.")).toEqual(["history.draft", "history.receive"]);
    expect(labels(scope(undefined), "{{ history.")).toHaveLength(7);
  });

  test.each([
    ["draft", "payload", "{{ payload.", ["payload.topic", "payload.rows"]],
    ["meet", "payload", "{{ payload.", ["payload.draft", "payload.draft.text", "payload.fetch"]],
    ["rate", "call", "{{ payload.", ["payload.about", "payload.reply", "payload.reply.text"]],
    ["rate", "edge", "{{ payload.", ["payload.verdict"]],
    ["fetch", "call", "{{ item.", ["item.sku"]],
    ["fetch", "call", "{{ payload.", ["payload.sku"]],
    ["fetch", "once", "{{ item.", []],
    ["rescue", "payload", "{{ payload.error.m", ["payload.error.message"]],
    ["last", "payload", "{{ verd", ["payload.verdict", "steps.rate.verdict"]],
    [
      "last",
      "payload",
      "{{ input.rows.",
      ["input.rows.first", "input.rows.first.sku", "input.rows.last", "input.rows.last.sku", "input.rows.size"],
    ],
    ["last", "payload", "{% for row in input.rows %}{{ row.", ["row.sku"]],
    ["last", "payload", "{% for row in input.rows %}{% endfor %}{{ row.", []],
    ["last", "payload", "{{ vars.", ["vars.region"]],
  ])("knows the shapes at %s (%s) before any run: %s", (step, at, typed, expected) => {
    expect(labels(scope(step, at), typed)).toEqual(expected);
  });

  test("adds what the last run showed", () => {
    const at = scope("meet", "payload", { run: RUN });
    expect(labels(at, "{{ input.rows[0].")).toEqual(["input.rows[0].sku", "input.rows[0].extra"]);
    expect(labels(at, "{{ payload.fetch.first.")).toEqual(['payload.fetch.first["unit price"]']);
  });

  test("names secrets only where they may stand", () => {
    expect(labels(scope("fetch", "call", { takesSecrets: true }), "{{ sec")).toEqual(["secrets.KEY"]);
    expect(labels(scope("draft", "call"), "{{ sec")).toEqual([]);
  });

  test.each([
    ["Hi {{", "Hi {{ payload }}‸"],
    ["{{- input.to", "{{- input.topic }}‸"],
    ["{{ input.t‸ypo }} b", "{{ input.topic‸ }} b"],
    ["{{ input.to‸ and {{ pass }}", "{{ input.topic }}‸ and {{ pass }}"],
    ["{{ input.topic |def", "{{ input.topic | default: ‸ }}"],
    ['{{ a | default: "}" | append: vars.r', '{{ a | default: "}" | append: vars.region }}‸'],
    ["{% i", "{% if ‸ %}"],
    ["{% if input.to", "{% if input.topic‸ %}"],
  ])("%s becomes %s", (typed, accepted) => {
    expect(suggest(scope("draft"), typed).accepted).toBe(accepted);
  });

  test.each(["plain", "{{ a }} pay", "{{ input.topic", "{{ input.topic ", '{{ "pay', "{{ 1", "{% for r", "{{ a }"])(
    "is quiet after %s",
    (typed) => expect(labels(scope("draft"), typed)).toEqual([]),
  );

  test("completes a condition's bare field", () => {
    expect(suggestPath(scope("rate", "edge").variables, "verd", 4).items[0].insert).toEqual(["payload.verdict"]);
  });

  test("ends in a loop, and along a chain of 10,000 steps", () => {
    const steps = Array.from({ length: 10_000 }, (_, index) => ({
      id: `s${index}`,
      ...(index % 2 && { payload: { n: "{{ payload.n }}" } }),
      next: `s${(index + 1) % 10_000}`,
      on_error: `s${(index + 2) % 10_000}`,
    }));
    expect(labels(new FlowShapes({ steps }).scopeAt({ step: "s9000", at: "payload" }), "{{ ")).toContain("payload.n");
  });
});

describe("a preview", () => {
  test.each([
    ["rate", "call", {}, "On {{ payload.about }} in {{ vars.region }}", "value", "On CATS & DOGS in eu"],
    ["rate", "call", {}, "{{ payload.reply.text }}", "unknown", "Run the flow to see a preview."],
    ["rate", "call", { run: RUN }, "{{ payload }}", "value", '{"about":"OWLS","reply":{"text":"Two"}}'],
    ["meet", "payload", { run: RUN }, "{{ history.draft | map: 'text' | join: '+' }}", "value", "One+Two"],
    ["meet", "payload", { run: RUN }, "{{ steps.draft.txet }}", "fault", "The last run had no steps.draft.txet."],
    ["meet", "payload", { run: RUN }, "{{ steps.draft.txet | default: 1 }}", "value", "1"],
    ["meet", "payload", { run: RUN }, "{% assign a = input.topic %}{{ a }}", "value", "owls"],
    ["last", "payload", { run: RUN }, "{{ payload.verdict }}", "unknown", "The last run had no payload.verdict."],
    ["fetch", "call", { run: RUN }, "{{ item.sku }}{{ index }}", "value", "a0"],
    ["fetch", "call", { takesSecrets: true }, "Bearer {{ secrets.KEY }}", "value", "Bearer ••••••"],
    ["fetch", "call", { takesSecrets: true }, "{{ secrets.NO }}", "fault", expect.stringContaining("NO is not set")],
  ])("at %s (%s) with %j of %s", (step, at, more, template, outcome, text) => {
    expect(previewValue(scope(step, at, more), template)).toMatchObject({ outcome, text });
  });

  test("encodes values in a URL, and leaves plain or broken text to others", () => {
    expect(previewValue(scope("draft"), "http://a/{{ input.topic }}", true).text).toBe("http://a/cats%20%26%20dogs");
    expect(previewValue(scope("draft"), "plain")).toBeUndefined();
    expect(previewValue(scope("draft"), "{{ input.")).toBeUndefined();
  });

  test.each([
    "{% for a in (1..99999999) %}{% endfor %}",
    "{% assign r = (1..2000) %}{% for a in r %}{% for b in r %}{% for c in r %}x{% endfor %}{% endfor %}{% endfor %}",
  ])("gives up on %s", (template) => {
    expect(previewValue(scope("draft"), template).text).toBe("This is too much work for a preview.");
  });

  test("does not print a payload that doubles at each of 40 joins, but still reads into it", () => {
    const steps = Array.from({ length: 40 }, (_, n) => [
      { id: `fork${n}`, parallel: [`a${n}`, `b${n}`] },
      { id: `a${n}`, next: `fork${n + 1}` },
      { id: `b${n}`, next: `fork${n + 1}` },
    ]).flat();
    const shapes = new FlowShapes({ input: { examples: [1] }, steps });
    const at = shapes.scopeAt({ step: "a39", at: "payload" });
    expect(previewValue(at, "All: {{ payload }}").outcome).toBe("unknown");
    expect(previewValue(at, "{{ steps.a1.b0 }}").text).toBe("1");
  });

  test("decides a condition", () => {
    const decide = (condition, run) => previewCondition(scope("draft", "edge", { run }), condition)?.text;
    expect(decide({ field: "payload.text", equal: "Two" }, RUN)).toBe("True with the last run");
    expect(decide({ field: "input.topic", contains: "owl" })).toBe("False with the input's examples");
    expect(decide({ field: "payload.text", equal: "Two" })).toBe("Run the flow to see a preview.");
    expect(decide({ field: "payload.text", gt: 1 }, RUN)).toContain("not a number");
  });
});
