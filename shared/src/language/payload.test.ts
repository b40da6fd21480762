import { expect, test } from "vitest";
import { leastBytes, payloadText } from "./payload.ts";

test("a value that repeats its parts is refused without being written out", () => {
  let value = ["x"];
  for (let level = 0; level < 60; level++) value = [value, value];
  expect(() => payloadText(value)).toThrow("larger than 16 MiB");
});

test.each([0, "", [], {}, [[1, "é", null, true]], { gone: undefined }, { toJSON: () => 1, hidden: "long text" }])(
  "no more is counted than %j takes",
  (...value) => expect(leastBytes(value)).toBeLessThanOrEqual(JSON.stringify(value).length),
);

test("a circle is still called one", () => {
  const circle = {};
  Object.assign(circle, { left: circle, right: circle });
  expect(() => payloadText(circle)).toThrow(/circular/);
});
