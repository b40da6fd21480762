import { defineConfig } from "vitest/config";

const isShort = process.env.SIGNALBOX_TEST_SHORT === "1";

const ALWAYS = ["server/src/**/*.cluster.test.ts", "server/src/{store,backup}/**/*.test.ts", "e2e/conformance.test.ts"];

/** Tests of `npm test` that open their runtime in their own process, and so follow it to PostgreSQL. */
const IN_PROCESS = [
  "server/src/api/{callers,scopes}.test.ts",
  "server/src/api/{rest/files,rest/openapi,webhooks/webhooks}.test.ts",
  "server/src/gateway/{delivery,reply-cache,similar/similar}.test.ts",
  "server/src/knowledge/*.test.ts",
  "server/src/runtime/{inbox,mishaps,reading,runtime,sleepers}.test.ts",
  "server/src/runtime/publishing/*.test.ts",
  "server/src/triggers/*.test.ts",
];

const SHORT =
  /\(short\)|\b(basic-customer-service|each-nested|failure-retry-fallback|join-quorum|loop-history|state-set-and-read)\.yaml/;

export default defineConfig({
  test: {
    include: isShort ? ALWAYS : [...ALWAYS, ...IN_PROCESS],
    testNamePattern: isShort ? SHORT : undefined,
    globalSetup: "server/src/testing/shared-servers.ts",
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
