// npm runs this when the folder is installed by path. It links the folder and installs nothing for it, so the libraries are bundled.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { NOTICES_FILE, noticesOf } from "../../scripts/notices.mjs";

const cwd = import.meta.dirname;
const require = createRequire(import.meta.url);

// The flags of the install that started this script would send the tools elsewhere.
if (!existsSync(join(cwd, "node_modules/esbuild")))
  execSync(
    "npm install --prefix . --global=false --include=dev --ignore-scripts --no-package-lock --no-audit --no-fund",
    {
      cwd,
      stdio: "inherit",
    },
  );

const { metafile } = await require("esbuild").build({
  absWorkingDir: cwd,
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  metafile: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  logLevel: "warning",
  // Bundled CommonJS packages expect this.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
});
const bundled = Object.keys(metafile.inputs).map((file) => join(cwd, file));
writeFileSync(join(cwd, "dist", NOTICES_FILE), noticesOf(bundled));

const manifest = require.resolve("typescript/package.json");
execFileSync(process.execPath, [join(dirname(manifest), require(manifest).bin.tsc)], { cwd, stdio: "inherit" });
