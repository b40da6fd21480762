import { turnAbout } from "../rounds.mjs";
import { chainFlow, codeFlow } from "../signalbox/flows.mjs";
import { newProject } from "../signalbox/project.mjs";
import { serve } from "../signalbox/server.mjs";
import { ms } from "../table.mjs";

const MOST_GROWTH = 1.5;

/** The milliseconds for a step of each flow. Every turn is as many steps, so each bears its share of checkpoints. */
async function stepCosts(bench, flows, stepsATurn) {
  const server = await serve(bench, newProject(bench, Object.values(flows)));
  const turn = (flow) => async () => (await server.time(flow, { count: stepsATurn / flow.steps.length })) / stepsATurn;
  const turns = Object.entries(flows).map(([name, flow]) => [name, turn(flow)]);
  return turnAbout({ warmUps: 1, rounds: 5 }, Object.fromEntries(turns));
}

export async function length(bench) {
  const flows = { 100: chainFlow(100), "1,000": chainFlow(1000), "10,000": chainFlow(10_000) };
  const { 100: short, ...longer } = await stepCosts(bench, flows, 10_000);
  return Object.entries(longer).map(([steps, cost]) => ({
    work: `A step in a chain of ${steps}`,
    ours: ms(cost),
    other: `in a chain of 100: ${ms(short)}`,
    ratio: cost / short,
    target: `at most ${MOST_GROWTH}×`,
    met: cost / short <= MOST_GROWTH,
  }));
}

export async function code(bench) {
  const { sandboxed, echo } = await stepCosts(bench, { sandboxed: codeFlow(100), echo: chainFlow(100) }, 1000);
  return [{ work: "A `code` step", ours: ms(sandboxed), other: `an echo step: ${ms(echo)}`, ratio: sandboxed / echo }];
}
