import { describe, expect, test } from "vitest";
import { addStepAfter, insertStep, removeAndHeal } from "./chain-edits.ts";
import { setEdgeSource } from "./edge-edits.ts";
import { readFlow } from "./flow-data.ts";
import { fragmentOf, fragmentText, readFragment } from "./fragment.ts";
import { addNote, changeNotes, removeNotes } from "./note-edits.ts";
import { pastedIds, pasteFragment } from "./paste.ts";

const WHEN = "{ field: payload.n, gt: 1 }";
const flow = (...steps) => `steps:\n${steps.map((step) => `  - { id: ${step} }\n`).join("")}`;
const expectSteps = (text, ...steps) => expect(readFlow(text).steps).toEqual(readFlow(flow(...steps)).steps);

describe("a step put into an edge", () => {
  test("changes one line and adds its own", () => {
    const text = "steps:\n  - id: a\n    next: b  # why\n  # last\n  - id: b\n";
    expect(insertStep(text, "a", "next", { id: "x" })).toBe(
      "steps:\n  - id: a\n    next: x  # why\n  - id: x\n    next: b\n  # last\n  - id: b\n",
    );
  });

  test("comes after the condition, and may end the path", () => {
    const text = flow(`a, branch: [{ when: ${WHEN}, next: b }, { else: $end }]`, "b", "x");
    expectSteps(
      insertStep(insertStep(text, "a", 0, "x"), "a", 1, { id: "y" }),
      `a, branch: [{ when: ${WHEN}, next: x }, { else: y }]`,
      "y",
      "b",
      "x, next: b",
    );
  });

  test("takes the sender's place in a join's templates", () => {
    const text = flow("f, parallel: [a, b]", "a, next: j", "b, next: j", 'j, payload: "{{ payload.a }} {{ steps.a }}"');
    expect(insertStep(text, "a", "next", { id: "x" })).toContain('"{{ payload.x }} {{ steps.a }}"');
    const plain = flow("a, next: j", 'j, payload: "{{ payload.a }}"');
    expect(insertStep(plain, "a", "next", { id: "x" })).toContain("payload.a");
  });

  test("must not lead elsewhere already", () => {
    expect(() => insertStep(flow("a, next: b", "b", "x, next: a"), "a", "next", "x")).toThrow(/already has edges/);
  });
});

test("a step added after another is listed last", () => {
  expectSteps(
    addStepAfter(flow("a, next: b", "b, next: c", "c"), { from: "a", kind: "parallel" }, { id: "x" }),
    "a, parallel: [b, x]",
    "b, next: c",
    "c",
    "x",
  );
});

test.each([
  ["a chain", ["a, next: x", "x, next: y", "y, next: b", "b"], ["a, next: b", "b"]],
  [
    "a case",
    [`a, branch: [{ when: ${WHEN}, next: x }, { else: b }]`, "x, next: b", "b"],
    [`a, branch: [{ when: ${WHEN}, next: b }, { else: b }]`, "b"],
  ],
  ["the start of an arm", ["a, parallel: [x, c]", "x, next: b", "b", "c"], ["a, parallel: [b, c]", "b", "c"]],
  ["a whole arm", ["a, parallel: [x, b]", "x, next: j", "b, next: j", "j"], ["a, next: b", "b, next: j", "j"]],
  ["every arm", ["a, parallel: [x, y]", "x, next: j", "y, next: j", "j"], ["a, next: j", "j"]],
  ["a fork", ["a, next: x", "x, parallel: [b, c]", "b", "c"], ["a, parallel: [b, c]", "b", "c"]],
  ["a handler", ["a, next: b, on_error: x", "x, next: b", "b"], ["a, next: b", "b"]],
  ["a loop's body", ["a, next: x", "x, next: a"], ["a"]],
])("deleting %s heals what can be healed", (_, before, after) => {
  expectSteps(removeAndHeal(flow(...before), ["x", "y"]), ...after);
});

