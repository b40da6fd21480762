import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { build, context } from "esbuild";
import { NOTICES_FILE, noticesOf } from "./notices.mjs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const options = {
  entryPoints: {
    main: "server/src/cli/main.ts",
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
const CMAPS = "server/node_modules/pdfjs-dist/cmaps";
cpSync(CMAPS, "dist/cmaps", { recursive: true });

await build({
  entryPoints: { signalbox: "scripts/launcher.mjs" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node12.22",
  supported: { "dynamic-import": true },
  external: ["./main.js"],
  logLevel: "warning",
});

if (process.argv.includes("--watch")) await (await context(options)).watch();
else {
  const { metafile } = await build({ ...options, metafile: true });
  writeFileSync(`dist/${NOTICES_FILE}`, noticesOf([...Object.keys(metafile.inputs), CMAPS]));
}
