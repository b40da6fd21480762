import { cpSync, readFileSync } from "node:fs";
import { build, context } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const options = {
  entryPoints: {
    signalbox: "server/src/cli/main.ts",
    "sandbox-worker": "server/src/kinds/code/worker.ts",
    "knowledge-worker": "server/src/knowledge/threads/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  // Each command loads only the chunks that it needs.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // Less text is quicker to load, and names stay for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  sourcemap: "linked",
  logLevel: "warning",
  external: Object.keys(dependencies),
  // Bundled CommonJS packages expect these.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = import.meta.filename;',
  },
};

// The PDF reader loads the standard encodings of Chinese, Japanese and Korean from here.
cpSync("server/node_modules/pdfjs-dist/cmaps", "dist/cmaps", { recursive: true });

if (process.argv.includes("--watch")) await (await context(options)).watch();
else await build(options);
