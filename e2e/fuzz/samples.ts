import { readdirSync, readFileSync } from "node:fs";
import { compileFlow } from "../../shared/src/compiler/compile.ts";
import { Simulation, TRACE_ID } from "../../shared/src/engine/testing/simulation.ts";
import { STYLED_FLOWS } from "../../shared/src/language/edits/testing/styled-flows.ts";
import { isLong } from "./harness.ts";

function filesIn(folder) {
  const url = new URL(`../../${folder}/`, import.meta.url);
  const names = readdirSync(url).filter((name) => name.endsWith(".yaml"));
  return new Map(names.sort().map((name) => [name, readFileSync(new URL(name, url), "utf8")]));
}

const examples = filesIn("examples/flows");
const conformance = filesIn("e2e/conformance/cases");
const isTest = (name) => name.endsWith(".test.yaml");

export const styledFlows = Object.values(STYLED_FLOWS);
export const exampleFlows = [...examples].filter(([name]) => !isTest(name)).map(([, text]) => text);
export const flows = [...exampleFlows, ...(isLong ? [...styledFlows, ...conformance.values()] : [])];
export const routeFiles = [...filesIn("examples/routes").values()];
export const testFiles = [...examples]
  .filter(([name]) => isTest(name))
  .map(([name, text]) => ({ text, flow: examples.get(name.replace(".test", "")) }));

/** A run of a plan in which every third call fails. A loop is cut short by the limit on steps. */
export function simulate(plan, input?) {
  const bounded = { ...plan, limits: { ...plan.limits, maxSteps: Math.min(plan.limits.maxSteps, 40) } };
  let calls = 0;
  const answer = () => (++calls % 3 ? { payload: { a: [1, 2] } } : { error: { code: "agent_error", message: "down" } });
  return new Simulation(bounded, input).finish(1, answer);
}

const LATER_EVENTS = [
  { type: "attempt_started", attempt: 1, agent: "a" },
  { type: "logged", text: "hello" },
  { type: "work_started", span: "1".repeat(16), name: "ask", kind: "model", payload: {} },
  { type: "spent", span: "1".repeat(16), usage: { input_tokens: 1, output_tokens: 2, usd: null } },
  { type: "work_finished", span: "1".repeat(16), payload: "text", details: {} },
  { type: "asked", id: "q", prompt: "May I?" },
  { type: "answered", approve: true },
  { type: "attempt_failed", error: { code: "timeout", message: "late" }, retry_at: 5 },
];

/** The engine's own events, and after the first step's start those that a gateway adds. */
export const savedRuns = [...conformance]
  .filter(([name]) => /^(join|each|loop|failure)-/.test(name))
  .filter((_, index) => isLong || index % 8 === 0)
  .flatMap(([, text]) => {
    const { plan } = compileFlow(text);
    if (!plan) return [];
    const events = simulate(plan).journal;
    const { span } = events[1];
    events.splice(2, 0, ...LATER_EVENTS.map((event) => ({ at: 0, span, parent: span, ...event })));
    const saved_at = new Date(0).toISOString();
    const file = {
      signalbox_run: 1,
      run_id: "run",
      trace_id: TRACE_ID,
      saved_at,
      flows: { "": text },
      events,
      stored: {},
    };
    return [JSON.parse(JSON.stringify(file))];
  });

export const hellos = [
  {
    type: "hello",
    protocol: 1,
    label: "box",
    agents: [
      {
        name: "a",
        version: "2",
        concurrency: 2,
        actions: ["run"],
        consumes: ["order.*"],
        input_schema: { type: "object", properties: { a: { $ref: "#/$defs/a" } }, $defs: { a: { pattern: "^a" } } },
      },
    ],
    tools: [{ name: "t", description: "A tool", parameters: { required: ["a"] }, tags: ["x"], approval: true }],
  },
];

export const frames = [
  { type: "result", call: "1", payload: { a: 1 }, reply: { topic: "done" } },
  { type: "error", call: "1", message: "down", code: "x", permanent: true, retry_after_ms: 5 },
  { type: "log", call: "1", span: "s", text: "hello" },
  { type: "span_start", call: "1", span: "s", parent: null, name: "look" },
  { type: "span_end", call: "1", span: "s", error: "no" },
  { type: "request", call: "1", ask: "2", nth: 0, topic: "order", payload: {} },
  { type: "call_tool", call: "1", ask: "2", name: "t", arguments: {} },
  { type: "drain" },
];
