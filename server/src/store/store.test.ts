import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { newRunId, newTraceId } from "../ids.ts";
import { tempFolder } from "../testing/folder.ts";
import { databaseUrlOf } from "../testing/postgres.ts";
import { signalbox } from "../testing/process.ts";
import { TraceLog } from "./journal.ts";
import { takeFromWindow } from "./key-windows.ts";
import { PostgresDatabase } from "./postgres/database.ts";
import { pruneRuns } from "./retention.ts";
import { SqliteDatabase } from "./sqlite.ts";
import { createStore } from "./store.ts";

// One suite for both databases: SQLite under `npm test`, and PostgreSQL under `npm run test:cluster`.
async function open(folder = tempFolder()) {
  const url = databaseUrlOf(folder);
  const database = await (url
    ? PostgresDatabase.open(url)
    : SqliteDatabase.open(join(folder, "signalbox.db"), { sync: "normal" }));
  onTestFinished(() => database.close());
  return createStore(database, () => {});
}

/** Two processes' views of one database. */
function openTwo() {
  const folder = tempFolder();
  return Promise.all([open(folder), open(folder)]);
}

async function startRun(store, { owner = "one", key = undefined, payload = {}, at = Date.now(), flow = "f" } = {}) {
  const [run, trace] = [newRunId(), newTraceId()];
  const log = new TraceLog(store.journal, trace, 0, () => {});
  const started = { type: "run_started", run, flow, revision: "r", at, payload };
  log.append(started);
  log.include(store.runs.started(trace, started, owner, key));
  return { run, trace, log, failure: await log.outcome() };
}

const finishRun = (store, { run }, at, payload = {}) =>
  store.database.write([store.runs.finished({ run, status: "succeeded", at, payload })]);

async function eventsOf(store, trace, seq?) {
  const all = [];
  for await (const { events } of store.journal.read(trace, seq)) all.push(...events);
  return all;
}

/** Text that does not compress, since PostgreSQL would squeeze any other into an index. */
const noise = (length) =>
  String.fromCharCode(...new Uint16Array(randomBytes(length * 2).buffer).map((unit) => 0x4e00 + (unit % 0x5000)));

describe("the journal (short)", () => {
  test("reads back from any event, across rows, batches and pages", async () => {
    const store = await open();
    const log = new TraceLog(store.journal, "t", 0, () => {});
    const events = Array.from({ length: 1450 }, (_, number) => ({ type: "logged", number, text: "x".repeat(300) }));
    for (const event of events) {
      log.append(event);
      if (event.number >= 1200) log.seal();
    }
    await log.committed();
    for (const seq of [0, 1, 500, 777, 1449, 1450, 2 ** 31, 1e30])
      expect(await eventsOf(store, "t", seq)).toEqual(events.slice(seq));
  });

  test("of two writers of one trace, one loses all of its commit, and other traces lose nothing", async () => {
    const stores = await openTwo();
    const { trace } = await startRun(stores[0]);
    const writers = stores.map((store, number) => {
      const lost = vi.fn();
      const [log, bystander] = [trace, `other ${number}`].map((id) => new TraceLog(store.journal, id, 1, lost));
      for (const each of [log, bystander]) each.append({ type: "logged", number });
      log.include(...store.stateValues.set(`by ${number}`, true));
      return { lost, outcomes: Promise.all([log.outcome(), bystander.outcome()]) };
    });
    const outcomes = await Promise.all(writers.map(({ outcomes }) => outcomes));
    const winner = outcomes.findIndex(([failure]) => !failure);
    expect(outcomes[winner]).toEqual([undefined, undefined]);
    expect(outcomes[1 - winner]).toEqual([expect.objectContaining({ reason: "conflict" }), undefined]);
    expect([writers[winner], writers[1 - winner]].map(({ lost }) => lost.mock.calls.length)).toEqual([0, 1]);
    expect(await eventsOf(stores[0], trace, 1)).toEqual([{ type: "logged", number: winner }]);
    expect(await stores[0].stateValues.get(`by ${winner}`)).toBe(true);
    expect(await stores[0].stateValues.get(`by ${1 - winner}`)).toBe(null);
  });

  test("an idempotency key starts one run", async () => {
    const stores = await openTwo();
    const starts = await Promise.all(stores.map((store) => startRun(store, { key: "k" })));
    expect(starts.map(({ failure }) => failure?.reason).sort()).toEqual(["conflict", undefined]);
    expect(await stores[0].runs.withKey("f", "k")).toBe(starts.find(({ failure }) => !failure).run);
  });

  test("the version changes with another process's write", async () => {
    const [one, other] = await openTwo();
    const before = await one.database.version();
    await startRun(other);
    expect(await one.database.version()).not.toBe(before);
  });
});

