import { expect, test } from "vitest";
import { conditionWords } from "./condition-words.ts";

test("a label has no brace that could wrap on to a line of its own", () => {
  expect(conditionWords({ field: "payload.age", gt: "{{ vars.refund_days }}" })).toBe("age > vars.refund_days");
  expect(conditionWords({ field: "payload.age", gt: "{{ vars.a | plus: 1 }}" })).toBe(
    "age > {{\u00a0vars.a | plus: 1\u00a0}}",
  );
});
