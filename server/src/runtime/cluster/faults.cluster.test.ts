import { describe, expect, test, vi } from "vitest";
import { cluster, desk } from "../../testing/cluster.ts";
import { flowText } from "../../testing/folder.ts";
import { eventually, signalbox } from "../../testing/process.ts";
import { freePort, ownPostgres, ownRedis } from "../../testing/servers.ts";

vi.setConfig({ testTimeout: 150_000 });

const CHAIN = flowText("f", [
  { id: "a", target: "work", next: "b" },
  { id: "b", target: "work" },
]);
const filesOf = (work, more = {}) => ({ "agents/work.ts": work.agent(), "flows/f.yaml": CHAIN, ...more });
const patiently = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });
const byPid = (processes, { pid }) => processes.find((process) => process.pid === pid);

/** Starts runs until it is stopped, and gives those that were accepted. */
function keepStarting(server) {
  const accepted = [];
  let isStopped = false;
  const starting = (async () => {
    for (let input = 0; !isStopped; input++) {
      const { status, body } = await server.api("POST", "/flows/f/runs", { input });
      if (status === 202) accepted.push({ ...body, input });
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  })();
  return {
    more(count) {
      const enough = accepted.length + count;
      return patiently(() => expect(accepted.length).toBeGreaterThanOrEqual(enough));
    },
    async finish() {
      isStopped = true;
      await starting;
      for (const run of accepted)
        await patiently(async () =>
          expect(await server.report(run)).toMatchObject({ status: "succeeded", output: run.input }),
        );
      return accepted;
    },
  };
}

const slowDesk = () => desk((call) => setTimeout(() => call.reply(call.payload), 100));

describe.each(["PostgreSQL", "Redis"])("with the queue on %s", (backend) => {
  const redisUrl = backend === "Redis" ? process.env.SIGNALBOX_TEST_REDIS_URL : "";

  test(`a killed worker's call goes to another, with the same id${redisUrl ? " (short)" : ""}`, async () => {
    const work = await desk((call) => work.calls.length !== 2 && call.reply("done"));
    const { server, worker } = cluster(filesOf(work), { redisUrl });
    const [one, ...workers] = await Promise.all([server(), worker(), worker()]);
    const run = await one.start("f");
    const lost = await work.nth(2);
    await byPid(workers, lost).kill();
    expect(await one.reaches(run, "succeeded")).toMatchObject({ steps: { b: { attempts: 1 } } });
    expect(work.calls.map(({ id }) => id)).toEqual([work.calls[0].id, lost.id, lost.id]);
  });

  test("a frozen worker's call is taken over, and it changes nothing when it wakes", async () => {
    const work = await desk((call) => work.calls.length > 1 && call.reply("in time"));
    const { server, worker } = cluster(filesOf(work), { redisUrl });
    const [one, ...workers] = await Promise.all([server(), worker(), worker()]);
    const run = await one.start("f");
    const stuck = await work.nth(1);
    const frozen = byPid(workers, stuck);
    frozen.child.kill("SIGSTOP");
    stuck.reply("too late");
    await patiently(async () => expect((await one.report(run)).status).toBe("succeeded"));
    const trace = async () => (await one.api("GET", `/traces/${run.trace_id}`)).body;
    const before = await trace();
    await workers.find((other) => other !== frozen).kill("SIGTERM");
    frozen.child.kill("SIGCONT");
    // It has done all that it had left to do by the time that it takes new calls.
    await patiently(async () => {
      await one.start("f", {}, true);
      expect(work.calls.at(-1).pid).toBe(frozen.pid);
    });
    expect(await trace()).toEqual(before);
    expect(JSON.stringify(before)).not.toContain("too late");
    expect(work.calls.filter(({ id }) => id === stuck.id)).toHaveLength(2);
  });

  test("workers are replaced one at a time under load, and no call is made twice", async () => {
    const work = await slowDesk();
    const { server, worker } = cluster(filesOf(work), { redisUrl });
    const [one, ...old] = await Promise.all([server(), worker(), worker()]);
    const load = keepStarting(one);
    for (const leaving of old) {
      await load.more(15);
      expect((await leaving.kill("SIGTERM")).status).toBe(0);
      await worker();
    }
    await load.more(15);
    const accepted = await load.finish();
    expect(work.calls).toHaveLength(2 * accepted.length);
    expect(work.calls.filter(({ pid }) => pid === one.pid)).toEqual([]);
  });

  test("a crash of PostgreSQL under load loses no accepted run", async () => {
    const [postgres, work] = [await ownPostgres(), await slowDesk()];
    const { server, worker } = cluster(filesOf(work), { databaseUrl: postgres.url, redisUrl });
    const [one] = await Promise.all([server(), worker(), worker()]);
    const load = keepStarting(one);
    await load.more(20);
    await postgres.kill();
    await eventually(async () => expect((await fetch(`${one.local}/healthz`)).status).toBe(503));
    await postgres.start();
    await load.more(20);
    await load.finish();
    await eventually(async () => expect((await one.api("GET", "/health")).body.members).toHaveLength(3));
    expect(work.calls.filter(({ pid }) => pid === one.pid)).toEqual([]);
  });
});

test("a Redis that is emptied, and then restarts, loses no accepted run", async () => {
  const [redis, work] = [await ownRedis(), await slowDesk()];
  const { server, worker } = cluster(filesOf(work), { redisUrl: redis.url });
  const [one] = await Promise.all([server(), worker(["--max-concurrency", "2"])]);
  const load = keepStarting(one);
  await load.more(20);
  await redis.empty();
  await load.more(10);
  await redis.kill();
  await load.more(10);
  await redis.start();
  const accepted = await load.finish();
  expect(work.calls).toHaveLength(2 * accepted.length);
});

test("a killed server's runs go on in another, and its slots are freed (short)", async () => {
  const work = await desk((call) => work.calls.length !== 2 && call.reply("done"));
  const { server, worker } = cluster(filesOf(work, { "agents/work.ts": work.agent("concurrency: 1,") }));
  const [one, two] = await Promise.all([server(), server(), worker()]);
  const run = await one.start("f");
  const lost = await work.nth(2);
  await one.kill();
  await two.reaches(run, "succeeded");
  expect(work.calls.map(({ id }) => id)).toEqual([work.calls[0].id, lost.id, lost.id]);
  await eventually(() => expect(lost.isOpen).toBe(false));
});

test("a frozen server is taken over, and changes nothing when it wakes", async () => {
  const work = await desk(() => {});
  const { server } = cluster(filesOf(work));
  const [one, two] = await Promise.all([server(), server()]);
  const run = await one.start("f");
  const stuck = await work.nth(1);
  one.child.kill("SIGSTOP");
  stuck.reply("too late");
  await patiently(() => expect(work.calls).toHaveLength(2));
  one.child.kill("SIGCONT");
  await eventually(() => expect(one.output.stderr).toContain("lets it go"));
  work.calls[1].reply("in time");
  (await work.nth(3)).reply("the end");
  await one.reaches(run, "succeeded");
  expect(work.calls.slice(1)).toMatchObject([{ pid: two.pid }, { pid: two.pid, payload: "in time" }]);
});

test("when its worker dies, a call that waits for approval keeps its question and its finished tool calls", async () => {
  const work = await desk();
  const { server, worker } = cluster({
    "agents/work.ts": work.agent(),
    "agents/clerk.ts": `export default { handle: async (_, { callTool, span }) => [
      await callTool("agent:work", { n: 1 }),
      await span("refunding", (inner) => inner.callTool("refund", { n: 2 })),
    ] };`,
    "tools/refund.ts":
      'export default { description: "Pays.", parameters: { type: "object" }, approval: true, run: ({ n }) => n };',
    "flows/f.yaml": flowText("f", [{ id: "a", target: "clerk" }]),
  });
  const [one, first] = await Promise.all([server(), worker()]);
  const run = await one.start("f");
  await one.reaches(run, "waiting");
  const questions = async () => (await one.api("GET", "/approvals")).body.items;
  const [asked] = await questions();
  await first.kill();
  await worker();
  await eventually(async () =>
    expect((await one.api("GET", "/health")).body.members).toMatchObject([{}, { role: "worker", in_flight: 1 }]),
  );
  expect(await questions()).toEqual([asked]);
  await one.api("POST", `/approvals/${asked.id}`, { approve: true });
  expect((await one.reaches(run, "succeeded")).output).toEqual([{ n: 1 }, 2]);
  expect(work.calls).toHaveLength(1);
});

test("a server and a worker stop when they are told, though PostgreSQL is down", async () => {
  const [postgres, work] = [await ownPostgres(), await desk(() => {})];
  const { server, worker } = cluster(filesOf(work), { databaseUrl: postgres.url });
  const [one, only] = await Promise.all([server(), worker()]);
  await one.start("f");
  await work.nth(1);
  await postgres.kill();
  const ended = await Promise.all([one.kill("SIGTERM"), only.kill("SIGTERM")]);
  expect(ended.map(({ status }) => status)).toEqual([0, 0]);
});

test("when the last worker has gone, the server finishes its calls", async () => {
  const work = await desk((call) => work.calls.length > 1 && call.reply("done"));
  const { server, worker } = cluster(filesOf(work));
  const [one, only] = await Promise.all([server(), worker()]);
  await eventually(async () => expect((await one.api("GET", "/health")).body.members).toHaveLength(2));
  const run = await one.start("f");
  await work.nth(1);
  await only.kill();
  await one.reaches(run, "succeeded");
  expect(work.calls.map(({ pid }) => pid)).toEqual([only.pid, one.pid, one.pid]);
});

test("a database or a queue that cannot be reached gets one sentence, without the password (short)", async () => {
  const { folder, env } = cluster({});
  const closed = `127.0.0.1:${await freePort()}`;
  const refusal = async (more) => {
    const { status, stderr } = await signalbox(["worker", "--project", folder], { env: { ...env, ...more } });
    expect(status).not.toBe(0);
    return stderr.trim().split("\n").at(-1);
  };
  expect(
    await Promise.all([
      refusal({ SIGNALBOX_DATABASE_URL: "" }),
      refusal({ SIGNALBOX_DATABASE_URL: `postgres://me:hunter2@${closed}/db` }),
      refusal({ SIGNALBOX_REDIS_URL: `redis://:hunter2@${closed}` }),
    ]),
  ).toEqual([
    "A worker needs a cluster. Set SIGNALBOX_DATABASE_URL to its PostgreSQL database.",
    `The database of SIGNALBOX_DATABASE_URL cannot be opened: connect ECONNREFUSED ${closed}.`,
    `The queue at SIGNALBOX_REDIS_URL cannot be opened: connect ECONNREFUSED ${closed}.`,
  ]);
});