describe("values (short)", () => {
  test("any text comes back as it went in, and keys that differ stay apart", async () => {
    const store = await open();
    const texts = ["a\0b", "a\0c", "a", "A", "a ", "a\uffff0b", "a\uffff1", "é", "e\u0301", "😀", "'; \\x00 $1 ? %"];
    for (const text of texts)
      await store.database.write([
        ...store.stateValues.set(text, `${text}\ud800`),
        store.revisions.put(text, text),
        ...store.conversations.append(text, [{ role: "user", content: `\udc00${text}` }]),
      ]);
    for (const text of texts) {
      expect(await store.stateValues.get(text)).toBe(`${text}\ud800`);
      expect(await store.revisions.text(text)).toBe(text);
      expect(await store.conversations.recent(text, 5)).toEqual([{ role: "user", content: `\udc00${text}` }]);
    }
    for (const payload of ["\0 \ud83d \uffff0", "\0 \ud83d \uffff0".repeat(5000)]) {
      const { trace, failure } = await startRun(store, { payload });
      expect(failure).toBeUndefined();
      expect((await store.payloads.hydrate((await eventsOf(store, trace))[0])).payload).toBe(payload);
    }
  });

  test("a key with half of a surrogate pair finds its value", async () => {
    const store = await open();
    await store.database.write(store.stateValues.set("cut \ud83d", 1));
    expect(await store.stateValues.get("cut \ud83d")).toBe(1);
  });

  test("bytes come back as they went in", async () => {
    const store = await open();
    for (const bytes of [new Uint8Array(), Uint8Array.from({ length: 300 }, (_, byte) => byte).subarray(3)])
      expect([...(await store.payloads.bytes(await store.payloads.upload(bytes)))]).toEqual([...bytes]);
  });

  test("text sorts by its bytes", async () => {
    const { agentKeys } = await open();
    const names = ["B", "Z", "_a", "a", "a-b", "a0", "ab", "é", "中", "😀"];
    for (const name of names.toReversed()) await agentKeys.add({ name, hash: name, createdAt: 1 });
    expect((await agentKeys.all()).map(({ name }) => name)).toEqual(names);
  });

  test("the longest keys fit", async () => {
    const store = await open();
    const [stateKey, conversation, flow, key] = [500, 20_000, 100, 255].map(noise);
    const file = { $file: await store.payloads.upload(Buffer.from("kept")) };
    await store.database.write([
      ...store.stateValues.set(stateKey, file),
      ...store.conversations.append(conversation, [{ role: "user", content: 1 }]),
      ...store.conversations.append(`${conversation}.`, [{ role: "user", content: 2 }]),
    ]);
    const { run } = await startRun(store, { flow, key });
    expect(await store.stateValues.get(stateKey)).toEqual(file);
    expect(await store.conversations.recent(conversation, 5)).toEqual([{ role: "user", content: 1 }]);
    expect(await store.runs.withKey(flow, key)).toBe(run);
  });

  test("times may be a century away, and those of a timer or a queue's turn may be fractions", async () => {
    const store = await open();
    const [now, century] = [Date.now(), 100 * 365 * 86_400_000];
    await store.database.write(store.cachedReplies.put("k", 1, now, century));
    expect(await store.cachedReplies.storedAfter("k", now - century)).toEqual({ payload: 1 });
    expect(await takeFromWindow(store.database, "k", 2 ** 40, now, century)).toEqual({
      endsAt: now + century,
      before: 0,
    });
    for (const time of [now + century, now + 0.5]) {
      const consignment = { id: String(time), routed: { to: "a", envelope: { id: "m" } }, payload: time };
      const { trace } = await startRun(store);
      await store.database.write([store.owners.asleep(trace, "one", time), ...store.backlog.added(consignment, time)]);
    }
    expect((await store.backlog.next("a", 5)).map(({ payload }) => payload)).toEqual([now + 0.5, now + century]);
    expect(await store.owners.due(now + 1, 10)).toHaveLength(1);
    expect(await store.owners.due(now + century, 10)).toHaveLength(2);
    const { run } = await startRun(store, { at: 2 ** 42 + 1 });
    await finishRun(store, { run }, 2 ** 42 + 2 ** 33);
    expect(await store.runs.get(run)).toMatchObject({ duration_ms: 2 ** 33 - 1 });
  });
});

