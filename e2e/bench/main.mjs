// Runs the measures named on the command line, or all. A wrong result fails it; a missed target only shows in the table.
import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Bench } from "./bench.mjs";
import { backlog, relay } from "./measures/gateway.mjs";
import { growth } from "./measures/growth.mjs";
import { memory } from "./measures/memory.mjs";
import { chain, parallel, throughput } from "./measures/race.mjs";
import { resume } from "./measures/resume.mjs";
import { code, length } from "./measures/step-cost.mjs";
import { viewer } from "./measures/viewer.mjs";
import { waiting } from "./measures/waiting.mjs";
import { table } from "./table.mjs";

const MEASURES = { chain, parallel, throughput, length, code, growth, memory, waiting, resume, viewer, relay, backlog };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined) {
  console.error(`There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

const rows = [];
for (const name of names) {
  console.error(`Measuring ${name}…`);
  const bench = new Bench();
  try {
    rows.push(...(await MEASURES[name](bench)));
  } catch (thrown) {
    console.error(`The measure "${name}" failed.`, thrown);
    process.exitCode = 1;
  } finally {
    await bench.clear();
  }
}

const { dependencies } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
const machine = `${availableParallelism()} cores of ${cpus()[0].model}`;
console.log(`\n${machine}, Node ${process.versions.node}, LangGraph.js ${dependencies["@langchain/langgraph"]}\n`);
console.log(table(rows));
