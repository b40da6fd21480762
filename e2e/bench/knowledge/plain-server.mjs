// The baseline behind a bare HTTP server, in a process of its own as Signalbox is.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { plainFts5 } from "./plain-fts5.mjs";
import { rowsOf } from "./sets.mjs";

// Common words are the slowest to search for, so the baseline is spared the same ones.
const stopWords = JSON.parse(readFileSync(new URL("../../../server/src/knowledge/stop-words.json", import.meta.url)));
const leftOut = new Set(Object.values(stopWords).flatMap((words) => words.split(" ")));

const [file] = process.argv.slice(2);
const search = plainFts5(`${file}.db`, rowsOf(file), leftOut);

const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
  const { query } = await json(request);
  const start = performance.now();
  const ids = search(query);
  response.end(JSON.stringify({ ids, ms: performance.now() - start }));
});
server.listen(0, "127.0.0.1", () => process.send(`http://127.0.0.1:${server.address().port}`));
