import { basename } from "node:path";
import { judge, type Miss, type Observed, rendered } from "@signalbox/shared/flow-tests/expectations";
import { costOf, edgeKey, pathOf } from "@signalbox/shared/flow-tests/observe";
import { isPin } from "@signalbox/shared/flow-tests/read";
import type { CaseResult } from "@signalbox/shared/flow-tests/results";
import type { Case, TestFile } from "@signalbox/shared/flow-tests/schema";
import { parseDuration } from "@signalbox/shared/language/duration";
import { messageOf } from "@signalbox/shared/language/errors";
import { isObject, type Json, type JsonObject, type Path } from "@signalbox/shared/language/json";
import type { RunReport } from "@signalbox/shared/trace/report";
import { hasOutput } from "@signalbox/shared/trace/span";
import type { Pins } from "../../project/pins.ts";
import { PastRun } from "../debugging/past-run.ts";
import { storeFile } from "../files.ts";
import type { Runtime } from "../runtime.ts";
import { saveRun } from "../save-run.ts";
import { Bench } from "./bench.ts";
import { type CaseRow, inputOf } from "./rows.ts";
import { type LoadedTests, readBeside } from "./test-file.ts";
import type { Script, Written } from "./understudy.ts";
import { VirtualClock } from "./virtual-clock.ts";

export type Suite = LoadedTests & { tests: TestFile; pins: Pins };

/** A case, or one of its rows. */
export interface Turn {
  given: Case;
  index: number;
  row?: CaseRow & { index: number };
}

export interface CaseOptions {
  signal?: AbortSignal;
  /** Give the run too, as the text of a saved run. */
  keepsRun?: boolean;
}

export interface PlayedCase {
  result: CaseResult;
  /** The keys of the edges that it took. */
  taken: Set<string>;
  run?: string;
}

const written = <Value>(list: Value[] | undefined, path: Path): Written<Value>[] =>
  (list ?? []).map((value, index) => ({ value, path: [...path, index] }));

function nameOf({ given: { name, rows }, row }: Turn): string {
  const filled = rendered(name, { row: row?.values ?? {} });
  if (!row || filled !== name) return typeof filled === "string" ? filled : JSON.stringify(filled);
  return typeof rows === "string" ? `${name} (${basename(rows)}:${row.line})` : `${name} (${row.index + 1})`;
}

/** A step with no target makes no call that a mock could answer, so its output is pinned. */
function pinnedBy({ mocks, row }: Script, { root }: Pins): JsonObject {
  const isIdle = (id?: string) => root.plan.steps.some((step) => step.id === id && !step.callee);
  const pins = mocks.filter(({ value }) => isPin(value) && isIdle(value.step));
  for (const pin of pins) pin.isUsed = true;
  return Object.fromEntries(pins.toReversed().map(({ value }) => [value.step, rendered(value.reply ?? null, { row })]));
}

async function start(bench: Bench, suite: Suite, script: Script, { given, row }: Turn): Promise<RunReport> {
  const { runtime } = bench;
  const { store, clock } = runtime;
  const { project } = runtime.gateway.services;
  const entriesOf = (value: JsonObject = {}) => Object.entries(rendered(value, { row: script.row }) as JsonObject);
  let input = inputOf(given.input, row, suite.pins.root.plan.inputSchema);
  for (const [property, name] of entriesOf(given.files))
    try {
      const file = await storeFile(store, readBeside(project, suite.path, String(name)), basename(String(name)));
      input = { ...(isObject(input) && input), [property]: file };
    } catch (thrown) {
      throw new Error(`${name}: ${messageOf(thrown)}`);
    }
  await store.database.write(entriesOf(given.state).flatMap(([key, value]) => store.stateValues.set(key, value)));
  const report = await runtime.start(suite.pins, {
    input: project.secrets.blankValue(input),
    debug: { breakpoints: [], degrade: given.degrade ?? 0 },
    supplies: { pins: pinnedBy(script, suite.pins) },
  });
  const cancelMs = parseDuration(given.cancel_after);
  // Real calls take no virtual time, so a timer for this very moment would race with them.
  if (cancelMs !== undefined)
    clock.at(clock.now() + Math.max(cancelMs, 1), () => runtime.runs.get(report.run_id)?.cancel());
  return report;
}

