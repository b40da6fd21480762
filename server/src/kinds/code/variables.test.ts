import { expect, test } from "vitest";
import { readableBy } from "./variables.ts";

const steps = { a: 1, "b-c": 2, 步骤: 3, 7: 4 };
const variables = { payload: { x: 1, y: 2 }, input: 2, steps, history: { a: [1], "b-c": [2] }, secrets: { KEY: "k" } };

test.each([
  ["return 1", {}],
  ["return payload.x + payload.steps + myinput + secrets.KEY", { payload: variables.payload }],
  ["return [steps.a, steps.步骤, steps.none]", { steps: { a: 1, 步骤: 3 } }],
  ["return [steps['b-c'], history?.a.length]", { steps: { "b-c": 2 }, history: { a: [1] } }],
  ["// Sums the steps' history.\r\nreturn input", { input: 2 }],
  ["return `\n// text` + input", { input: 2 }],
  ["/*\n// */ return input", { input: 2 }],
  ["return '\\\n// text' + input", { input: 2 }],
  ["return steps[7]", { steps: { 7: 4 } }],
  ["return st\\u0065ps.\\u{61}", { steps: { a: 1 } }],
  ["return [steps.a, { ...steps }]", { steps }],
  ["return [steps[input], steps.a]", { steps, input: 2 }],
  ["return steps['b' + '-c']", { steps }],
  ["return steps.hasOwnProperty('a')", { steps }],
  ["// See below.\nsteps\n  .a", { steps }],
  ["return a.steps.input + steps.input", { steps: {} }],
  ["return eval('st' + 'eps')", { ...variables, secrets: undefined }],
])("%j reads only what it can reach", (source, expected) => expect(readableBy(source, variables)).toEqual(expected));
