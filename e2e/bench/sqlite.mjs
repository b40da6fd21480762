import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";

/** About what the journal stores for one step. */
const ROW = "x".repeat(700);

/** The floor: times bare commits of one row each, with Signalbox's durability and nothing else in the way. */
export function bareCommits(folder) {
  const database = new Sqlite(join(folder, "floor.db"));
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = NORMAL");
  database.exec("create table rows (text text not null)");
  const insert = database.prepare("insert into rows values (?)");
  return (count) => {
    const start = performance.now();
    for (let done = 0; done < count; done++) insert.run(ROW);
    return performance.now() - start;
  };
}

/** The bytes of a database and its write-ahead log, after a checkpoint has moved the log's pages into it. */
export function storedBytes(file) {
  const database = new Sqlite(file, { fileMustExist: true });
  const [{ busy }] = database.pragma("wal_checkpoint(TRUNCATE)");
  assert.equal(busy, 0, "The checkpoint was blocked.");
  const bytes = statSync(file).size + statSync(`${file}-wal`).size;
  database.close();
  return bytes;
}
