import { expect, test } from "vitest";
import { filesIn, previewKind } from "./files.ts";

test.each([
  ["image/png", "image"],
  ["IMAGE/JPEG; q=1", "image"],
  ["audio/x-wav", "audio"],
  ["text/csv; charset=utf-8", "text"],
  ["application/ld+json", "text"],
  ["image/svg+xml", "text"],
  ["text/html", "text"],
  ["audio/page+xml", "text"],
  ["image/png, text/html", undefined],
  ["application/pdf", undefined],
])("%s is previewed as %s", (type, kind) => expect(previewKind({ type })).toBe(kind));

test("files are found at any depth, once each, whatever a step has made of their other keys", () => {
  const file = { $file: "a".repeat(64), name: "a.png", type: "image/png", size: 3 };
  const bare = { $file: "b".repeat(64), type: { not: "text" } };
  expect(filesIn({ one: file, more: [{ again: file }, bare, { $file: "no hash" }] })).toEqual([
    file,
    { $file: bare.$file, name: bare.$file, type: "[object Object]", size: 0 },
  ]);
});
