import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { Goodbye, parseFrame, parseHello } from "../../server/src/gateway/remote/frames.ts";
import { splitClaims } from "../../server/src/knowledge/citations/claims.ts";
import { Rules } from "../../server/src/knowledge/citations/rules.ts";
import { readRows } from "../../server/src/project/rows/rows.ts";
import { Unreadable } from "../../server/src/project/unreadable.ts";
import { compileFlow } from "../../shared/src/compiler/compile.ts";
import { addNeeds, noNeeds } from "../../shared/src/compiler/needs.ts";
import { compileRoutes } from "../../shared/src/compiler/routes.ts";
import { readTests } from "../../shared/src/flow-tests/read.ts";
import { BundleError, readBundle, writeBundle } from "../../shared/src/language/bundle.ts";
import { cronFault, Ticks } from "../../shared/src/language/cron.ts";
import { EditError } from "../../shared/src/language/edits/edit-error.ts";
import { readFragment } from "../../shared/src/language/edits/fragment.ts";
import { pasteFragment } from "../../shared/src/language/edits/paste.ts";
import { randomGesture, seededRandom } from "../../shared/src/language/edits/testing/random-gestures.ts";
import { setValue } from "../../shared/src/language/edits/yaml-edits.ts";
import { StepFailure } from "../../shared/src/language/errors.ts";
import { parseFlowSource } from "../../shared/src/language/flow-source.ts";
import { isObject } from "../../shared/src/language/json.ts";
import { causeOfFailure } from "../../shared/src/trace/cause.ts";
import { compareRuns } from "../../shared/src/trace/comparison.ts";
import { readSavedRun } from "../../shared/src/trace/saved-run.ts";
import { criticalPath, phasesOf } from "../../shared/src/trace/timing.ts";
import { messagesOf } from "../../shared/src/trace/trace.ts";
import { RecordedRun, readRevision } from "../../shared/src/trace/why/recorded-run.ts";
import { whyStep } from "../../shared/src/trace/why/why.ts";
import { readGraph } from "../../web/src/editor/graph/graph.ts";
import { RunView } from "../../web/src/run/run-view.ts";
import { assertCause, assertDiagnostics, fuzz, orRefusal } from "./harness.ts";
import { condition, payload, template } from "./language.ts";
import {
  awkwardText,
  awkwardValue,
  changedBytes,
  changedData,
  changedText,
  changedYaml,
  longRuns,
} from "./mutations.ts";
import * as samples from "./samples.ts";

const CATALOG = { agents: { desk: { actions: ["run"] } }, flows: ["part"], models: ["m"], tools: ["t"], limiters: [] };
const encode = (text) => new TextEncoder().encode(text);

/** As far as a flow gets: drawn, compiled, given an input, and run. */
function tryFlow(text, input = {}) {
  const { value } = parseFlowSource(text);
  readGraph(value);
  addNeeds(noNeeds(), value, CATALOG);
  const { diagnostics, plan } = compileFlow(text, CATALOG);
  assertDiagnostics(diagnostics, plan, text);
  if (!plan) return;
  orRefusal(() => plan.checkInput?.(input), StepFailure);
  const { status, error } = samples.simulate(plan, input).report();
  if (status === "failed") assertCause(error.message, text);
  else deepStrictEqual(status, "succeeded");
}

const flowOf = (step) => JSON.stringify({ workflow: "f", steps: [{ id: "a", ...step }] });

/** An edit is refused, or gives a file that reads as the editor believes it does. */
function tryEdit(text, edit) {
  const edited = orRefusal(() => edit(text), EditError);
  if (edited === undefined || edited === text) return text;
  const believed = parseFlowSource(edited).value;
  // The added line makes it a text that no edit has seen, and the round trip is that of a save.
  const { value, diagnostics } = parseFlowSource(`#\n${edited.replace(/^\uFEFF/, "")}`);
  deepStrictEqual(diagnostics, []);
  deepStrictEqual(JSON.stringify(believed).length, JSON.stringify(value).length);
  deepStrictEqual(JSON.parse(JSON.stringify(believed)), JSON.parse(JSON.stringify(value)));
  return edited;
}

function tryGestures([original, seed]) {
  const random = seededRandom(seed);
  for (let text = original, count = 0; count < 3; count++) {
    const flow = parseFlowSource(text).value;
    if (!readGraph(flow)) return;
    const steps = (flow.steps ?? []).filter((step) => isObject(step) && typeof step.id === "string");
    text = tryEdit(text, randomGesture({ ...flow, steps }, random).apply);
  }
}

/** All that the page of a saved run reads from it. */
function trySavedRun(file) {
  const saved = orRefusal(() => readSavedRun(JSON.stringify(file)), Error);
  if (!saved) return;
  const view = new RunView(saved.run_id, saved.trace_id);
  view.apply(saved.events, false);
  const { trace, run } = view;
  const revision = readRevision(saved.flows[run.tally.started.revision]);
  const recorded = revision && new RecordedRun(run, revision, (carried) => carried?.payload ?? null);
  run.tally.report(trace.id, revision?.plan.stepIds ?? [], 100);
  criticalPath(run.root);
  compareRuns(run, run);
  for (const record of trace.records.values()) {
    phasesOf(record.span, 100);
    messagesOf(record);
    if (record.span.status === "failed") causeOfFailure(trace, record);
  }
  for (const id of revision?.plan.stepIds ?? []) whyStep(trace, recorded, id, run.stepSpans.get(id)?.at(-1));
}

