import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, parseSettings } from "./settings.ts";

test("an empty key counts as left out at any depth, but a var can be null", () => {
  const { value } = parseSettings("storage:\n  retention:\ngateway:\n  degrade:\n    level:\nvars:\n  none:\n");
  expect(value).toEqual({ ...DEFAULT_SETTINGS, vars: { none: null } });
});
