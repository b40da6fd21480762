import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { flowText, tempFolder } from "../testing/folder.ts";
import { eventually, launch, outside, serve } from "../testing/process.ts";

const call = (id, url, rest = {}) => ({ id, target: "http", with: { url: `${url}/${id}` }, ...rest });
const keyOf = ({ headers }) => headers["idempotency-key"];

/** Three calls in a row, of which the second goes unanswered the first time. */
async function stuckInTheMiddle() {
  const server = await outside(({ json, url, count }) => count !== 2 && json(url));
  const folder = tempFolder({
    "flows/f.yaml": flowText("f", [
      call("one", server.url, { next: "two" }),
      call("two", server.url, { next: "three" }),
      call("three", server.url),
    ]),
  });
  return {
    folder,
    server,
    stuck: () => eventually(() => expect(server.requests).toHaveLength(2)),
    urls: () => server.requests.map(({ url }) => url),
  };
}

test("after kill -9, no finished step is repeated and the call in flight keeps its id", async () => {
  const { folder, server, stuck, urls } = await stuckInTheMiddle();
  const first = await serve(folder);
  const run = await first.start("f");
  await stuck();
  await first.kill();
  expect(await (await serve(folder)).finished(run)).toMatchObject({
    status: "succeeded",
    output: "/three",
    steps: { two: { runs: 1, attempts: 1 } },
  });
  expect(urls()).toEqual(["/one", "/two", "/two", "/three"]);
  expect(keyOf(server.requests[2])).toBe(keyOf(server.requests[1]));
});

test("runs survive being killed again and again, at any moment", async () => {
  const server = await outside(({ json }) => setTimeout(() => json(1), 10));
  const steps = [
    { id: "fork", parallel: ["each", "sub"] },
    call("each", server.url, { for_each: [1, 2, 3], next: "join" }),
    { id: "sub", target: "flow", with: { name: "inner" }, next: "join" },
    {
      id: "join",
      join: { timeout: "1h" },
      branch: [{ when: { field: "pass", lt: 10 }, next: "fork" }, { else: "$end" }],
    },
  ];
  const folder = tempFolder({
    "flows/f.yaml": flowText("f", steps, { output: "{{ history.join }}" }),
    "flows/inner.yaml": flowText("inner", [call("a", server.url, { next: "b" }), call("b", server.url)]),
  });
  let signalbox = await serve(folder);
  const runs = await Promise.all([1, 2, 3, 4].map(() => signalbox.start("f")));
  const answeredBeforeKill = [];
  for (const calls of [5, 40, 75, 110, 150]) {
    while (server.requests.length < calls) await sleep(1);
    await signalbox.kill();
    const database = new Sqlite(join(folder, ".signalbox/signalbox.db"));
    expect(database.pragma("integrity_check", { simple: true })).toBe("ok");
    const events = database
      .prepare("select events from journal")
      .pluck()
      .all()
      .flatMap((row) => JSON.parse(row));
    database.close();
    answeredBeforeKill.push({
      from: server.requests.length,
      spans: new Set(events.filter(({ type }) => type === "replied").map(({ span }) => span)),
    });
    signalbox = await serve(folder);
  }
  for (const run of runs)
    expect((await signalbox.finished(run)).output).toEqual(Array(10).fill({ each: [1, 1, 1], sub: 1 }));
  expect(new Set(server.requests.map(keyOf)).size).toBe(4 * 10 * 5);
  for (const { from, spans } of answeredBeforeKill)
    expect(server.requests.slice(from).filter((request) => spans.has(keyOf(request).slice(16)))).toEqual([]);
});

test("SIGTERM lets the call in flight answer, starts no other, and leaves the rest for the next start", async () => {
  const { folder, server, stuck, urls } = await stuckInTheMiddle();
  const first = await serve(folder);
  const waiting = first.api("POST", "/flows/f/runs", { wait: true });
  await stuck();
  const ended = first.kill("SIGTERM");
  await eventually(async () => expect((await fetch(`${first.local}/healthz`)).status).toBe(503));
  expect((await first.api("POST", "/flows/f/runs")).body.error.code).toBe("stopping");
  server.requests[1].response.end();
  expect((await ended).status).toBe(0);
  expect(urls()).toEqual(["/one", "/two"]);
  const { status, body: run } = await waiting;
  expect(status).toBe(202);
  expect((await (await serve(folder)).finished(run)).status).toBe("succeeded");
  expect(urls()).toEqual(["/one", "/two", "/three"]);
});

test("a server leaves the run of a living process alone, even a stopped one, and takes it over once that has gone", async () => {
  const { folder, stuck, urls } = await stuckInTheMiddle();
  const servers = [await serve(folder), await serve(folder)];
  const command = launch(["run", "flows/f.yaml", "--project", folder]);
  await stuck();
  command.child.kill("SIGSTOP");
  await sleep(1200);
  const [run] = (await servers[0].api("GET", "/runs")).body.items;
  expect((await servers[0].report(run)).steps).toMatchObject({
    one: { status: "succeeded" },
    two: { status: "running" },
  });
  expect(urls()).toEqual(["/one", "/two"]);
  await command.kill();
  expect((await servers[1].finished(run)).status).toBe("succeeded");
  expect(urls()).toEqual(["/one", "/two", "/two", "/three"]);
});

test("a server cancels the run of another process", async () => {
  const { folder, stuck } = await stuckInTheMiddle();
  const signalbox = await serve(folder);
  const command = launch(["run", "flows/f.yaml", "--project", folder, "--json"]);
  await stuck();
  const [run] = (await signalbox.api("GET", "/runs")).body.items;
  await signalbox.api("POST", `/runs/${run.run_id}/cancel`);
  const { status, stdout } = await command.ended;
  expect([status, JSON.parse(stdout).status]).toEqual([1, "cancelled"]);
});

test("`run` advances only its own run", async () => {
  const { folder, stuck, urls } = await stuckInTheMiddle();
  const first = launch(["run", "flows/f.yaml", "--project", folder]);
  await stuck();
  await first.kill();
  expect((await launch(["run", "flows/f.yaml", "--project", folder]).ended).status).toBe(0);
  expect(urls()).toEqual(["/one", "/two", "/one", "/two", "/three"]);
});
