import { expect, test } from "vitest";
import { replyText } from "./chat.ts";

test.each([
  ["Yes.", "Yes."],
  [{ summary: "Yes." }, "Yes."],
  [{ answer: "Yes [1].", verdict: "supported", documents: [] }, "Yes [1]."],
  [{ answer: "Yes.", text: "Yes, but it is not checked." }, "Yes, but it is not checked."],
  [{ answer: 42, unit: "EUR" }, undefined],
  [["Yes."], undefined],
])("the words of the output %j are %j", (output, words) => {
  expect(replyText(output)).toBe(words);
});
