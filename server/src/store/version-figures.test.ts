import { expect, test } from "vitest";
import { testRuntime } from "../testing/runtime.ts";
import { figuresOf } from "./version-figures.ts";

test("times are of the runs that succeeded, cost is of all, and an unknown price is not free", async () => {
  const { store } = (await testRuntime({})).runtime;
  const now = Date.now();
  let count = 0;
  function ran(version, status, ms, usd) {
    const run = `run${count++}`;
    const error = status === "failed" ? { code: "timeout", message: "", step: "ask" } : undefined;
    return [
      store.runs.started(run, { run, flow: "f", revision: "r", version, at: now, payload: {} }, "me"),
      store.runs.used(run, { input_tokens: 30, output_tokens: 10, usd }),
      store.runs.finished({ run, status, error, at: now + ms, payload: null }),
    ];
  }
  await store.database.write([
    ...[100_000, 200_000, 900_000].flatMap((ms) => ran(1, "succeeded", ms, 0.1)),
    ...ran(1, "failed", 0, 0.5),
    ...ran(1, "cancelled", 0, 100),
    ...ran(2, "succeeded", 0, 1),
    ...ran(2, "succeeded", 0, null),
    ...ran(undefined, "failed", 0, 1),
  ]);
  expect(await figuresOf(store.database, "f", 1)).toMatchObject({
    runs: 4,
    failed: 1,
    errors: [{ code: "timeout", step: "ask", runs: 1 }],
    p50_ms: 200_000,
    p95_ms: 900_000,
    per_run: { tokens: 40, usd: 0.2 },
  });
  expect((await figuresOf(store.database, "f", 2)).per_run).toMatchObject({ tokens: 40, usd: null });
});
