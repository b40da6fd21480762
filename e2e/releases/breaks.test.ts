import { expect, test } from "vitest";
import { apiBreaks } from "./api-breaks.mjs";
import { commandBreaks } from "./command-line.mjs";
import { RELEASES } from "./releases.ts";
import { flowSchemaBreaks, SchemaComparison } from "./schema-breaks.mjs";

const { read } = RELEASES.find(({ name }) => name === "b42641d");

/** The breaks after one value of a real snapshot is set, or with undefined removed. */
function afterSetting(snapshot, compare, path, value) {
  const changed = read(snapshot);
  const keys = path.split(" > ");
  keys.slice(0, -1).reduce((part, key) => part[key], changed)[keys.at(-1)] = value;
  return compare(read(snapshot), JSON.parse(JSON.stringify(changed))).join("; ");
}

const STEP = "properties > steps > items";
test.each([
  [`${STEP} > properties > retry`, undefined, "flow.steps[].retry is gone"],
  [`${STEP} > required`, ["id", "name"], "flow.steps[].name is now required"],
  [`${STEP} > allOf`, [], "flow.steps[](llm) is gone"],
  ["definitions > http > properties > full", undefined, "(http).with.full is gone"],
  ["definitions > http > properties > method > anyOf > 0 > enum", ["GET"], 'method no longer takes "POST"'],
  ["definitions > llm > properties > max_turns > anyOf > 0 > maximum", 999, "max_turns has another maximum"],
  ["definitions > llm > properties > prompt", { type: "string" }, "prompt no longer takes number"],
  ["definitions > __schema0 > properties > matches", undefined, "matches is gone"],
  ["patternProperties", undefined, "flow has lost its patternProperties"],
  [`${STEP} > properties > colour`, { type: "string" }, ""],
  ["definitions > llm > properties > max_turns > anyOf > 0 > maximum", 2000, ""],
  ["definitions > http > properties > method > anyOf > 0", { type: "string" }, ""],
  ["required", ["steps"], ""],
])("the flow schema with %s as %j", (path, value, says) => {
  const breaks = afterSetting("flow-schema", flowSchemaBreaks, path, value);
  expect(breaks).toEqual(says && expect.stringContaining(says));
});

const START = "paths > /api/v1/flows/{name}/runs > post";
const BODY = `${START} > requestBody > content > application/json > schema`;
const ERROR = `${START} > responses > default > content > application/json > schema > properties > error`;
test.each([
  ["paths > /api/v1/approvals", undefined, "GET /api/v1/approvals is gone"],
  [`${START} > parameters`, [], "header idempotency-key is gone"],
  [`${START} > parameters > 3`, { in: "query", name: "tenant", required: true }, "query tenant is now required"],
  [`${START} > responses > 202`, undefined, "no longer answers 202"],
  [`${START} > security`, [{ other: [] }], "is closed to token"],
  [`${BODY} > properties > wait`, undefined, "body.wait is gone"],
  [`${BODY} > properties > priority > minimum`, 2, "body.priority has another minimum"],
  [`${ERROR} > properties > code`, undefined, "default.error.code is gone"],
  [`${ERROR} > properties > code > type`, ["string", "null"], "default.error.code may now be null"],
  [`${ERROR} > required`, ["code"], "default.error.message may now be left out"],
  ["paths > /api/v1/new", { get: { responses: {} } }, ""],
  [`${START} > parameters > 3`, { in: "query", name: "tenant" }, ""],
  [`${BODY} > properties > label`, { type: "string" }, ""],
  [`${ERROR} > properties > hint`, { type: "string" }, ""],
])("the API with %s as %j", (path, value, says) => {
  expect(afterSetting("openapi", apiBreaks, path, value)).toEqual(says && expect.stringContaining(says));
});

test("an answer may gain values and forms, and lose none", () => {
  const event = (name, more = {}) => ({ type: "object", properties: { event: { const: name }, ...more } });
  const gives = (was, now) => new SchemaComparison().gives(was, now, "it");
  expect(gives({ enum: ["a"] }, { enum: ["a", "b"] })).toEqual([]);
  expect(gives({ enum: ["a", "b"] }, { enum: ["a"] })).toEqual(['it is no longer "b"']);
  expect(gives({ anyOf: [event("a")] }, { anyOf: [event("b"), event("a")] })).toEqual([]);
  expect(gives({ anyOf: [event("a"), event("b")] }, event("a"))).toEqual(['it.event is no longer "b"']);
});

test.each([
  ["signalbox keys revoke", undefined, "signalbox keys revoke is gone"],
  ["signalbox export > options > -o", undefined, "signalbox export -o is gone"],
  ["signalbox run > options > --json > value", "<>", "signalbox run --json takes another kind of value"],
  ["signalbox serve > options > --host > default", "0.0.0.0", "signalbox serve --host has another default"],
  ["signalbox init > arguments", ["<>"], "signalbox init needs more arguments"],
  ["signalbox validate > arguments", ["<>"], "signalbox validate takes fewer arguments"],
  ["signalbox run > arguments", ["<...>", "[]"], ""],
  ["signalbox run > options > --quiet", { value: "" }, ""],
])("the command line with %s as %j", (path, value, says) => {
  expect(afterSetting("commands", commandBreaks, path, value)).toBe(says);
});
