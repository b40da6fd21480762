import { describe, expect, test } from "vitest";
import { compileFlow } from "./compile.ts";

const catalog = {
  agents: { api: { kind: "http", with: { url: "http://host" } }, coded: { actions: ["echo"] } },
  flows: ["other"],
  limiters: ["shared"],
};
const steps = (...lines) => `workflow: test\nsteps:\n${lines.map((line) => `  - { ${line} }\n`).join("")}`;
const found = (text) =>
  compileFlow(text, catalog).diagnostics.map(({ code, line, message }) => `${code} ${line} ${message}`);
const IF = "when: { field: payload.x, equal: 1 }";

describe("each fault is reported once, with its line and how to mend it", () => {
  test.each([
    ["", /^invalid_value 1 The file is empty/],
    ["workflow: a\nworkflow: b\n", /^yaml_syntax 2 .*twice/],
    ["workflow: a\nsteps: []\n", /^invalid_value 2 .*at least one/],
    ["steps: [{ id: a }]\n", /^invalid_value 1 workflow is required/],
    ["workflow: a\nsteps:\n  - id: a\n    payload: {{ input.a }} and more\n", /^invalid_value 4 .*Quote/],
    ["workflow: a\nsteps:\n  - id: a\n    target: *\n", /^yaml_syntax 4 .*[Qq]uote/],
    [steps("id: a b"), /^invalid_value 3 id must be made of letters/],
    [steps("id: a, timeout: soon"), /^invalid_value 3 timeout must be a duration/],
    [steps("id: a, retry: { tims: 2, times: 1 }"), /^unknown_key 3 .*Did you mean "times"/],
    [steps("id: a, for_each: { items: [], on_item_error: colect }"), /^invalid_value 3 .*Did you mean "collect"/],
    [steps("id: a, for_each: payload.items"), /^invalid_value 3 .*Write "\{\{ payload.items \}\}"/],
    [steps("id: a, for_each: [1], condition: { field: item, equal: 1 }"), /^invalid_value 3 .*once for the whole list/],
    [steps("id: a, condition: { field: payload, equals: 1 }"), /^unknown_key 3 .*Did you mean "equal"/],
    [steps("id: a, condition: { field: payload, gt: 1, lt: 3 }"), /^invalid_value 3 .*under all/],
    [steps("id: a, condition: { field: payload, matches: '(?=a)' }"), /^invalid_value 3 .*matches/],
    [steps("id: a, target: wait"), /^invalid_value 3 for is required/],
    [steps("id: a, target: wait, with: { for: soon }"), /^invalid_value 3 for must be a duration/],
    [steps("id: a, target: api, with: { metod: GET }"), /^unknown_key 3 .*"method"/],
    [steps("id: a, target: api, with: { json: 1, body: x }"), /^invalid_value 3 json and body cannot both/],
    [steps("id: a, target: api, with: { limiter: shard }"), /^invalid_value 3 .*Did you mean "shared"/],
    [steps("id: a, target: flow, with: { name: '{{ payload }}' }"), /^invalid_value 3 name must be/],
    [steps("id: a, target: '*'"), /^invalid_value 3 .*Add an action/],
    [steps("id: a, fallback: { value: 1, target: api }"), /^invalid_value 3 A fallback is either/],
    [steps("id: a, payload: '{{ secrets.KEY }}'"), /^invalid_value 3 A secret/],
    [steps("id: a, target: coded, with: { key: '{{ secrets.KEY }}' }"), /^invalid_value 3 A secret/],
    [steps("id: a, payload: '{{ steps.a }}'"), /^not_upstream 3 .*only in a loop/],
    [steps("id: a, payload: '{{ history.b }}', next: b", "id: b"), /^not_upstream 3 .*no path/],
    [
      steps("id: draft, next: b", "id: b, payload: { x: '{{ steps.drafts }}' }"),
      /^unknown_step 4 payload.x reads steps.drafts.*Did you mean "draft"/,
    ],
    [steps("id: a, next: b", "id: b, join: any"), /^join_arms 4/],
    [
      steps("id: s, parallel: [a, b, c]", "id: a, next: j", "id: b, next: j", "id: c", "id: j, join: any"),
      /^join_arms 7 .*"c" of "s" never reaches/,
    ],
    [
      steps("id: s, parallel: [a, j]", "id: a, next: j", `id: j, branch: [{ ${IF}, next: j }, { else: $end }]`),
      /^invalid_value 5 .*Put a step between/,
    ],
    [steps("id: a, parallel: [log, a]", "id: log"), /^loop_without_exit 3/],
    [
      steps(
        "id: s, parallel: [a, b]",
        "id: a, next: j, on_error: done",
        "id: b, next: j",
        `id: j, branch: [{ ${IF}, next: s }, { else: done }]`,
        "id: done",
      ),
      /^loop_leaves_parallel 4/,
    ],
    ["workflow: a\ninput: { type: strng }\nsteps: [{ id: a }]\n", /^invalid_value 2 type must be one of/],
    ["workflow: a\ninput: { $ref: '#/$defs/x' }\nsteps: [{ id: a }]\n", /^invalid_value 2 .*points to nothing/],
    [steps("id: a, target: codde"), /^unknown_agent 3 .*Did you mean "code"/],
    [steps("id: a, target: flow, with: { name: othr }"), /^unknown_agent 3 .*Did you mean "other"/],
    [
      steps(`id: s, branch: [{ ${IF}, next: a }, { else: b }]`, "id: a, next: b", "id: b, payload: '{{ steps.a }}'"),
      /^maybe_absent 5/,
    ],
    [
      steps(
        "id: s, parallel: [a, b]",
        "id: a, next: j",
        "id: b, next: j",
        "id: j, join: any, payload: '{{ steps.a }}'",
      ),
      /^maybe_absent 6/,
    ],
    [
      steps("id: s, parallel: [a, b]", "id: a, next: j, on_error: alert", "id: b, next: j", "id: j", "id: alert"),
      /^error_bypasses_join 4/,
    ],
    [steps("id: a, target: api, with: { headers: { Authorization: Bearer abc123 } }"), /^literal_secret 3/],
    [steps("id: a, target: http, with: { url: 'https://me:hunter2@host' }"), /^literal_secret 3/],
  ])("%j", (text, expected) => expect(found(text)).toEqual([expect.stringMatching(expected)]));
});

