import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Bench } from "../bench.mjs";
import { table } from "../table.mjs";
import { quality } from "./quality.mjs";
import { readSets } from "./sets.mjs";
import { speed } from "./speed.mjs";

const MEASURES = { quality, speed };
const USAGE = `npm run bench:knowledge -- FOLDER [quality] [speed]
  --server URL --embedding MODEL --rerank MODEL   also measure with these models
  --rerank-every N                                rerank only every Nth query, since it is slow
  --postgres URL                                  also measure quality in a new database on this server
  --passages N                                    the size for speed (default: 100000)`;

const text = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    server: text,
    embedding: text,
    rerank: text,
    "rerank-every": { ...text, default: "1" },
    postgres: text,
    passages: { ...text, default: "100000" },
  },
});
const [folder, ...names] = positionals;
const types = ["embedding", "rerank"].filter((type) => values[type]);
if (!folder || names.some((name) => !MEASURES[name]) || (types.length > 0 && !values.server)) {
  console.error(USAGE);
  process.exit(2);
}

// A benchmark never writes to a database that it did not make.
delete process.env.SIGNALBOX_DATABASE_URL;
const options = {
  models: Object.fromEntries(types.map((type) => [type, { type, base_url: values.server, model: values[type] }])),
  rerankEvery: Number(values["rerank-every"]),
  postgres: values.postgres,
  passages: Number(values.passages),
};
const sets = readSets(resolve(process.env.INIT_CWD ?? ".", folder));
const rows = [];
for (const name of names.length > 0 ? names : Object.keys(MEASURES))
  for (const set of sets) {
    console.error(`Measuring ${name} on ${set.name}…`);
    const bench = new Bench();
    try {
      rows.push(...(await MEASURES[name](bench, set, options)));
    } finally {
      await bench.clear();
    }
  }
console.log(table(rows));
