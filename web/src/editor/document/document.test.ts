import { setEdgeCondition } from "@signalbox/shared/language/edits/edge-edits";
import { addStep, removeSteps, setStepValue } from "@signalbox/shared/language/edits/step-edits";
import { expect, test } from "vitest";
import { createDocument } from "./document.ts";
import { merge } from "./merge.ts";
import { toMermaid } from "./mermaid.ts";

const FLOW = `# By hand.
workflow:   styled
steps:
    -   id: a    # first
        branch:
            # unsure
            -   when:
                    field: payload.score
                    lt:    0.7   # tuned
                next: end
            -   else: $end
    -   id: end
        payload: 'Sum up {{ steps.a }}'
`;

test("typing and gestures share one history, and broken text keeps the last picture", () => {
  const document = createDocument(FLOW);
  const { type, edit, check, undo } = document.getState();
  const typing = {};
  type(`${FLOW}    -   id: b\n`, typing);
  type(`${FLOW}    -   id: bc\n`, typing);
  edit((text) => setStepValue(text, "bc", ["name"], "C"));
  const good = document.getState().graph;
  type(`${FLOW}\t`.replace("steps:", "steps: ["));
  check(undefined);
  expect(document.getState()).toMatchObject({ broken: true, graph: good, diagnostics: [{ code: "yaml_syntax" }] });
  expect(() => edit((text) => text)).toThrow("Mend it first");
  for (const _ of [1, 2, 3]) undo();
  expect(document.getState()).toMatchObject({ text: FLOW, broken: false, past: [] });
});

test("in a hand-styled file a condition changes alone, and block style outlasts the last step", () => {
  expect(setEdgeCondition(FLOW, "a", 0, { field: "payload.score", lt: 0.5 })).toBe(FLOW.replace("0.7", "0.5"));
  const refilled = addStep(removeSteps(FLOW, ["a", "end"]), { id: "fresh", target: "fail" });
  expect(refilled).toMatch(/^# By hand.\nworkflow: {3}styled\nsteps:\n +- +id: fresh\n +target: fail\n$/);
});

test("a deleted step that a later one reads is a problem with the step, the field and the line", () => {
  const document = createDocument(FLOW);
  document.getState().edit((text) => removeSteps(text, ["a"]));
  document.getState().check(undefined);
  expect(document.getState().diagnostics).toMatchObject([
    { severity: "error", step: "end", line: 5, message: expect.stringMatching(/^payload reads steps.a\./) },
  ]);
});

test("changes to different lines are merged, and others are a clash that shows both sides", () => {
  const base = FLOW.replaceAll("\n", "\r\n");
  const [mine, theirs] = [base.replace("0.7", "0.5"), base.replace("Sum up", "List")];
  expect(merge(base, mine, theirs).text).toBe(mine.replace("Sum up", "List"));
  expect(merge(base, mine, base.replace("0.7", "0.9"))).toEqual({
    clashes: [{ line: 9, mine: expect.stringContaining("0.5"), theirs: expect.stringContaining("0.9") }],
  });
  // Each side adds the same key in a place of its own.
  expect(merge(base, `description: a\r\n${base}`, `${base}description: b\r\n`).text).toBeUndefined();
});

test("Mermaid gets every step and edge, and a label stays text", () => {
  const text = `${FLOW}        name: 'a "b" <i>c</i>; #1'\n        target: fail\n        on_error: a\n`;
  expect(toMermaid(createDocument(text).getState().graph).split("\n")).toEqual([
    "flowchart LR",
    '  s1["a"]',
    '  s2["a #34;b#34; #60;i#62;c#60;/i#62;#59; #35;1<br>fail"]',
    '  finish(["End"])',
    '  s1 -.->|"score #60; 0.7"| s2',
    '  s1 -.->|"else"| finish',
    '  s2 -.-x|"on error"| s1',
    "",
  ]);
});
