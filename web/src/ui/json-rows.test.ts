import { expect, test } from "vitest";
import { jsonRows } from "./json-rows.ts";

const VALUE = { items: [{ "unit price": 3, deep: { er: { note: "Fragile" } } }], total: 3 };
const paths = (view, value = VALUE) =>
  jsonRows(value, "payload", { toggled: new Set(), search: "", limit: 100, ...view }).map(({ path }) => path);

test("a search keeps the matches and the way to them, however deep", () => {
  expect(paths({ search: "fragile" }).at(-1)).toBe("payload.items[0].deep.er.note");
  expect(paths({ search: "unit" })).toEqual(["payload.items", "payload.items[0]", 'payload.items[0]["unit price"]']);
  expect(paths({ search: "absent" })).toEqual([]);
});

test("a closed value hides what is inside it, and a plain value is its own row", () => {
  expect(paths({ toggled: new Set(["payload.items"]) })).toEqual(["payload.items", "payload.total"]);
  expect(paths({}, null)).toEqual(["payload"]);
});
