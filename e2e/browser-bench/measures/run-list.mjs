import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { turnAbout } from "../../bench/rounds.mjs";
import { ms } from "../../bench/table.mjs";
import { finishedRun, ROUNDS, ratioRow, timeToShow } from "../runs.mjs";
import { Server } from "../support.mjs";

const ECHO = "workflow: echo\nsteps: [{ id: echo }]\n";
const QUESTION =
  "Where is my order? It was to come on Monday, and the parcel's page has said the same for a week. ".repeat(2);

/** The page reads only the table of runs, so one real run's row is copied, a second apart. The oldest is the rare one. */
async function fill(server, count) {
  server.write("flows/echo.yaml", ECHO);
  await server.start();
  await finishedRun(server, "echo", { question: QUESTION });
  await server.kill();
  const database = new Sqlite(join(server.folder, ".signalbox/signalbox.db"));
  const row = database.prepare("select * from runs").get();
  const insert = database.prepare(`insert into runs values (${Object.keys(row).map((name) => `@${name}`)})`);
  database.transaction(() => {
    for (let age = 1; age < count; age++) {
      const at = row.started_at - age * 1000;
      const id = (at * 256).toString(16).padStart(14, "0") + row.id.slice(14);
      const rare = age === count - 1 && { status: "failed", words: `${row.words} needle` };
      insert.run({ ...row, id, trace_id: id.padEnd(32, "0"), started_at: at, ended_at: at + 5, ...rare });
    }
  })();
  database.close();
  await server.start();
}

const VIEWS = [
  ["The Runs page with 100,000 runs", "", 50],
  ["… filtered by flow and a rare status", "flow=echo&status=failed", 1],
  ["… by a word that only the oldest run has", "text=needle", 1],
];

export async function runList(stage) {
  const servers = { large: new Server(), small: new Server() };
  try {
    await fill(servers.large, 100_000);
    await fill(servers.small, 1000);
    const rows = [];
    for (const [work, query, count] of VIEWS) {
      const opening = (server) => () =>
        stage.withPage(async (page) => {
          await page.request.get(server.address);
          return timeToShow(page, `${server.origin}/runs?${query}`, "[data-run]", count);
        });
      const { large, small } = await turnAbout(ROUNDS, {
        large: opening(servers.large),
        small: opening(servers.small),
      });
      rows.push(ratioRow(work, large, small, "1,000 runs", 2, ms));
    }
    return rows;
  } finally {
    for (const server of Object.values(servers)) await server.dispose();
  }
}