describe("runs (short)", () => {
  test("a search finds words in any case and script, takes no character for a wildcard, and pages", async () => {
    const store = await open();
    const runs = [];
    for (const payload of ["École 100%", "退款申请 a_b", "ecole 1000 axb", "nul\0here"])
      runs.push(await startRun(store, { payload }));
    await finishRun(store, runs[2], Date.now(), { answer: "Refunded" });
    const found = async (filter) =>
      (await store.runs.list(filter)).items.map(({ run_id }) => runs.findIndex(({ run }) => run === run_id));
    const expected = { éCOLE: [0], "100%": [0], a_b: [1], 退款: [1], "refunded ECOLE": [2], "l\0h": [3], "'": [] };
    for (const [text, numbers] of Object.entries({ ...expected, [runs[1].trace]: [1], [runs[3].run.slice(-9)]: [3] }))
      expect(await found({ text }), text).toEqual(numbers);
    expect(await found({ status: "running", limit: 2 })).toEqual([3, 1]);
    expect(await found({ cursor: (await store.runs.list({ limit: 3 })).next_cursor })).toEqual([0]);
    expect(await found({ flow: "no\0such" })).toEqual([]);
  });

  test("pruning takes old runs, and the payloads that nothing else holds", async () => {
    const store = await open();
    const [shared, own] = ["shared", "own"].map((word) => word.repeat(5000));
    const [old, older, unfinished] = [
      await startRun(store, { at: 1, payload: shared }),
      await startRun(store, { at: 2, payload: own }),
      await startRun(store, { at: 3, payload: shared }),
    ];
    const [sharedHash, ownHash] = await Promise.all(
      [old, older].map(async ({ trace }) => (await eventsOf(store, trace))[0].ref.hash),
    );
    for (const run of [old, older]) await finishRun(store, run, 10);
    const upload = await store.payloads.upload(Buffer.from("fresh"));
    await store.database.write(store.cachedReplies.put("expired", 1, 0, 5));

    expect(await pruneRuns(store.database, 10)).toBe(0);
    expect(await pruneRuns(store.database, 11)).toBe(2);
    await store.cachedReplies.prune(6);
    await store.payloads.prune(Date.now());
    expect((await store.runs.list({})).items.map(({ run_id }) => run_id)).toEqual([unfinished.run]);
    expect(await eventsOf(store, old.trace)).toEqual([]);
    expect(await store.cachedReplies.storedAfter("expired", -1)).toBeUndefined();
    expect(await store.payloads.bytes(ownHash)).toBeUndefined();
    expect(await store.payloads.json(sharedHash)).toBe(shared);
    expect(await store.payloads.bytes(upload)).toBeDefined();
    await store.payloads.prune(Date.now() + 25 * 3_600_000);
    expect(await store.payloads.bytes(upload)).toBeUndefined();
  });

  test("of two takers, one gets a dead process's runs, a sleeping run, and an answer", async () => {
    const stores = await openTwo();
    const [store] = stores;
    const both = (act) => Promise.all(stores.map((each, number) => act(each, `taker ${number}`)));
    const orphans = await Promise.all(Array.from({ length: 20 }, () => startRun(store, { owner: "gone" })));
    const sleeper = await startRun(store, { owner: "gone" });
    await store.database.write([
      store.owners.asleep(sleeper.trace, "gone", null),
      store.approvals.opened({ id: "q", run_id: sleeper.run }, sleeper.trace, "d"),
    ]);
    expect(await store.owners.besides("me")).toEqual(["gone"]);

    const taken = await both(({ owners }, me) => owners.takeOver("gone", me));
    expect(taken.flat().sort()).toEqual(orphans.map(({ trace }) => trace).sort());
    expect((await both(({ owners }, me) => owners.claim(sleeper.trace, me))).sort()).toEqual([false, true]);
    expect((await both(({ approvals }, by) => approvals.answer("q", { by }))).sort()).toEqual([false, true]);
    const windows = await both(({ database }) => takeFromWindow(database, "key", 3, 0, 1000));
    expect(windows.map(({ before }) => before).sort()).toEqual([0, 3]);
  });
});

describe("migrations (short)", () => {
  test("processes that start together migrate once, and one that is older than the schema refuses to start", async () => {
    const folder = tempFolder();
    const env = { SIGNALBOX_DATABASE_URL: databaseUrlOf(folder) };
    const command = (...args) => signalbox([...args, "--project", folder], { env });
    const ends = await Promise.all(["a", "b", "c"].map((name) => command("keys", "create", name)));
    expect(ends).toMatchObject([{ status: 0 }, { status: 0 }, { status: 0 }]);

    const { database, agentKeys } = await open(env.SIGNALBOX_DATABASE_URL ? folder : join(folder, ".signalbox"));
    expect(await agentKeys.all()).toHaveLength(3);
    const rows = await database.query.selectFrom("migrations").select("version").orderBy("version").execute();
    expect(rows).toEqual(rows.map((_, index) => ({ version: index + 1 })));

    const later = rows.length + 1;
    await database.write([database.query.insertInto("migrations").values({ version: later }).compile()]);
    expect(await command("serve", "--port", "0")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`it has schema ${later}, from a later release`),
    });
  });
});