async function observe({ runtime, understudy }: Bench, { root: { plan } }: Pins, runId: string, row: Json) {
  const { store } = runtime;
  const report = await runtime.report(runId);
  const past = await PastRun.read(store, runId);
  const history = new Map<string, Json[]>();
  for (const id of plan.stepIds) {
    const outputs = (past.run.stepSpans.get(id) ?? []).filter(hasOutput);
    history.set(id, await Promise.all(outputs.map(({ reply }) => past.value(reply))));
  }
  const state = await store.database.query.selectFrom("state_values").selectAll().execute();
  const observed = {
    output: report.output,
    status: report.status,
    error: report.error,
    path: pathOf(past.run, plan),
    steps: Object.fromEntries([...history].flatMap(([id, all]) => (all.length > 0 ? [[id, all.at(-1) ?? null]] : []))),
    history: Object.fromEntries(history),
    calls: Object.fromEntries(plan.stepIds.map((id) => [id, understudy.calls.get(id) ?? []])),
    cost: { ...costOf(report.usage) },
    duration_ms: report.duration_ms,
    marks: report.marks ?? [],
    sent: understudy.sent,
    state: Object.fromEntries(state.map(({ key, value }) => [key, JSON.parse(value)])),
    input: await past.value(past.started),
    vars: past.started.vars,
    row,
  } satisfies Observed;
  return { report, observed, taken: new Set(past.run.passages.map(edgeKey)) };
}

export async function runCase(live: Runtime, suite: Suite, turn: Turn, options: CaseOptions): Promise<PlayedCase> {
  const { given, index, row } = turn;
  const startedAt = performance.now();
  const { secrets } = live.gateway.services.project;
  const path = ["cases", index];
  const ownMocks = written(given.mocks, [...path, "mocks"]);
  const script: Script = {
    path,
    row: row?.values ?? {},
    isOffline: given.offline ?? suite.tests.offline ?? false,
    mocks: [...ownMocks, ...written(suite.tests.mocks, ["mocks"])],
    drills: written(given.drills, [...path, "drills"]),
  };
  const unused = (list: Written<unknown>[], message: string) =>
    list.filter(({ isUsed }) => !isUsed).map(({ path }): Miss => ({ path, message }));
  const located = (misses: Miss[]) =>
    misses.map(({ path, ...miss }) => ({
      line: suite.locate(path).line,
      ...(secrets.blankValue(JSON.parse(JSON.stringify(miss))) as unknown as typeof miss),
    }));

  let name = given.name;
  let misses: Miss[];
  let notes: Miss[] = [];
  let seen: Awaited<ReturnType<typeof observe>> | undefined;
  let run: string | undefined;
  let bench: Bench | undefined;
  try {
    name = nameOf(turn);
    const clock = new VirtualClock(given.now === undefined ? Date.now() : Date.parse(given.now));
    bench = await Bench.open(live, clock, script, rendered(given.vars ?? {}, { row: script.row }) as JsonObject);
    const { run_id } = await start(bench, suite, script, turn);
    await bench.play(options.signal);
    seen = await observe(bench, suite.pins, run_id, script.row);
    const { faults } = bench.understudy;
    misses = faults.length > 0 ? faults : judge(given.expect ?? [], seen.observed, path);
    // A drill that strikes nothing would show a fallback working that was never tried.
    if (misses.length === 0) misses = unused(script.drills, "This drill met no call.");
    notes = [...bench.understudy.notes, ...(row ? [] : unused(ownMocks, "This mock met no call."))];
    if (options.keepsRun) run = (await saveRun(bench.runtime.store, secrets, seen.report)).text;
  } catch (thrown) {
    options.signal?.throwIfAborted();
    misses = [{ path, message: messageOf(thrown) }];
  } finally {
    await bench?.close();
  }
  const result: CaseResult = {
    name: secrets.blank(name),
    index,
    line: suite.locate(path).line,
    row: row?.index,
    ok: misses.length === 0,
    problems: located(misses),
    notes: located(notes),
    status: seen?.report.status ?? null,
    path: seen?.observed.path ?? [],
    cost: costOf(seen?.report.usage),
    duration_ms: seen?.report.duration_ms ?? 0,
    elapsed_ms: Math.round(performance.now() - startedAt),
  };
  return { result, taken: seen?.taken ?? new Set(), run };
}
