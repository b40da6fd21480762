import { defineConfig } from "@playwright/test";
import usual from "../../../playwright.config.ts";

export default defineConfig(usual, {
  testDir: ".",
  testMatch: "record.ts",
  outputDir: "../../../test-results",
  use: { viewport: { width: 1280, height: 720 }, colorScheme: "light", locale: "en", trace: "off" },
});
