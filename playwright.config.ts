import { defineConfig } from "@playwright/test";
import { browserOnPath } from "./scripts/browser.mjs";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  // It needs Python, so it runs under `npm run test:python`.
  testIgnore: process.env.SIGNALBOX_TEST_PYTHON ? [] : "gateway.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: browserOnPath(),
      // With no locale, Chromium on Linux cannot save a download in a clone whose path is not ASCII.
      env: { ...process.env, LC_ALL: "C.UTF-8" },
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
      ],
    },
  },
});
