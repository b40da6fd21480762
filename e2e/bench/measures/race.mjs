// Signalbox against LangGraph, on the same graphs.
import { startPeer } from "../peer/peer.mjs";
import { turnAbout } from "../rounds.mjs";
import { chainFlow, parallelFlow } from "../signalbox/flows.mjs";
import { newProject } from "../signalbox/project.mjs";
import { serve } from "../signalbox/server.mjs";
import { bareCommits } from "../sqlite.mjs";
import { ms, perSecond } from "../table.mjs";

const LEAD = 5;

/** A turn of each gives the milliseconds for one run. */
async function contestants(bench, flow, graph, load) {
  const [server, peer] = await Promise.all([serve(bench, newProject(bench, [flow])), startPeer(bench, ...graph)]);
  return {
    ours: async () => (await server.time(flow, load)) / load.count,
    theirs: async () => (await peer.time(load)) / load.count,
  };
}

const lead = (work, { ours, theirs }, show) => ({
  work,
  ours: show(ours),
  other: `LangGraph: ${show(theirs)}`,
  ratio: theirs / ours,
  target: `${LEAD}× as fast`,
  met: theirs / ours >= LEAD,
});

export async function chain(bench) {
  const steps = 100;
  const commit = bareCommits(bench.newFolder());
  const medians = await turnAbout(
    { warmUps: 5, rounds: 11 },
    {
      ...(await contestants(bench, chainFlow(steps), ["chain", steps], { count: 5 })),
      floor: () => commit(2000) / 2000,
    },
  );
  const step = medians.ours / steps;
  return [
    lead("A chain of 100 steps", medians, ms),
    {
      work: "One of its steps",
      ours: ms(step),
      other: `a bare commit: ${ms(medians.floor)}`,
      ratio: step / medians.floor,
    },
  ];
}

export async function parallel(bench) {
  const both = await contestants(bench, parallelFlow(1000), ["parallel", 1000], { count: 1 });
  return [lead("1,000 parallel arms and their join", await turnAbout({ warmUps: 5, rounds: 11 }, both), ms)];
}

export async function throughput(bench) {
  const both = await contestants(bench, chainFlow(10), ["chain", 10], { count: 300, atOnce: 50 });
  const medians = await turnAbout({ warmUps: 3, rounds: 7 }, both);
  return [lead("Runs of 10 steps, 50 at once", medians, (msARun) => perSecond(1000 / msARun))];
}