const tests = samples.testFiles.map(({ text, flow }) =>
  fc.tuple(changedYaml([text], fc.oneof(awkwardValue, template, condition)), fc.constant(flow)),
);

const bundle = writeBundle(
  new Map(samples.exampleFlows.slice(0, 2).map((text, at) => [`flows/f${at}.yaml`, text.slice(0, 80)])),
);

const prosePiece = fc.constantFrom(
  ..."[ ] [1] [^2] (Source: 【 】 ` * # | - . , 。 % $ 1 1,0 1. 一 万 点 分之 two hundred A Dr. a http:// @".split(" "),
  ...[" ", "\n", "and ", "one ", "Ab ", "> "],
);
const prose = fc.oneof(
  changedText(
    ["Dr. Lee paid $1,200.50 on 3 May [1][2]. 退款需要三到五天【1】。\n- See p. 4 (Source: a.md)"],
    prosePiece,
  ),
  longRuns(prosePiece),
);

const rowPiece = fc.constantFrom(",", ";", "\t", '"', '""', "\n", "\r\n", " ", "a", "sep=;\n", "{", "}", "[", "#");
const rows = fc.oneof(
  changedText(
    ['Prices\n\nsku,name,price\nA7,"Tea, ""green""",3.5\nB2,茶,4\n', '{"a":1}\n{"a":[2],"b":"x"}\n'],
    rowPiece,
  ),
  longRuns(rowPiece),
);

const cron = changedText(
  ["*/5 * * * *", "30 2 * * MON-FRI", "0 0 29 2 *", "0 0 1,2 L * ?", "0 9 15W * 5#2", "@hourly", "0 0 0 1 1 * 2030"],
  fc.constantFrom(..."*/-,#LW?+0369 "),
);

fuzz({
  flows: [
    fc.tuple(changedYaml(samples.flows, fc.oneof(awkwardValue, template, condition)), payload),
    (all) => tryFlow(...all),
  ],
  templates: [fc.tuple(template, payload), ([text, input]) => tryFlow(flowOf({ payload: text }), input)],
  conditions: [fc.tuple(condition, payload), ([when, input]) => tryFlow(flowOf({ condition: when }), input)],
  "test files": [
    fc.oneof(...tests),
    ([text, flow]) => {
      const subject = { plan: readRevision(flow).plan, subFlows: [], agents: [], tools: [] };
      const read = readTests(text, subject);
      assertDiagnostics(read.diagnostics, read.tests, text);
    },
  ],
  "route files": [
    changedYaml(samples.routeFiles, fc.oneof(awkwardValue, condition)),
    (text) => {
      const { value, diagnostics } = compileRoutes(text);
      assertDiagnostics(diagnostics, value, text);
    },
  ],
  "edits by gesture": [fc.tuple(changedYaml(samples.styledFlows), fc.noBias(fc.nat())), tryGestures],
  "edits by typing": [
    fc.tuple(fc.constantFrom(...samples.styledFlows), fc.nat(2), awkwardText, fc.oneof(awkwardValue, template)),
    ([text, step, key, value]) => void tryEdit(text, () => setValue(text, ["steps", step, "with", key], value)),
  ],
  "edits by pasting": [
    fc.tuple(fc.constantFrom(...samples.styledFlows), changedYaml(samples.flows)),
    ([text, pasted]) => void tryEdit(text, () => pasteFragment(text, readFragment(pasted))),
  ],
  hellos: [changedData(samples.hellos), (hello) => void orRefusal(() => parseHello(JSON.stringify(hello)), Goodbye)],
  frames: [changedData(samples.frames), (frame) => void orRefusal(() => parseFrame(JSON.stringify(frame)), Goodbye)],
  bundles: [changedBytes(fc.constant(bundle)), (zip) => void orRefusal(() => readBundle(zip), BundleError)],
  "saved runs": [changedData(samples.savedRuns), trySavedRun],
  claims: [
    fc.tuple(prose, prose),
    ([answer, content]) => {
      const passages = [{ id: "p1", source: "a.md", content }];
      const rules = new Rules(passages);
      for (const claim of splitClaims(answer, passages).slice(0, 200)) rules.faultsOf(claim);
    },
  ],
  rows: [
    fc.tuple(fc.constantFrom("a.csv", "a.jsonl"), rows),
    ([name, text]) => void orRefusal(() => readRows(name, encode(text)), Unreadable),
  ],
  cron: [
    fc.tuple(
      cron,
      fc.constantFrom("UTC", "Europe/Berlin", "Australia/Lord_Howe"),
      fc.integer({ min: 16e11, max: 19e11 }),
    ),
    ([expression, zone, now]) => {
      const fault = cronFault(expression);
      if (fault) return assertCause(fault);
      const ticks = [now, ...new Ticks(expression, zone).next(3, now)];
      deepStrictEqual(
        ticks,
        [...new Set(ticks)].sort((left, right) => left - right),
      );
    },
  ],
});
