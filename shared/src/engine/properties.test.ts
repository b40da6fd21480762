import { describe, expect, test } from "vitest";
import { compileFlow } from "../compiler/compile.ts";
import { Trace } from "../trace/trace.ts";
import { randomFlow, seeded } from "./testing/random-flows.ts";
import { Simulation, TRACE_ID } from "./testing/simulation.ts";

const SEEDS = Number(process.env.SIGNALBOX_TEST_SEEDS ?? 1200);

function acceptedFlows(options) {
  const flows = Array.from({ length: SEEDS }, (_, seed) => ({ seed, text: randomFlow(seed, options) }));
  return flows.map((flow) => ({ ...flow, plan: compileFlow(flow.text).plan })).filter(({ plan }) => plan);
}

const checksum = (text) => [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);

/** Some calls fail. The others answer with a digest of what they got, so a wrong payload changes the result. */
const agent =
  (seed) =>
  (call, { payload, missing }) =>
    seeded(seed + checksum(call)).chance(0.08)
      ? { error: { code: "agent_error", message: call } }
      : { payload: `${call} ${checksum(JSON.stringify([payload, missing]))}` };

describe("random graphs with loops, races and failures", () => {
  const flows = acceptedFlows({ races: true });
  const runs = flows.map((flow) => ({ ...flow, run: new Simulation(flow.plan).finish(flow.seed, agent(flow.seed)) }));

  test("the sample covers what it is meant to", () => {
    const count = (holds) => runs.filter(holds).length;
    expect(flows.length).toBeGreaterThan(SEEDS / 3);
    expect(flows.length).toBeLessThan(SEEDS);
    expect(count(({ run }) => run.journal.some((event) => event.pass?.at(-1) > 1))).toBeGreaterThan(30);
    expect(count(({ run }) => run.journal.some((event) => event.missing?.length > 0))).toBeGreaterThan(30);
    for (const code of ["agent_error", "hop_limit", "join_failed", "join_timeout"])
      expect(
        count(({ run }) => run.journal.some((event) => event.error?.code === code)),
        code,
      ).toBeGreaterThan(3);
  });

  test("every accepted flow ends, once, and leaves no span open", () => {
    for (const { run, text } of runs) {
      expect(
        run.journal.filter(({ type }) => type === "run_finished"),
        text,
      ).toEqual([run.journal.at(-1)]);
      const trace = new Trace(TRACE_ID);
      for (const event of run.journal) trace.apply(event);
      expect(
        [...trace.records.values()].filter(({ span }) => span.ended_at === null),
        text,
      ).toEqual([]);
    }
  });

  test("a run that succeeds has started or skipped every step", () => {
    for (const { run, text } of runs.filter(({ run }) => run.tally.status === "succeeded"))
      expect(
        Object.values(run.report().steps).filter(({ status }) => status === "pending" || status === "running"),
        text,
      ).toEqual([]);
  });

  test("no step starts twice in a pass", () => {
    for (const { run, text } of runs) {
      const starts = run.journal
        .filter(({ type }) => type === "step_started")
        .map(({ step, pass }) => `${step}@${pass}`);
      expect(new Set(starts).size, text).toBe(starts.length);
    }
  });

  test("only a join gets more than one message, and each came along a taken edge", () => {
    for (const { run, plan, text } of runs) {
      for (const started of run.journal.filter(({ type }) => type === "step_started")) {
        if (!plan.steps.find(({ id }) => id === started.step).isJoin)
          expect(started.from.length, text).toBeLessThanOrEqual(1);
        const senders = run.journal.filter(
          (event) => event.type === "step_finished" && started.from.includes(event.span),
        );
        expect(senders.filter(({ taken }) => taken?.some(({ to }) => to === started.step)).length, text).toBe(
          started.from.length,
        );
      }
    }
  });

  test("replaying any prefix of a journal and going on gives the same journal", () => {
    for (const { run, plan, seed, text } of runs.slice(0, 300)) {
      const stored = JSON.parse(JSON.stringify(run.inputs));
      for (let length = 1; length <= stored.length; length++) {
        const resumed = new Simulation(plan);
        for (const event of stored.slice(1, length)) resumed.feed(event);
        expect(JSON.stringify(resumed.finish(seed, agent(seed)).journal), text).toBe(JSON.stringify(run.journal));
      }
    }
  });
});

test("without races or timeouts, the order of replies does not change the result", () => {
  let reordered = 0;
  for (const { plan, seed, text } of acceptedFlows({ races: false })) {
    const runs = [1, 2, 3, 4].map((order) => new Simulation(plan).finish(order, agent(seed)));
    // Which of two failures ends a run is itself a race, so a failed run is only compared as failed.
    const results = runs
      .map((run) => run.report())
      .map(({ status, output, steps }) => JSON.stringify(status === "failed" ? status : { output, steps }));
    expect(new Set(results).size, text).toBe(1);
    if (new Set(runs.map(({ inputs }) => JSON.stringify(inputs))).size > 1) reordered++;
  }
  expect(reordered).toBeGreaterThan(100);
});
