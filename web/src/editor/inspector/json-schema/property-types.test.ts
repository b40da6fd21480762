import { expect, test } from "vitest";
import { codecOf, TYPES, typeOf, withType } from "./property-types.ts";

test.each(Object.keys(TYPES))("any type can become %s, and keeps its description", (name) => {
  for (const { schema } of [...Object.values(TYPES), { schema: { oneOf: [{}] } }]) {
    const changed = withType({ ...schema, description: "Mine" }, name);
    expect(changed).toEqual({ ...TYPES[name].schema, description: "Mine" });
    expect(typeOf(changed)).toBe(name);
  }
});

test("a new type keeps the bounds and samples that still fit", () => {
  const schema = { type: "number", minimum: 0, default: 1, examples: [0.5], "x-mine": 1 };
  expect(withType(schema, "integer")).toEqual({ type: "integer", minimum: 0, default: 1, "x-mine": 1 });
  expect(withType(schema, "string")).toEqual({ type: "string", "x-mine": 1 });
});

test("a schema that the builder cannot show has no type in it", () => {
  expect([{ $ref: "#" }, { type: ["string", "null"] }, false].map(typeOf)).toEqual([undefined, undefined, undefined]);
});

test("an example is read as its type", () => {
  expect(codecOf({ type: "string" }).read("42")).toBe("42");
  expect(codecOf({ type: "array", items: { type: "string" } }).read("a, 2")).toEqual(["a", "2"]);
  expect(codecOf({ type: "array", items: { type: "number" } }).read("1, 2")).toEqual([1, 2]);
});
