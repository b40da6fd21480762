import { describe, expect, test } from "vitest";
import { EditError } from "./edit-error.ts";
import {
  addStep,
  freeName,
  moveSteps,
  newFlowText,
  removeSteps,
  renameFlow,
  renameStep,
  setStart,
  setStepValue,
} from "./step-edits.ts";

describe("adding steps", () => {
  test("builds a flow from nothing", () => {
    const step = { with: { source: "const a = 1;\nreturn a;\n" }, name: undefined, target: "code", id: "sum" };
    expect(addStep(newFlowText("demo"), step, [10.4, -0.2])).toBe(`workflow: demo
steps:
  - id: sum
    target: code
    with:
      source: |
        const a = 1;
        return a;
layout:
  sum: [10, 0]
`);
  });

  test("keeps block style when every step was deleted", () => {
    const emptied = removeSteps("workflow: w\nsteps: # all\n  - id: a\nlayout:\n  a: [0, 0]\n", ["a"]);
    expect(emptied).toBe("workflow: w\nsteps: [] # all\n");
    expect(addStep(emptied, { id: "b" })).toBe("workflow: w\nsteps: # all\n  - id: b\n");
  });

  test("finds a free id", () => {
    const taken = new Set(["a", "a_2", "007"]);
    const ids = ["b", "a", "a_2", "007", "my step!", "*"].map((base) => freeName(taken, base));
    expect(ids).toEqual(["b", "a_3", "a_3", "007_2", "my_step", "step"]);
  });

  test("refuses a taken or invalid name", () => {
    const text = "steps: [{ id: a }, { id: 2 }]";
    expect(() => addStep(text, { id: "2" })).toThrow(/already a step "2"/);
    expect(() => renameStep(text, "a", "2")).toThrow(/already a step "2"/);
    expect(() => renameStep(text, "a", "a b")).toThrow("A step's id must be made of letters, digits, _ and -.");
    expect(() => renameFlow(text, "")).toThrow(EditError);
  });
});

describe("removeSteps", () => {
  test("removes the edges into them and leaves templates", () => {
    const text = `steps:
  - { id: a, parallel: [b, x], on_error: x }
  - id: b
    branch:
      - { when: { field: payload, exists: true }, next: x }
      - { when: { field: steps.x, exists: true }, next: a }
      - else: x  # otherwise
  - id: x
layout: { x: [1, 1], a: [0, 0] }
`;
    expect(removeSteps(text, ["x"])).toBe(`steps:
  - { id: a, next: b }
  - id: b
    branch:
      - { when: { field: steps.x, exists: true }, next: a }
      - else: $end  # otherwise
layout: { a: [0, 0] }
`);
  });

  test("makes the start's successor the start", () => {
    const text = "workflow: w\nsteps:\n  - { id: a, next: c }\n  - id: b\n  - { id: c, next: b }\n";
    expect(removeSteps(text, ["a"])).toBe("workflow: w\nstart: c\nsteps:\n  - id: b\n  - { id: c, next: b }\n");
    expect(removeSteps(setStart(text, "c"), ["a", "c"])).toBe("workflow: w\nsteps:\n  - id: b\n");
  });
});

describe("renameStep", () => {
  // `§` stands where the id must change.
  const expectRenamed = (text, from, to) =>
    expect(renameStep(text.replaceAll("§", from), from, to)).toBe(text.replaceAll("§", to));

  test("changes every reference and nothing else", () => {
    const text = `start: §  # draft
output: { text: '{{ steps.§.text }} {{ steps.draft2 }} {{ steps.draft-x }}' }
agents:
  writer: { kind: http, with: { url: "{{ steps['§'] }}" } }
  script: { kind: code, with: { source: "return '{{ steps.draft }}'" } }
steps:
  - id: §
    name: draft
    parallel: [draft2, { when: { not: { field: steps.§.n, equal: "{{ history.§.size }}" } }, next: § }]
  - id: draft2
    target: script
    with: { source: "{{ steps.draft }}" }
    on_error: §
    payload: >
      See steps.draft and {{-steps.§-}},
      {{ "steps.draft" | append: steps[ "§" ] }} {{ input.steps.draft }}

      {% for n in (1..history.§.size) %}{{ payload.draft }}{% endfor %}
      {% raw %}{{ steps.draft }}{% endraw %}
    branch:
      - else: §
layout:
  §: [0, 0]  # here
  draft2: [1, 1]
`;
    expectRenamed(text, "draft", "草稿");
  });

  test("changes the payload's key in a join that the step feeds", () => {
    const text = `steps:
  - { id: fork, parallel: [§, b] }
  - { id: §, next: meet }
  - { id: b, next: meet }
  - id: meet
    condition: { field: payload.§, exists: true }
    payload: "{{ payload.§ }}"
    with: { built: "{{ payload.a }}" }
    next: after
  - { id: after, payload: "{{ payload.a }}" }
`;
    expectRenamed(text, "a", "first");
  });

  test("leaves the payload of a step where branches meet", () => {
    const text = `steps:
  - { id: fork, parallel: [pick, side] }
  - { id: pick, branch: [{ when: { field: payload, exists: true }, next: § }, { else: meet }] }
  - { id: §, next: meet }
  - { id: meet, payload: "{{ payload.a }}" }
  - { id: side }
`;
    expectRenamed(text, "a", "first");
  });

  test("tells 007 from 7", () => {
    const text = "steps:\n  - { id: 7, next: § }\n  - { id: §, next: 7 }\nlayout: { §: [0, 0], 7: [0, 0] }\n";
    expectRenamed(text, "007", "bond");
  });

  test("keeps an alias whose anchor is renamed with it", () => {
    expectRenamed(
      'steps:\n  - id: §\n  - { id: b, with: &s { x: "{{ steps.§ }}" } }\n  - { id: c, with: *s }\n',
      "a",
      "z",
    );
  });
});

describe("setStepValue", () => {
  const text = "steps:\n  - id: a\n    with:\n      x: 1\n    next: a\n";

  test("puts a new key in the schema's order", () => {
    const edited = setStepValue(setStepValue(text, "a", ["target"], "*"), "a", ["condition"], {
      field: "payload.x",
      lt: 1,
    });
    expect(edited).toBe(
      'steps:\n  - id: a\n    target: "*"\n    with:\n      x: 1\n    condition: { field: payload.x, lt: 1 }\n    next: a\n',
    );
  });

  test("prunes a `with` left empty", () => {
    expect(setStepValue(text, "a", ["with", "x"], undefined)).toBe("steps:\n  - id: a\n    next: a\n");
  });
});

test("moveSteps touches only the layout", () => {
  const steps = "steps: [{ id: a }, { id: 007 }, { id: constructor }]\n";
  const moved = moveSteps(`${steps}layout:\n  007: [ 1,1 ] # c\n`, { "007": [1, 2.6], constructor: [3, 4] });
  expect(moved).toBe(`${steps}layout:\n  007: [ 1,3 ] # c\n  constructor: [3, 4]\n`);
});
