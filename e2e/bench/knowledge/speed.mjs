import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { apiClient } from "../signalbox/client.mjs";
import { ms, perSecond } from "../table.mjs";
import { knowledgeServer } from "./knowledge-server.mjs";

const IDLE_MS = 3000;
const BETWEEN_RUNS_MS = 5;
const SEARCHES_AT_ONCE = 4;
/** The command adds this share of the passages again, to a second collection. */
const SECOND_SHARE = 0.1;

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

function saved(bench, rows) {
  const file = join(bench.newFolder(), "passages.jsonl");
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join("\n"));
  return file;
}

/** Gives a search of the baseline, which answers with `ms`, the time of the query alone. */
async function servePlain(bench, file) {
  const child = fork(new URL("plain-server.mjs", import.meta.url), [file]);
  const failed = bench.adopt(child).then(() => Promise.reject(new Error("The baseline's server has ended.")));
  const [address] = await Promise.race([once(child, "message"), failed]);
  const api = apiClient(address, "");
  return (query) => api("POST", "/search", { query });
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
  const file = saved(bench, passages);
  const [lines, second] = [readFileSync(file), saved(bench, passages.slice(0, Math.ceil(count * SECOND_SHARE)))];
  const plain = await servePlain(bench, file);
  const server = await knowledgeServer(bench);
  const queries = set.queries.map(({ query }) => query);
  const left = [...queries];
  const searchRest = async () => {
    while (left.length > 0) await server.search(left.pop());
  };

  const idle = await runsDuring(server, () => sleep(IDLE_MS));
  const uploading = await runsDuring(server, () => server.upload(lines));
  const searching = await runsDuring(server, () => Promise.all(Array.from({ length: SEARCHES_AT_ONCE }, searchRest)));
  // So that both sides have met each query once.
  for (const query of queries) await plain(query);
  const [ours, served, bare] = [[], [], []];
  for (const query of queries) {
    served.push(await timed(async () => bare.push((await plain(query)).ms)));
    ours.push(await timed(() => server.search(query)));
  }
  const beside = await runsDuring(server, () => server.ingest(second, "second"));
  await server.kill();

  const size = `${set.name}, ${count.toLocaleString("en")} passages`;
  const searchRows = (name, of) =>
    Object.entries({ "FTS5 over HTTP": served, "the query alone": bare }).map(([other, times]) => ({
      work: `A keyword search over HTTP, ${size}: ${name}`,
      ours: ms(of(ours)),
      other: `${other}: ${ms(of(times))}`,
      ratio: of(ours) / of(times),
      target: "at most 2×",
      met: of(ours) <= 2 * of(times),
    }));
  const spread = ({ times }) => [0.5, 0.99, 1].map((share) => ms(quantile(times, share))).join(" / ");
  const runRow = (during, runs) => ({
    work: `A run during ${during}, ${set.name}: median / 99th / worst`,
    ours: spread(runs),
    other: `idle: ${spread(idle)}`,
  });
  return [
    ...searchRows("mean", mean),
    ...searchRows("median", (times) => quantile(times, 0.5)),
    { work: `Ingesting, ${size}`, ours: perSecond(count / (uploading.took / 1000)) },
    runRow("an upload", uploading),
    runRow("`signalbox ingest`", beside),
    runRow("searches", searching),
  ];
}
