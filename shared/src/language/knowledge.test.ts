import { expect, test } from "vitest";
import { z } from "zod";
import { check } from "./check.ts";
import { searchFields } from "./knowledge.ts";

test("an empty item in a list of queries is refused with the rule", () => {
  const { problems } = check(z.object(searchFields), { collections: "c", query: [null] });
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(/^query\[0] must be text/)]);
});
