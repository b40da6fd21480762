import { Text } from "@codemirror/state";
import { KINDS } from "@signalbox/shared/kinds/registry";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { expect, test } from "vitest";
import { readGraph } from "../graph/graph.ts";
import { completionsAt } from "./completions.ts";
import { helpAt } from "./help.ts";
import { Outline } from "./outline.ts";
import { chosenAt, entriesOf } from "./selected-lines.ts";

const catalog = {
  agents: { writer: { kind: "llm", description: "Writes.", actions: ["draft"] } },
  flows: ["child"],
  models: ["large"],
  tools: ["search"],
  secrets: ["KEY"],
};
const HEAD = `workflow: a
x-call: &call { target: http }
input: { properties: { question: { type: string } } }
steps:
  - id: first
    next: second
  - id: second
`;

/** `¦` is the caret. */
function offered(lines) {
  const text = HEAD + lines;
  const found = completionsAt(text.replace("¦", ""), text.indexOf("¦"), { flow: undefined, catalog });
  return found?.options.map(({ label }) => label) ?? [];
}

test.each([
  ["    ¦", "target", "id"],
  ["    ret¦\n    name: a", "retry", "name"],
  ["  - ¦", "id", "first"],
  ["lim¦", "limits", "steps"],
  ["limits:\n  budget: { ¦ }", "tokens", "timeout"],
  ["    retry: { times: 1, ¦ }", "backoff", "times"],
  ["    condition:\n      not:\n        ¦", "matches", "target"],
  ["    target: ¦", "writer", "first"],
  ["    fallback: { target: ht¦ }", "http", "first"],
  ["agents:\n  own:\n    kind: ¦", "human", "writer"],
  ["agents:\n  own:\n    kind: wait\n    with:\n      ¦", "for", "url"],
  ["    action: ¦", "draft", "writer"],
  ["    next: ¦", "first", "$end"],
  ["    parallel: [¦]", "first", "second"],
  ["    parallel:\n      - ¦", "first", "$end"],
  ["    branch:\n      - else: ¦", "$end", "when"],
  ["layout:\n  ¦", "first", "workflow"],
  ["    disabled: ¦", "true", "first"],
  ["    target: writer\n    with:\n      ¦", "prompt", "url"],
  ["    <<: *call\n    with: { method: ¦ }", "POST", "url"],
  ["    target: flow\n    with: { name: ¦ }", "child", "first"],
  ["    target: llm\n    with:\n      model: ¦", "large", "child"],
  ["    target: llm\n    with:\n      tools: [¦]", "flow:child", "large"],
  ['    payload: "Hello {{ ¦"', "input.question", "secrets.KEY"],
  ['    payload: { a: "{{ steps.¦ }}" }', "steps.first", "steps.second"],
  ["    payload: |\n      One.\n      Two {{ input.question | up¦", "upcase", "input"],
  ["    target: http\n    with:\n      url: http://a/{{ sec¦ }}", "secrets.KEY", "url"],
  ["    condition: { field: input.¦, exists: true }", "input.question", "exists"],
  ["    branch:\n      - when:\n          field: ¦", "steps.second", "first"],
  ["output: '{{ ste¦ }}'", "steps.second", "payload"],
])("%j offers %s and not %s", (lines, wanted, unwanted) => {
  expect(offered(lines)).toContain(wanted);
  expect(offered(lines)).not.toContain(unwanted);
});

test.each(Object.entries(KINDS))("the settings of %s are offered", (name, { settings }) => {
  expect(offered(`    target: ${name}\n    with:\n      ¦`)).toEqual(Object.keys(settings.shape));
});

test.each([
  "    # tar¦",
  "    name: two wor¦",
  "    payload:\n      next: ¦",
  "    next: first¦",
  "    target: code\n    with:\n      source: |\n        const a = {{ ¦",
])("%j offers nothing", (lines) => expect(offered(lines)).toEqual([]));

test("hover help tells of keys, settings, kinds and agents, and not of data", () => {
  const text = `${HEAD}    target: writer\n    with: { seed: 1 }\n    payload: { timeout: 1 }\n    on_error: first\n`;
  const surroundings = { flow: parseFlowSource(text).value, catalog };
  const help = (word) => helpAt(new Outline(text), text.indexOf(word) + 1, surroundings)?.description;
  expect(["on_error", "seed", "writer", "timeout"].map(help)).toEqual([
    "The step to go to when this one fails.",
    "Makes sampling repeatable.",
    "Writes.",
    undefined,
  ]);
});

test("the caret and the selection find each other", () => {
  const text = `${HEAD}    parallel:\n      - first  # back\n  # between\n  - { id: third }\nlayout:\n  first: [0, 0]\n`;
  const [graph, doc] = [readGraph(parseFlowSource(text).value), Text.of(text.split("\n"))];
  const at = (word) =>
    Object.values(chosenAt(text.indexOf(word), graph, doc))
      .flat()
      .join();
  expect(["  - id: second", "back", "between", "third", "[0", "workflow"].map(at)).toEqual([
    "second",
    "second:0",
    "",
    "third",
    "first",
    "",
  ]);
  const [{ from, to }] = entriesOf({ steps: ["second"], edges: [] }, graph, doc);
  expect(text.slice(from, to)).toBe("id: second\n    parallel:\n      - first");
});
