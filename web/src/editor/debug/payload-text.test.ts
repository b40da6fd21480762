import { expect, test } from "vitest";
import { payloadText, readPayload } from "./payload-text.ts";

test.each([
  [null],
  [""],
  ["007"],
  ["two\nlines\n\n"],
  [{ text: "{{ no template }}", on: "yes", day: "2026-01-01", 你好: ["🌍", 1.5, false, {}], "a\tb": "c\r\nd" }],
  [{ long: "x".repeat(2_000_000) }],
])("a payload comes through its text unchanged: %#", (value) => {
  expect(readPayload(payloadText(value))).toEqual({ value });
});

test("text that is no value says why", () => {
  expect(readPayload(" \n").problem).toMatch(/Type a value/);
  expect(readPayload("a: 1\n b: [").problem).toMatch(/^Line \d/);
});
