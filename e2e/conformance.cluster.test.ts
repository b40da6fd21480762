import { expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../server/src/clock.ts";
import { cluster } from "../server/src/testing/cluster.ts";
import { testRuntime } from "../server/src/testing/runtime.ts";
import { cases, check, copyProject } from "./conformance/check.ts";

const FEW =
  /^(basic-customer-service|each-nested|failure-retry-fallback|flow-recursion|loop-history|state-set-and-read)\./;
const runnable = cases.filter(({ expected }) => !expected.refused && !expected.warns);
const redisUrl = process.env.SIGNALBOX_TEST_REDIS_URL;

test.each([
  ["every case, with the queue in PostgreSQL", "", runnable],
  ["every case, with the queue in Redis", redisUrl, runnable],
  ["a few cases (short)", redisUrl, runnable.filter(({ name }) => FEW.test(name))],
])("a worker makes the calls of %s", { timeout: 300_000 }, async (_, redisUrl, chosen) => {
  const { folder, worker } = cluster({ "signalbox.yaml": "cluster: { stand_in: false }" }, { redisUrl });
  copyProject(folder);
  vi.stubEnv("SIGNALBOX_REDIS_URL", redisUrl);
  onTestFinished(() => void vi.unstubAllEnvs());
  const clock = { ...systemClock, drive: () => () => {} };
  const [opened] = await Promise.all([testRuntime(folder, { clock, sleeps: true }), worker()]);

  const failures = [];
  // The clock is real here, and on a busy machine no upper bound on a time holds.
  for (const { name, number, expected } of chosen)
    await check(opened, { name, expected: { ...expected, under_ms: undefined } }).catch(({ message }) =>
      failures.push(`${name}, case ${number}: ${message}`),
    );
  expect(chosen.length).toBeGreaterThan(5);
  expect(failures).toEqual([]);
});
