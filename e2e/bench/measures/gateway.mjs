// Messages to an agent in another process.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { echoAgents, startRelay } from "../gateway/processes.mjs";
import { median, turnAbout } from "../rounds.mjs";
import { databaseOf, newProject } from "../signalbox/project.mjs";
import { serve } from "../signalbox/server.mjs";
import { cpuMs, peakBytes, residentBytes, settle } from "../signalbox/usage.mjs";
import { megabytes, ms, perSecond } from "../table.mjs";
import { PAYLOAD, timed } from "../work.mjs";

const LEAST_SHARE = 1 / 3;
const ROUNDS = { warmUps: 3, rounds: 7 };
const BACKLOG = 100_000;
const STALLED_MS = 30_000;
/** Less than the payloads alone would take. */
const MOST_BYTES = BACKLOG * JSON.stringify(PAYLOAD).length;

function countRows(project, table, where = "true") {
  const database = new Sqlite(databaseOf(project), { readonly: true });
  try {
    return database.prepare(`select count(*) from ${table} where ${where}`).pluck().get();
  } finally {
    database.close();
  }
}

const delivered = (project) => countRows(project, "runs", "status = 'succeeded'");

/** One client sends the same request to both. */
export async function relay(bench) {
  const project = newProject(bench, []);
  const [server, bare] = await Promise.all([serve(bench, project), startRelay(bench)]);
  await (await echoAgents(bench, server))();
  const sent = new Map([server, bare].map((peer) => [peer, 0]));
  const cpu = new Map([server, bare].map((peer) => [peer, []]));
  const turn = (peer, load) => async () => {
    const body = { topic: "echo", payload: PAYLOAD, wait: true };
    const cpuBefore = cpuMs(peer.pid);
    const { ms: tookMs, results } = await timed(load, () => peer.api("POST", "/messages", body));
    if (load.atOnce > 1) cpu.get(peer).push((cpuMs(peer.pid) - cpuBefore) / load.count);
    for (const { payload } of results) assert.deepEqual(payload, PAYLOAD);
    sent.set(peer, sent.get(peer) + load.count);
    return (1000 * load.count) / tookMs;
  };
  const rows = [];
  for (const load of [
    { count: 3000, atOnce: 50 },
    { count: 500, atOnce: 1 },
  ]) {
    const contestants = { ours: turn(server, load), theirs: turn(bare, load) };
    const { ours, theirs } = await turnAbout(ROUNDS, contestants);
    rows.push({
      work: `Send and wait, ${load.atOnce === 1 ? "one at a time" : `${load.atOnce} at once`}`,
      ours: perSecond(ours),
      other: `a bare relay: ${perSecond(theirs)}`,
      ratio: ours / theirs,
      ...(load.atOnce > 1 && { target: "a third of its rate", met: ours / theirs >= LEAST_SHARE }),
    });
  }
  assert.equal(delivered(project), sent.get(server), "Every delivery must be in the database.");
  // A busy machine, or a client that cannot keep up, flatters the ratio of rates. It does not flatter this one.
  const [ours, theirs] = [server, bare].map((peer) => median(cpu.get(peer).slice(ROUNDS.warmUps)));
  const cost = { ours: ms(ours), other: `a bare relay: ${ms(theirs)}`, ratio: ours / theirs };
  return [...rows, { work: "The server's CPU for each, 50 at once", ...cost }];
}

/** The agent is offline while the messages come. The server is compared with itself at a tenth of them, when it is warm. */
export async function backlog(bench) {
  const project = newProject(bench, []);
  const server = await serve(bench, project);
  const startAgent = await echoAgents(bench, server);
  await (await startAgent()).ask("close");
  const idle = residentBytes(server.pid);
  async function fill(count) {
    const send = async () => void (await server.api("POST", "/messages", { topic: "echo", payload: PAYLOAD }));
    const { ms: tookMs } = await timed({ count, atOnce: 50 }, send);
    await settle();
    return { rate: (1000 * count) / tookMs, bytes: residentBytes(server.pid) };
  }
  const tenth = await fill(BACKLOG / 10);
  const whole = await fill(BACKLOG - BACKLOG / 10);
  assert.equal(countRows(project, "backlog"), BACKLOG);

  const start = performance.now();
  const agent = await startAgent("--count");
  for (let [had, movedAt] = [0, start]; had < BACKLOG; await sleep(100)) {
    const has = await agent.ask("count");
    if (has > had) [had, movedAt] = [has, performance.now()];
    assert.ok(performance.now() - movedAt < STALLED_MS, `The backlog stopped draining at ${had} messages.`);
  }
  await agent.ask("close");
  const drainRate = (1000 * BACKLOG) / (performance.now() - start);
  await settle();
  const left = ["backlog", "dead_letters"].map((table) => countRows(project, table));
  assert.deepEqual([delivered(project), ...left], [BACKLOG, 0, 0]);
  return [
    {
      work: "A backlog of 100,000 messages: memory",
      ours: megabytes(whole.bytes),
      other: `with 10,000: ${megabytes(tenth.bytes)}; idle: ${megabytes(idle)}`,
      target: `under ${megabytes(MOST_BYTES)} more than with 10,000`,
      met: whole.bytes - tenth.bytes < MOST_BYTES,
    },
    { work: "Filling it, 50 at once", ours: perSecond(whole.rate) },
    {
      work: "Draining it",
      ours: perSecond(drainRate),
      other: `the most memory at any time: ${megabytes(peakBytes(server.pid))}`,
    },
  ];
}
