import { statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { RECEIPT } from "./ledger.mjs";

/** Only reads, so that the next server finds the files as a kill left them. */
function reading(file, read) {
  const database = new Sqlite(file, { readonly: true });
  try {
    return read((sql) => database.prepare(sql).pluck().all());
  } finally {
    database.close();
  }
}

export const receiptsIn = (file) =>
  reading(file, (column) => column("select events from journal").flatMap((events) => events.match(RECEIPT) ?? []));

export const storageOf = (file) =>
  reading(file, (column) => ({
    disk: statSync(file).size + statSync(`${file}-wal`).size,
    rows: Object.fromEntries(
      column("select name from sqlite_schema where type = 'table'").map((table) => [
        table,
        column(`select count(*) from "${table}"`)[0],
      ]),
    ),
  }));

/** What is wrong with a database whose load has ended. Only a schedule's run may still be under way. */
export const faultsIn = (file) =>
  reading(file, (column) => [
    ...column("pragma integrity_check").filter((line) => line !== "ok"),
    ...column("select id from runs where ended_at is null and flow <> 'tick'").map(
      (id) => `The run ${id} never ended.`,
    ),
    ...column("select message_id from backlog").map((id) => `The message ${id} never left the backlog.`),
  ]);
