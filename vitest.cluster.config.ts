import { defineConfig } from "vitest/config";

const isShort = process.env.SIGNALBOX_TEST_SHORT === "1";

const ALWAYS = [
  "server/src/**/*.cluster.test.ts",
  "e2e/*.cluster.test.ts",
  "server/src/store/store.test.ts",
  "server/src/backup/*.test.ts",
];

/** Tests of `npm test` that open their runtime in their own process, and so follow it to PostgreSQL. */
const IN_PROCESS = [
  "e2e/conformance.test.ts",
  "server/src/api/{callers,scopes}.test.ts",
  "server/src/api/{rest/files,rest/openapi,webhooks/webhooks}.test.ts",
  "server/src/gateway/{delivery,reply-cache,similar/similar}.test.ts",
  // Not the quota test: a cluster counts a rate by PostgreSQL's clock, which a test cannot move.
  "server/src/knowledge/{knowledge,sources}.test.ts",
  "server/src/{store,triggers}/*.test.ts",
  "server/src/runtime/{expiry,inbox,mishaps,reading,runtime,sleepers}.test.ts",
  "server/src/runtime/publishing/*.test.ts",
];

export default defineConfig({
  test: {
    include: isShort ? ALWAYS : [...ALWAYS, ...IN_PROCESS],
    testNamePattern: isShort ? /\(short\)/ : undefined,
    globalSetup: "server/src/testing/shared-servers.ts",
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
