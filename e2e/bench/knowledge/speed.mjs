import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ms, perSecond } from "../table.mjs";
import { knowledgeServer } from "./knowledge-server.mjs";
import { plainFts5 } from "./plain-fts5.mjs";

const IDLE_MS = 5000;
const BETWEEN_RUNS_MS = 5;
const SEARCHES_AT_ONCE = 4;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const quantile = (times, share) => times.toSorted((one, other) => one - other)[Math.floor((times.length - 1) * share)];
const mean = (times) => times.reduce((sum, time) => sum + time, 0) / times.length;

/** Each passage is two candidates, in a pair that no other has. */
function manyPassages(candidates, count) {
  const textAt = (at) => candidates[at % candidates.length].text;
  return Array.from({ length: count }, (_, at) => ({
    id: `p${at}`,
    text: `${textAt(at)} ${textAt(at + 1 + Math.floor(at / candidates.length))}`,
  }));
}

/** The times of one-step runs, one after another, for as long as the work takes. */
async function runsDuring(server, work) {
  let isOver = false;
  const working = timed(work).finally(() => {
    isOver = true;
  });
  const times = [];
  for (; !isOver; await sleep(BETWEEN_RUNS_MS)) times.push(await timed(() => server.run("bystander", {})));
  return { times, took: await working };
}

export async function speed(bench, set, { passages: count }) {
  const passages = manyPassages(set.candidates, count);
  const lines = Buffer.from(passages.map((row) => JSON.stringify(row)).join("\n"));
  const file = join(bench.newFolder(), "passages.jsonl");
  writeFileSync(file, lines);
  const plain = plainFts5(join(bench.newFolder(), "plain.db"), passages);
  const server = await knowledgeServer(bench);
  const queries = set.queries.map(({ query }) => query);
  const searchAll = async () => {
    for (const query of queries) await server.search(query);
  };

  const idle = await runsDuring(server, () => sleep(IDLE_MS));
  const uploading = await runsDuring(server, () => server.upload(lines));
  const searching = await runsDuring(server, () => Promise.all(Array.from({ length: SEARCHES_AT_ONCE }, searchAll)));
  for (const query of queries) plain(query);
  const [ours, bare] = [[], []];
  for (const query of [...queries, ...queries]) {
    bare.push(await timed(() => plain(query)));
    ours.push(await timed(() => server.search(query)));
  }
  const beside = await runsDuring(server, () => server.ingest(file, "second"));
  await server.kill();

  const size = `${set.name}, ${count.toLocaleString("en")} passages`;
  const searchRow = (name, of) => ({
    work: `A keyword search, ${size}: ${name}`,
    ours: ms(of(ours)),
    other: `bare FTS5: ${ms(of(bare))}`,
    ratio: of(ours) / of(bare),
    target: "at most 2×",
    met: of(ours) <= 2 * of(bare),
  });
  const spread = ({ times }) => [0.5, 0.99, 1].map((share) => ms(quantile(times, share))).join(" / ");
  const runRow = (during, runs) => ({
    work: `A run during ${during}, ${set.name}: median / 99th / worst`,
    ours: spread(runs),
    other: `idle: ${spread(idle)}`,
  });
  return [
    searchRow("mean", mean),
    searchRow("median", (times) => quantile(times, 0.5)),
    { work: `Ingesting, ${size}`, ours: perSecond(count / (uploading.took / 1000)) },
    runRow("an upload", uploading),
    runRow("`signalbox ingest`", beside),
    runRow("searches", searching),
  ];
}
