import { readdirSync, readFileSync } from "node:fs";
import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compileFlow } from "../compiler/compile.ts";
import { flowJsonSchema } from "./flow-json-schema.ts";
import { KINDS } from "./registry.ts";

const validator = new Validator(JSON.parse(JSON.stringify(flowJsonSchema())), "7", false);
/** As an editor reads the text: with none of the compiler's tidying. */
const errorsIn = (text) => validator.validate(parse(text, { merge: true })).errors;
const flow = (step, more = "") => `workflow: a\n${more}\nsteps:\n  - { id: a, ${step} }\n`;

test("every example and conformance flow that compiles meets the schema", () => {
  const texts = ["examples/flows", "e2e/conformance"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => [file, readFileSync(file, "utf8")])
    .filter(([, text]) => compileFlow(text).plan);
  expect(texts.length).toBeGreaterThan(50);
  for (const [file, text] of texts) expect(errorsIn(text), file).toEqual([]);
});

test.each([
  flow("next: , x-note: 1, name: 12", "x-defaults: { a: 1 }\nlimits:\ndescription:"),
  "workflow: 订单\nsteps: [{ id: 007, next: 8 }, { id: 8 }]\nlayout: { 007: [0, 0], $notes: [{ text: hi, at: [1, 2] }] }",
  flow('target: http, with: { url: u, method: post, full: "{{ input.full }}", headers: }'),
  flow("target: mine, with: { anything: 1 }"),
  flow("target: b, with: { url: u }", "agents: { b: { kind: http, with: { method: PUT } } }"),
])("it takes what the compiler takes: %s", (text) => {
  expect(compileFlow(text).diagnostics).toEqual([]);
  expect(errorsIn(text)).toEqual([]);
});

test.each([
  "workflow: a",
  "workflow: two words\nsteps: [{ id: a }]",
  flow("nxt: b"),
  flow("retry: { times: many }"),
  flow("condition: { not: { field: payload, above: 1 } }"),
  flow("target: http, with: { url: u, method: FETCH }"),
  flow("fallback: { target: wait, with: { four: 1s } }"),
  flow("", "agents: { b: { kind: code, with: { sauce: x } } }"),
  ...Object.keys(KINDS).map((kind) => flow(`target: ${kind}, with: { unheard_of: 1 }`)),
])("it refuses what the compiler refuses: %s", (text) => {
  expect(compileFlow(text).plan).toBeUndefined();
  expect(errorsIn(text)).not.toEqual([]);
});

test("it carries the help of keys and settings", () => {
  const { properties, definitions } = flowJsonSchema();
  expect(properties.steps.items.properties.timeout.description).toBe("For each attempt.");
  expect(definitions.http.properties.method.description).toBe("GET when left out.");
});
