import { expect, test } from "vitest";
import { usageWords } from "./usage.ts";

test.each([
  [{ usd: null }, "1.2K tokens · cost unknown"],
  [{ usd: 0 }, "1.2K tokens · $0"],
  [{ usd: 0.0000123 }, "1.2K tokens · $0.000012"],
  [{ usd: 12.3456, estimated: true }, "≈1.2K tokens · ≈$12.35"],
])("%o reads as %s", (usage, words) => {
  expect(usageWords({ input_tokens: 1000, output_tokens: 234, ...usage })).toBe(words);
});
