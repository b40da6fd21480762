import { defaultExclude, defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{shared,server,web,sdk/typescript}/src/**/*.test.{ts,tsx}", "e2e/**/*.test.ts"],
    exclude: [...defaultExclude, "**/*.cluster.test.ts"],
    // The default leaves a core free, which on two cores means one worker, and many tests only wait for a child process.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
