import { hash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { testApi } from "../../server/src/testing/api.ts";
import { tempFolder } from "../../server/src/testing/folder.ts";
import { eventually } from "../../server/src/testing/process.ts";
import { VirtualClock } from "../../server/src/testing/virtual-clock.ts";
import { Scheduler } from "../../server/src/triggers/scheduler.ts";
import { HOOK_SECRET } from "./populate.mjs";
import { RELEASES } from "./releases.ts";

const DAY_MS = 86_400_000;

/** Today's server on a copy of the release's project, at the moment when it was recorded. */
async function open({ folder, read }) {
  const stored = read("stored");
  const copy = tempFolder({
    ".signalbox/signalbox.db": gunzipSync(readFileSync(join(folder, "signalbox.db.gz"))),
    ".env": `HOOK=${HOOK_SECRET}`,
  });
  cpSync(join(folder, "project"), copy, { recursive: true });
  const clock = new VirtualClock();
  clock.time = Date.parse(stored.recorded_at);
  // Some lists look back from the system's date.
  vi.useFakeTimers({ toFake: ["Date"], now: clock.time, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const server = await testApi(copy, { clock, isPaused: true, sleeps: true });
  const get = async (path) => (await server.owner.api("GET", path)).body;
  const post = async (path, body, headers?) => (await server.owner.api("POST", path, body, headers)).body;
  return { ...server, stored, get, post };
}

// The recorded databases are SQLite's.
const onSqlite = test.skipIf(process.env.SIGNALBOX_TEST_DATABASE_URL);

onSqlite.each(RELEASES)("what $name stored opens whole, and its runs go on", async (release) => {
  const { stored, get, post, owner, project, runtime, clock } = await open(release);
  expect(project.problems).toEqual([]);
  for (const [path, answer] of Object.entries(stored.answers)) expect(await get(path), path).toMatchObject(answer);
  for (const name of stored.payloads) {
    const bytes = await (await owner.send("GET", `/api/v1/payloads/${name}`)).arrayBuffer();
    expect(hash("sha256", new Uint8Array(bytes))).toBe(name);
  }

  const { text, file } = stored.answers[`/runs/${stored.finished}`].output;
  const again = await post("/flows/archive/runs", { input: { text, file } }, { "idempotency-key": "archive-1" });
  expect(again.run_id).toBe(stored.finished);
  expect((await post("/flows/recall/runs", { wait: true })).output).toEqual({ seen: 41 });
  expect(await runtime.gateway.keys.find(stored.agent_key)).toMatchObject({ name: "worker", agents: ["packer"] });

  const letter = stored.answers[`/dead-letters/${stored.dead_letter}`];
  await post(`/dead-letters/${stored.dead_letter}/replay`, { topic: "price.ask" });
  await eventually(async () => expect((await get(`/messages/${letter.message.id}/reply`)).payload).toBe(60));

  const [question] = (await get("/approvals")).items;
  expect(await post(`/approvals/${question.id}`, { approve: true, wait: true })).toMatchObject({
    run_id: stored.waiting,
    status: "succeeded",
    output: { approved: { round: 2 }, prices: [30, 40], currency: "EUR" },
    steps: { prices: { attempts: 2 }, stock: { attempts: 2 }, draft: { runs: 2 }, approve: { attempts: 1 } },
  });

  expect((await get(`/runs/${stored.sleeping}`)).status).toBe("running");
  clock.time = Date.parse(stored.answers[`/runs/${stored.sleeping}`].started_at) + 7 * DAY_MS - 1000;
  onTestFinished(clock.drive(() => runtime.gateway.working > 0 || !runtime.store.journal.isIdle));
  await eventually(async () => expect((await get(`/runs/${stored.sleeping}`)).output).toBe("Remember the milk"));
  expect((await get(`/runs/${stored.sleeping}`)).duration_ms / DAY_MS).toBeCloseTo(7, 3);
});

const served = RELEASES.filter(({ read }) => read("stored").caller_key);

onSqlite.each(served)(
  "what $name published is still served, with its knowledge, triggers and keys",
  async (release) => {
    const { stored, get, as, runtime, clock } = await open(release);
    const shop = as(stored.caller_key);
    const asked = await shop.api("POST", "/flows/lookup/runs", { input: { body: { query: "退货" } }, wait: true });
    expect(asked.body).toMatchObject({ version: 1, output: { edition: "published", found: "三十天内可以退货。" } });
    expect((await shop.api("POST", "/flows/recall/runs", {})).status).toBe(403);

    const headers = { "x-webhook-secret": HOOK_SECRET, "idempotency-key": "delivery-1" };
    const repeated = await as(undefined).send("POST", "/webhooks/lookup", { query: "退货" }, headers);
    expect(repeated.headers.get("signalbox-run-id")).toBe(stored.delivered);

    clock.time += DAY_MS;
    const scheduler = new Scheduler(runtime);
    await scheduler.start();
    await scheduler.stop();
    const ticks = (await get("/runs?flow=lookup")).items.filter(({ trigger }) => trigger?.type === "cron");
    expect(ticks).toMatchObject([{ version: 1, trigger: { timezone: "Asia/Shanghai" } }]);
  },
);