test("an edge takes its condition to another step", () => {
  const text = flow(
    `a, branch: [{ when: ${WHEN}, next: c }, { else: b }]`,
    "b, branch: [{ when: { field: payload, exists: true }, next: c }, { else: $end }]",
    "c",
  );
  expectSteps(
    setEdgeSource(text, "a", 0, { from: "c", kind: "branch" }).replace(/.*id: b.*\n/, ""),
    "a, next: b",
    `c, branch: [{ when: ${WHEN}, next: c }, { else: $end }]`,
  );
  expect(readFlow(setEdgeSource(text, "a", 0, { from: "b", kind: "branch" })).steps[1].branch).toEqual([
    { when: { field: "payload", exists: true }, next: "c" },
    { when: { field: "payload.n", gt: 1 }, next: "c" },
    { else: "$end" },
  ]);
});

test("notes live under layout, and leave nothing behind", () => {
  const text = "steps: []\n";
  const noted = changeNotes(addNote(text, { text: "12", at: [1.2, 2] }), { 0: { at: [8, 8] } });
  expect(noted).toBe('steps: []\nlayout:\n  $notes:\n    - text: "12"\n      at: [8, 8]\n');
  expect(removeNotes(noted, [0])).toBe(text);
});

describe("pasting", () => {
  const SOURCE = `agents:\n  writer: { kind: wait, with: { for: 1s } }\n  idle: { kind: fail }\n${flow(
    "a, next: b",
    "b, target: writer, next: b_2",
    'b_2, payload: "{{ steps.b }} {{ steps.a }}", next: c',
    "c",
  )}`;
  const copied = fragmentText(
    fragmentOf(
      readFlow(SOURCE),
      new Map([
        ["b", [0, 0]],
        ["b_2", [248, 0]],
      ]),
    ),
  );

  test("into the same flow renames the copies and their references to each other", () => {
    expect(pastedIds(SOURCE, readFragment(copied))).toEqual(["b_3", "b_4"]);
    expect(pasteFragment(SOURCE, readFragment(copied))).toBe(`${SOURCE}  - { id: b_3, target: writer, next: b_4 }
  - { id: b_4, payload: "{{ steps.b_3 }} {{ steps.a }}" }
layout:
  b_3: [0, 0]
  b_4: [248, 0]
`);
  });

  test("into another flow brings the private agents, under a free name if need be", () => {
    expect(Object.keys(readFlow(pasteFragment("steps: []\n", readFragment(copied))).agents)).toEqual(["writer"]);
    const { agents, steps } = readFlow(pasteFragment(flow("z, target: writer"), readFragment(copied)));
    expect(Object.keys(agents)).toEqual(["writer_2"]);
    expect(steps.map(({ target }) => target)).toEqual(["writer", "writer_2", undefined]);
  });

  test.each([
    ["a flow", "\uFEFFworkflow: w\r\nsteps:\r\n  - id: 007\r\n    next: z\r\n"],
    ["an indented list", "  # one\n  - id: 007\n    next: z\n"],
    ["a list from its first dash", "- id: 007\n    next: z\n"],
    ["a step", "id: 007\nnext: z"],
    ["a step from its first key", "id: 007\n    next: z\n    on_error: nowhere"],
    ["JSON", '[{"id": "007", "next": "z"}]'],
  ])("reads %s from a text editor", (_, text) => {
    expectSteps(pasteFragment(flow("z"), readFragment(text)), "z", "007, next: z");
  });

  test.each([
    ["Dear all,", /not a flow, a list of steps or a step/],
    ["- id: a\n- name: b", /step 2 of the text has no id/],
    ["- id: a\n- id: a", /two steps "a"/],
    ["- id: a\n\tnext: b", /Line 2/],
  ])("says why %j is refused", (text, reason) => {
    expect(() => readFragment(text)).toThrow(reason);
  });
});
