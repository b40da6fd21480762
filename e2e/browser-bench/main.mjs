// Runs the measures named on the command line, or all. A wrong result fails it; a missed target only shows in the table.
import { availableParallelism, cpus } from "node:os";
import { table } from "../bench/table.mjs";
import { gestures, typing } from "./measures/gestures.mjs";
import { open } from "./measures/open.mjs";
import { runList } from "./measures/run-list.mjs";
import { slowViewer } from "./measures/slow-viewer.mjs";
import { live, spans } from "./measures/traces.mjs";
import { Stage } from "./stage.mjs";

/** A measure takes the stage and gives rows of the table. */
const MEASURES = { open, gestures, typing, spans, live, "run-list": runList, "slow-viewer": slowViewer };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined) {
  console.error(`There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

const stage = new Stage();
try {
  await stage.start();
  const rows = [];
  for (const name of names) {
    console.error(`Measuring ${name}…`);
    rows.push(...(await MEASURES[name](stage)));
  }
  console.log(`\n${availableParallelism()} cores of ${cpus()[0].model}, Chromium ${stage.browser.version()}\n`);
  console.log(table(rows));
} finally {
  await stage.close();
}
