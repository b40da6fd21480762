import { expect, test } from "vitest";
import { parseSource } from "./source.ts";

test.each([
  ["# note\rworkflow: a\rsteps: []\r", 1, "CR alone"],
  ["```yaml\nworkflow: a\n```\n", 1, "Markdown fence"],
  ["# note\nworkflow:\u00A0a\nsteps: []\n", 2, "no-break"],
  ["steps:\n  - id: a\n    name：你好\n    next: b\n", 3, "full-width colon"],
  ["name: a\u00A0b：c\n\tnext: b\n", 2, "tab"],
])("%j is refused on line %i, for what it is", (text, line, cause) => {
  expect(parseSource(text).diagnostics).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
});
