import { expect, test } from "vitest";
import { at, bindValue, expanded, set } from "./binding.ts";
import { readInline, readInlineList, readNumber, showInline, showInlineList } from "./inline-value.ts";

function after(value, act) {
  let result = value;
  act(
    bindValue(value, (next) => {
      result = next;
    }),
  );
  return result;
}

test("a map is made with its first key and goes with its last", () => {
  expect(after({ id: "a" }, (step) => set(at(at(at(step, "with"), "auth"), "user"), "x"))).toEqual({
    id: "a",
    with: { auth: { user: "x" } },
  });
  expect(
    after({ id: "a", with: { auth: { user: "x" } } }, (step) =>
      set(at(at(at(step, "with"), "auth"), "user"), undefined),
    ),
  ).toEqual({ id: "a" });
});

test("a short spelling stays until a second key is set", () => {
  expect(after(2, (retry) => set(at(expanded(retry, "times"), "times"), 3))).toBe(3);
  expect(after(2, (retry) => set(at(expanded(retry, "times"), "delay"), "1s"))).toEqual({ times: 2, delay: "1s" });
});

test.each(
  [42, "42", true, "true", null, "", "007", "1e999", "12345678901234567890", '"quoted"', "{{ a }}", [1], { a: 1 }].map(
    (value) => [value],
  ),
)("%j comes back from a field as it went in", (value) => {
  expect(readInline(showInline(value))).toEqual(value);
});

test("a list is typed with commas, and falls back to JSON where commas would change it", () => {
  expect(readInlineList("red, 2，blue,")).toEqual(["red", 2, "blue"]);
  expect(showInlineList(["red", 2])).toBe("red, 2");
  for (const value of [["a, b"], ["{{ x }}"], [" a"], [], "{{ input.colours }}"])
    expect(readInlineList(showInlineList(value))).toEqual(value);
});

test("a number is read as people type it", () => {
  expect([".5", " +2 ", "3.", "０。７", "1e3", "{{ a }}", "1 2"].map(readNumber)).toEqual([
    0.5,
    2,
    3,
    0.7,
    1000,
    "{{ a }}",
    "1 2",
  ]);
});
