import { expect, test } from "vitest";
import { removeSteps } from "../language/edits/step-edits.ts";
import { compileFlow } from "./compile.ts";

const flow = (stream) => `workflow: f
stream: ${stream}
steps:
  - { id: draft, branch: [{ when: { field: payload.again, equal: true }, next: draft }, { else: each }] }
  - { id: each, for_each: "{{ payload.items }}", next: 007 }
  - { id: 007 }
`;

test.each([
  ["007", []],
  ["", []],
  ["drat", [/^unknown_step 2 .*"draft"/]],
  ["draft", [/^invalid_value 2 "draft" is in a loop/]],
  ["each", [/^invalid_value 2 "each" has for_each/]],
  ["[draft]", [/^invalid_value 2 /]],
])("stream: %s", (stream, expected) => {
  const found = compileFlow(flow(stream)).diagnostics.map(({ code, line, message }) => `${code} ${line} ${message}`);
  expect(found).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test("the key goes with its step", () => {
  expect(removeSteps(flow("007"), ["007"])).not.toContain("stream");
  expect(removeSteps(flow("007"), ["draft"])).toContain("stream: 007");
});
