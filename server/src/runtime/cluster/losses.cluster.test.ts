import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { cluster, desk } from "../../testing/cluster.ts";
import { flowText, tempFolder } from "../../testing/folder.ts";
import { databaseUrlOf } from "../../testing/postgres.ts";
import { faultyProxy } from "../../testing/proxy.ts";

vi.setConfig({ testTimeout: 150_000 });

const CHAIN = flowText("f", [
  { id: "a", target: "work", next: "b" },
  { id: "b", target: "work" },
]);
const patiently = (check) => vi.waitFor(check, { timeout: 90_000, interval: 100 });

async function behindProxy(answer?) {
  const [proxy, work] = [await faultyProxy(databaseUrlOf(tempFolder())), await desk(answer)];
  const files = { "agents/work.ts": work.agent(), "flows/f.yaml": CHAIN };
  const server = await cluster(files, { databaseUrl: proxy.url }).server();
  const ends = (run, report) => patiently(async () => expect(await server.report(run)).toMatchObject(report));
  return { proxy, work, server, ends };
}

test("a start whose commit is made but not answered gives one run to a caller that tries again", async () => {
  const { proxy, work, server, ends } = await behindProxy();
  proxy.loseAnswerTo("the input");
  const start = () => server.api("POST", "/flows/f/runs", { input: "the input" }, { "idempotency-key": "k" });
  await start();
  expect(proxy.hasLostAnswer()).toBe(true);
  const { body: run } = await start();
  await ends(run, { status: "succeeded", output: "the input" });
  expect((await server.api("GET", "/runs")).body.items).toHaveLength(1);
  expect(work.calls).toHaveLength(2);
});

test("a reply whose commit is made but not answered is kept, and its call is not made again", async () => {
  const { proxy, work, server, ends } = await behindProxy((call) => call.reply(`reply ${work.calls.length}`));
  proxy.loseAnswerTo("reply 1");
  await ends(await server.start("f"), { status: "succeeded", output: "reply 2" });
  expect(proxy.hasLostAnswer()).toBe(true);
  expect(work.calls.map(({ payload }) => payload)).toEqual([{}, "reply 1"]);
});

test("after a failover that closes no connection, runs go on and new ones are taken", async () => {
  const { proxy, work, server, ends } = await behindProxy((call) => work.calls.length > 1 && call.reply("done"));
  const run = await server.start("f");
  const first = await work.nth(1);
  proxy.fallSilent();
  first.reply("done");
  await ends(run, { status: "succeeded" });
  await ends(await server.start("f"), { status: "succeeded" });
});

test("a statement that PostgreSQL will always refuse fails its own run, and holds up no other", async () => {
  const { proxy, server, ends } = await behindProxy((call) => call.reply(call.payload === "bad" ? "poison" : "fine"));
  const client = new pg.Client(proxy.url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`alter table journal add check ((case when events like '%"poison"%' then seq / 0 end) is null)`);
  const [bad, good] = await Promise.all([server.start("f", "bad"), server.start("f", "good")]);
  await ends(good, { status: "succeeded", output: "fine" });
  await ends(bad, { status: "failed", error: { code: "internal_error" } });
});

test("a call that kills every worker that takes it fails after the fifth", async () => {
  const { server, worker } = cluster({
    "signalbox.yaml": "cluster: { stand_in: false }",
    "agents/killer.ts": 'export default { handle: () => process.kill(process.pid, "SIGKILL") };',
    "flows/f.yaml": flowText("f", [{ id: "a", target: "killer", retry: 3 }]),
  });
  const one = await server();
  const workers = await Promise.all(Array.from({ length: 6 }, () => worker()));
  const run = await one.start("f");
  const error = { code: "agent_error", message: expect.stringContaining("5 workers were lost") };
  await patiently(async () => expect(await one.report(run)).toMatchObject({ status: "failed", error }));
  expect(workers.filter(({ child }) => child.signalCode === null)).toHaveLength(1);
});
