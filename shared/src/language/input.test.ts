import { expect, test } from "vitest";
import { compileInput, schemaProblems } from "./input.ts";
import { setWatchdog, TookTooLong } from "./watchdog.ts";

test("a schema that a value can keep busy is checked against the clock, and a plain one is spared the cost", () => {
  setWatchdog(() => {
    throw new TookTooLong();
  });
  const check = (property) => () => compileInput({ properties: { a: property }, $defs: { b: {} } })({});
  const costly = [{ pattern: "a" }, { patternProperties: {} }, { format: "url" }, { uniqueItems: true }];
  for (const property of [...costly, { $ref: "#/$defs/b" }]) expect(check(property)).toThrow("takes more than");
  expect(check({ type: "string", description: 'A "pattern": none' })).not.toThrow();
  setWatchdog((work) => work());
});

test("what the validator stumbles on is named", () => {
  expect(schemaProblems({ $ref: {} }, [])[0].message).toBe("$ref must be text; it is {}.");
  expect(schemaProblems({ items: 5 }, [])[0].message).toContain("items must be a schema");
  expect(schemaProblems({ other: { $ref: {} } }, [])[0].message).toContain("{} points to nothing");
  expect(() => compileInput({ $ref: "#" })({})).toThrow("the schema refers to itself without end");
  expect(() => compileInput({ additionalProperties: false })({ "\ud800": 1 })).toThrow("half of a character");
});
