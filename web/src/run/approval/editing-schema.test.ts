import { expect, test } from "vitest";
import { formDefaults, withEmptiedTexts } from "./editing-schema.ts";

test("an edited payload keeps the keys of texts that were emptied, in their order", () => {
  const original = { subject: "Hi", to: { name: "Ada" }, count: 2, tags: ["a"] };
  const edited = withEmptiedTexts({ tags: [], count: 3 }, original);
  expect(JSON.stringify(edited)).toBe('{"subject":"","to":{"name":""},"count":3,"tags":[]}');
  expect(withEmptiedTexts(undefined, "Hi")).toBe("");
});

test("a blank form has its defaults and its unticked boxes, and none of its examples", () => {
  const properties = { urgent: { type: "boolean" }, size: { default: 3 }, note: { type: "string", examples: ["x"] } };
  expect(formDefaults({ properties })).toEqual({ urgent: false, size: 3 });
});
