import { expect, test } from "vitest";
import { extractSteps } from "./extract.ts";
import { readFlow } from "./flow-data.ts";
import { fragmentOf, fragmentText, readFragment } from "./fragment.ts";
import { pasteFragment } from "./paste.ts";

const FLOW = `workflow: notes
steps:
    # Not selected.
    - id: first
      payload: &shared { n: 1 }
      next: draft
    # Why it drafts.
    - id: draft
      payload: |
        # A title
        text
      next: check # always
    - id: check
      payload: '{{ steps.draft }}' # as it is
      next: last
    - id: last # has an alias
      payload: *shared
`;

const copy = (...ids) =>
  fragmentText({ ...fragmentOf(readFlow(FLOW), new Map(ids.map((id) => [id, [0, 0]]))), source: FLOW });

test("comments are copied and pasted with their steps, in the new file's margin and line ends", () => {
  const text = "steps:\r\n- id: draft # mine\r\n";
  expect(pasteFragment(text, readFragment(copy("draft", "check"))).split("layout:")[0]).toBe(
    `steps:
- id: draft # mine
# Why it drafts.
- id: draft_2
  payload: |
    # A title
    text
  next: check # always
- id: check
  payload: '{{ steps.draft_2 }}' # as it is
`.replaceAll("\n", "\r\n"),
  );
});

test.each(["id: a # why\n", "- id: a # why\n", "steps:\n  - id: a # why\n"])("%j keeps its comment", (pasted) => {
  expect(pasteFragment("steps:\n  - id: b\n", readFragment(pasted))).toBe("steps:\n  - id: b\n  - id: a # why\n");
});

test("a step with an alias is copied by its value", () => {
  expect(readFlow(copy("last")).steps).toEqual([{ id: "last", payload: { n: 1 } }]);
});

test("comments go into a sub-flow", () => {
  const { subFlow } = extractSteps(FLOW, ["draft", "check"], "part");
  expect(subFlow).toContain("  # Why it drafts.\n  - id: draft\n");
  expect(subFlow).toContain("# as it is");
  expect(subFlow).not.toContain("Not selected");
});
