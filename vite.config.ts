import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { writeNotices } from "./scripts/notices.mjs";

// In development the page comes from Vite and everything else from `signalbox serve`.
const server = process.env.SIGNALBOX_DEV_SERVER ?? "http://127.0.0.1:4400";

// Large libraries get files of their own, which only the pages that use them fetch, and which outlast a release in the cache.
const LIBRARIES = {
  react: "react|react-dom|scheduler|zustand|use-sync-external-store",
  zod: "zod",
  yaml: "yaml",
  codemirror: "@codemirror|@lezer",
  "react-flow": "@xyflow",
  templates: "liquidjs|re2js",
};
const groups = Object.entries(LIBRARIES).map(([name, packages]) => ({
  name,
  test: new RegExp(`node_modules[\\\\/](${packages})[\\\\/].*\\.[cm]?js$`),
}));

export default defineConfig({
  root: "web",
  plugins: [react(), tailwindcss(), writeNotices(["web/node_modules/tailwindcss"])],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      output: { codeSplitting: { groups } },
      // Libraries carry directives for React's compiler, which this build does not run.
      checks: { moduleLevelDirective: false },
    },
  },
  server: {
    host: "127.0.0.1",
    proxy: {
      "/trpc": { target: server, ws: true },
      "^/(api|v1|mcp|a2a)\\b": { target: server },
      "^/.*[?&]token=": { target: server },
    },
  },
});
