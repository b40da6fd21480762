// Nothing may be imported from node_modules: a fresh clone has none.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installBrowser } from "./browser.mjs";
import { root, run } from "./process.mjs";
import { testAgentScope, testPython } from "./python.mjs";
import { pathWithServers } from "./servers.mjs";
import { build, install, pnpm } from "./setup.mjs";
import { supervise } from "./supervise.mjs";

const node = process.execPath;
const BIN = "dist/signalbox.js";

function starterProject(args) {
  if (args.some((arg) => arg.startsWith("--project"))) return [];
  if (!existsSync(join(root, "project"))) run(node, [BIN, "init", "project"]);
  return ["--project", "project"];
}

const tasks = {
  build,
  pnpm,
  start(args) {
    build();
    supervise({ args: [BIN, "serve", ...starterProject(args), ...args] });
  },
  dev(args) {
    build();
    const page = { SIGNALBOX_PUBLIC_URL: "http://127.0.0.1:5173" };
    supervise(
      { args: ["scripts/build-server.mjs", "--watch"] },
      {
        args: [
          // A plain --watch follows every import, and an agent in code is imported from a file that is then deleted.
          "--watch-path=dist/main.js",
          "--watch-path=dist/sandbox-worker.js",
          "--watch-preserve-output",
          "--enable-source-maps",
          BIN,
          "serve",
          ...starterProject(args),
          ...args,
        ],
        env: page,
      },
      { args: ["node_modules/vite/bin/vite.js", "--port", "5173", "--strictPort", "--logLevel", "warn"] },
    );
  },
  test() {
    build();
    installBrowser();
    run("biome", ["ci", "--error-on-warnings"]);
    for (const project of ["shared", "server", "web"]) run("tsc", ["--project", project]);
    run("vitest", ["run"]);
    run("playwright", ["test", "--grep-invert", "@slow"]);
  },
  "test:slow"(args) {
    build();
    installBrowser();
    run("playwright", ["test", "--grep", "@slow", ...args]);
  },
  "test:cluster"(args) {
    build();
    const env = { PATH: pathWithServers(), SIGNALBOX_TEST_SHORT: args.includes("--short") ? "1" : "" };
    run("vitest", ["run", "--config", "vitest.cluster.config.ts", ...args.filter((arg) => arg !== "--short")], env);
  },
  "test:python"(args) {
    build();
    const python = testPython(args);
    installBrowser();
    run("playwright", ["test", "e2e/gateway.spec.ts"], { SIGNALBOX_TEST_PYTHON: python });
  },
  "test:agentscope"(args) {
    build();
    testAgentScope(args);
  },
  "test:mcp"() {
    build();
    install("e2e/mcp-conformance");
    run(node, ["e2e/mcp-conformance/main.mjs"]);
  },
  "test:fuzz"(args) {
    install();
    const options = {
      seconds: { type: "string", default: "120" },
      seed: { type: "string", default: String(Date.now() % 2 ** 31) },
      only: { type: "string", default: "" },
    };
    const { seconds, seed, only } = parseArgs({ args, options }).values;
    console.log(`Fuzzing with --seed ${seed}`);
    const env = { SIGNALBOX_FUZZ_SECONDS: seconds, SIGNALBOX_FUZZ_SEED: seed, SIGNALBOX_FUZZ_ONLY: only };
    run("vitest", ["run", "--reporter", "verbose", "e2e/fuzz"], env);
  },
  "test:install"(args) {
    build();
    run(node, ["e2e/install/main.mjs", ...args]);
  },
  "test:soak"(args) {
    build();
    run(node, ["sdk/typescript/build.mjs"]);
    run(node, ["e2e/soak/main.mjs", ...args]);
  },
  "test:limits"(args) {
    build();
    run(node, ["e2e/limits/main.mjs", ...args]);
  },
  "record-release"(args) {
    build();
    run(node, ["e2e/releases/record.mjs", ...args]);
  },
  docs() {
    install();
    run(node, ["e2e/manual/write-reference.mjs"]);
    run("biome", ["format", "--write", "docs"]);
  },
  "docs:record"() {
    build();
    installBrowser();
    run("playwright", ["test", "--config", "e2e/manual/recording/playwright.config.ts"]);
  },
  bench(args) {
    build();
    install("e2e/bench");
    run(node, ["sdk/typescript/build.mjs"]);
    run(node, ["e2e/bench/main.mjs", ...args]);
  },
  "bench:cluster"(args) {
    build();
    install("e2e/bench");
    run(node, ["e2e/bench/cluster/main.mjs", ...args], { PATH: pathWithServers() });
  },
  "bench:knowledge"(args) {
    build();
    run(node, ["e2e/bench/knowledge/main.mjs", ...args]);
  },
  "bench:browser"(args) {
    build();
    installBrowser();
    run(node, ["e2e/browser-bench/main.mjs", ...args]);
  },
};

// pnpm's install runs `prepare`, which would start this script again.
const nestedPrepare = process.env.npm_lifecycle_event === "prepare" && process.env.SIGNALBOX_INSIDE_TASK;
if (!nestedPrepare) tasks[process.argv[2]](process.argv.slice(3));
