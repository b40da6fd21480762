import { expect, onTestFinished, test, vi } from "vitest";
import { idTime } from "../ids.ts";
import { pruneRuns } from "../store/retention.ts";
import { flowText } from "../testing/folder.ts";
import { testRuntime } from "../testing/runtime.ts";

const HOUR = 3_600_000;

/** Ids and texts go by the system's time. */
function movableDate() {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  return () => vi.setSystemTime(idTime() + HOUR);
}

test("a flow's text goes with its last run, unless it is published or a run still needs it", async () => {
  const passHour = movableDate();
  const { run, runtime } = await testRuntime({
    "flows/f.yaml": flowText("f", [{ id: "a", payload: "passing" }]),
    "flows/asks.yaml": flowText("asks", [
      { id: "ask", target: "human", with: { prompt: "Well?" }, next: "later" },
      { id: "later", target: "flow", with: { name: "callee" } },
    ]),
    "flows/callee.yaml": flowText("callee", [{ id: "a", payload: "not yet called" }]),
  });
  const { database, revisions } = runtime.store;
  const prune = async () => {
    passHour();
    await pruneRuns(database, Number.MAX_SAFE_INTEGER);
    await revisions.prune(Date.now());
    return (await database.query.selectFrom("revisions").select("text").execute()).map(({ text }) => text).join();
  };
  await database.write([revisions.put("published", "published"), revisions.put("published", "published", Date.now())]);
  expect((await run("asks")).status).toBe("waiting");
  passHour();
  await run("f");

  const kept = await prune();
  expect(kept).toContain("published");
  expect(kept).toContain("not yet called");
  expect(kept).not.toContain("passing");

  // The process remembers having stored this text, which has gone since.
  const { run_id } = await run("f");
  expect(await revisions.text((await runtime.report(run_id)).revision)).toContain("passing");
});

test("a conversation forgets only what was said before a time", async () => {
  const passHour = movableDate();
  const { database, conversations } = (await testRuntime({})).runtime.store;
  passHour();
  const turns = (content, length) => Array.from({ length }, () => ({ role: "user", content }));
  await database.write(conversations.append("k", turns("old", 1500)));
  passHour();
  await database.write(conversations.append("k", turns("new", 1)));
  await conversations.prune(Date.now() - HOUR / 2);
  expect(await conversations.recent("k", 10)).toEqual(turns("new", 1));
});
