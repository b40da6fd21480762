import { compileFlow } from "@signalbox/shared/compiler/compile";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { expect, test } from "vitest";
import { fixOf } from "./fixes.ts";
import { secretMove } from "./secret-move.ts";

const catalog = {
  agents: { writer: { kind: "http", with: { url: "{{ steps.secnd }}" } } },
  flows: ["child"],
  models: ["large", "small"],
};
const flow = (lines) => `workflow: a\nsteps:\n  - id: second\n    next: first\n  - id: first\n${lines}\n`;
const fromWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

function fixed(text) {
  const [problem] = compileFlow(text, catalog).diagnostics;
  return fixOf(problem, text, parseFlowSource(text).value)?.apply(text);
}

test.each([
  ["    'tagret':   fail  # why", "    'target':   fail  # why"],
  ["    target: fial  # why", "    target: fail  # why"],
  ["    target: flow\n    with: {name: chidl}", "    target: flow\n    with: {name: child}"],
  ["    target: llm\n    with: {model: lrage}", "    target: llm\n    with: {model: large}"],
  ["    payload: 'secnd: {{ steps.secnd.x }}'", "    payload: 'secnd: {{ steps.second.x }}'"],
  ["    condition: { field: steps.secnd, exists: true }", "    condition: { field: steps.second, exists: true }"],
  ["    condition: { field: size, gt: 1 }", "    condition: { field: payload.size, gt: 1 }"],
  ["    on_error: lats\n  - id: last", "    on_error: last\n  - id: last"],
  ["    for_each: payload.items", '    for_each: "{{ payload.items }}"'],
  ["    payload: {{ input.a }} and {{ input.b }}  # why", '    payload: "{{ input.a }} and {{ input.b }}"  # why'],
  ['    payload: {{ input.a | default: "x" }}', `    payload: '{{ input.a | default: "x" }}'`],
  ["    payload: { a: {{ input.a }}, b: 1 }", '    payload: { a: "{{ input.a }}", b: 1 }'],
  ["    name:\u00A0a\u00A0b", "    name: a\u00A0b"],
  ["    name：你好：世界", "    name: 你好：世界"],
  ["\t\tname: tabs", "    name: tabs"],
  [
    "    branch:\n      - { when: { field: payload, exists: true }, next: $end }",
    "    branch:\n      - { when: { field: payload, exists: true }, next: $end }\n      - { else: $end }",
  ],
  [
    "    branch:\n      - else: $end\n      - { when: { field: payload, exists: true }, next: $end }",
    "    branch:\n      - { when: { field: payload, exists: true }, next: $end }\n      - else: $end",
  ],
])("%j is mended, and nothing else changes", (wrong, right) => {
  expect(fixed(flow(wrong))).toBe(flow(right));
  expect(fixed(fromWindows(flow(wrong)))).toBe(fromWindows(flow(right)));
  expect(compileFlow(flow(right), catalog).diagnostics).toEqual([]);
});

test("a bare * is quoted, and a key after a byte order mark is found", () => {
  expect(fixed(flow("    target: *\n    action: a"))).toBe(flow('    target: "*"\n    action: a'));
  expect(fixed(`\uFEFFdescripton: a\n${flow("")}`)).toBe(`\uFEFFdescription: a\n${flow("")}`);
});

test.each(["    target: fail\n    tagret: wait", "    next: nowhere_near", "    target: writer", "   name: a"])(
  "%j has no one right answer",
  (lines) => expect(fixed(flow(lines))).toBeUndefined(),
);

function moved(text, taken = []) {
  const { path } = compileFlow(text).diagnostics.find(({ code }) => code === "literal_secret");
  const move = secretMove(path, { flow: parseFlowSource(text).value, catalog }, taken);
  return (
    move && {
      text: move.apply(text),
      secrets: Object.fromEntries(move.secrets.map(({ name, value }) => [name, value])),
    }
  );
}

const call = (settings) => flow(`    target: http\n    with: ${settings}`);

test("only the secret part of a value moves, under a name that is free", () => {
  expect(moved(call("{ url: u, headers: { Authorization: Bearer abc.def } }"), ["FIRST_AUTHORIZATION"])).toEqual({
    text: call('{ url: u, headers: { Authorization: "Bearer {{ secrets.FIRST_AUTHORIZATION_2 }}" } }'),
    secrets: { FIRST_AUTHORIZATION_2: "abc.def" },
  });
  expect(moved(call('{ url: "https://me:p%40ss@host/?token=12345678#top" }'))).toEqual({
    text: call('{ url: "https://me:{{ secrets.FIRST_PASSWORD }}@host/?token={{ secrets.FIRST_TOKEN }}#top" }'),
    secrets: { FIRST_PASSWORD: "p@ss", FIRST_TOKEN: "12345678" },
  });
  expect(moved(call("{ url: u, auth: { user: admin, password: admin } }")).text).toContain("user: admin,");
});

test("a secret leaves the anchor that it came through, and is not moved where none may stand", () => {
  const { text } = moved(`x-key: &key hunter22\n${call("{ url: u, query: { api_key: *key } }")}`);
  expect([text.includes("hunter22"), compileFlow(text).diagnostics]).toEqual([false, []]);
  expect(moved(flow("    payload: https://me:hunter22@host/"))).toBeUndefined();
});