test.each([
  [
    "a join reads its arms",
    steps(
      "id: s, parallel: [a, b]",
      "id: a, next: a2",
      "id: a2, next: j",
      "id: b, next: j",
      "id: j, payload: '{{ steps.a }}{{ steps.a2 }}{{ steps.b }}'",
    ),
  ],
  [
    "a guarded reference",
    steps(
      `id: s, branch: [{ ${IF}, next: a }, { else: b }]`,
      "id: a, next: b",
      "id: b, payload: '{{ steps.a | default: 0 }}{% if steps.a %}{{ steps.a }}{% endif %}'",
    ),
  ],
  [
    "a step's edges read its own output",
    steps("id: a, branch: [{ when: { field: steps.a, gt: 1 }, next: b }, { else: $end }]", "id: b"),
  ],
  [
    "a join reads the body of a loop in one arm",
    steps(
      "id: s, parallel: [head, b]",
      `id: head, branch: [{ ${IF}, next: body }, { else: j }]`,
      "id: body, next: head",
      "id: b, next: j",
      "id: j, payload: '{{ history.body }}'",
    ),
  ],
  [
    "branches of a loop read each other",
    steps(
      `id: h, branch: [{ ${IF}, next: a }, { ${IF}, next: b }, { else: $end }]`,
      "id: a, next: h",
      "id: b, payload: '{{ history.a }}', next: h",
    ),
  ],
  [
    "a loop inside a side task",
    steps(
      "id: h, parallel: [log, test]",
      `id: log, branch: [{ ${IF}, next: log }, { else: $end }]`,
      `id: test, branch: [{ ${IF}, next: h }, { else: $end }]`,
    ),
  ],
  [
    "templates where settings are checked later",
    steps(
      "id: a, target: api, with: { method: '{{ payload.m }}', headers: '{{ payload.h }}', full: '{{ payload.f }}', query: { k: '{{ secrets.KEY }}' } }",
    ),
  ],
  ["code is not a template", steps("id: a, target: code, with: { source: 'return {{{ x' }")],
  [
    "ids that look like other things",
    steps(
      "id: 007, next: 1e3",
      "id: 1e3, next: true",
      "id: true, next: __proto__",
      "id: __proto__, payload: '{{ steps.007 }}'",
    ),
  ],
])("%s is accepted without a word", (_, text) => expect(found(text)).toEqual([]));

test("a value that comes through a merge key is reported at its anchor", () => {
  expect(found("workflow: a\nx-base: &base\n  timeout: soon\nsteps:\n  - id: a\n    <<: *base\n")).toEqual([
    expect.stringMatching(/^invalid_value 3/),
  ]);
});

describe("limits", () => {
  const chain = (length) =>
    JSON.stringify({
      workflow: "long",
      steps: Array.from({ length }, (_, index) => ({
        id: `s${index}`,
        next: index + 1 < length ? `s${index + 1}` : undefined,
        payload: index > 0 ? `{{ steps.s${index - 1} }}` : 0,
      })),
    });
  const doubling = Array.from(
    { length: 40 },
    (_, level) => `x-${level + 1}: &a${level + 1} [*a${level}, *a${level}]`,
  ).join("\n");

  test("10,000 steps compile", () => expect(compileFlow(chain(10_000)).plan.steps).toHaveLength(10_000));

  test.each([
    ["steps", chain(10_001), "10,000 steps"],
    ["steps, by far", `steps:\n${"  - id: a\n".repeat(400_000)}`, "10,000 steps"],
    ["bytes", `# ${"é".repeat(2.6 * 2 ** 20)}`, "5 MB"],
    ["nesting", `a: ${"[".repeat(150)}${"]".repeat(150)}`, "100 levels"],
    ["nesting past the stack", `a: ${"[".repeat(2_000_000)}`, "100 levels"],
    ["indentation past the stack", "- ".repeat(100_000), "100 levels"],
    ["aliases", `x-0: &a0 [1]\n${doubling}`, "Aliases"],
    ["an alias of itself", "a: &a [*a]", "100 levels"],
  ])("too many: %s", (_, text, says) =>
    expect(found(text)).toEqual([expect.stringMatching(new RegExp(`^too_large \\d+ .*${says}`))]),
  );
});
