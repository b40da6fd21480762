import { messageOf } from "@signalbox/shared/language/errors";
import { describeDiagnostic } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import { parseSize } from "../project/settings.ts";
import { Refusal } from "../refusal.ts";
import type { Database } from "../store/database.ts";
import type { PostgresDatabase } from "../store/postgres/database.ts";
import { SqliteDatabase, type StorageOptions } from "../store/sqlite.ts";

function storageOptions({ settings: { storage } }: Project): StorageOptions {
  return { sync: storage.sync, maxBytes: storage.max_size === undefined ? undefined : parseSize(storage.max_size) };
}

const refuse = (database: string) => (thrown: unknown) => {
  if (messageOf(thrown) === "database is locked")
    throw new Refusal(
      "storage_unavailable",
      `The database ${database} is locked by another program, which must let go of it first.`,
    );
  throw new Refusal("storage_unavailable", `The database ${database} cannot be opened: ${messageOf(thrown)}.`);
};

/** The project's own file, or with an address the cluster's PostgreSQL. */
export async function openDatabase(
  project: Project,
  url = process.env.SIGNALBOX_DATABASE_URL,
): Promise<SqliteDatabase | PostgresDatabase> {
  // Without its settings, a project would run with none of its limits or bindings.
  if (project.setupProblems.length > 0)
    throw new Refusal("not_compiled", project.setupProblems.map(describeDiagnostic).join("\n"));
  if (url) {
    const { PostgresDatabase } = await import("../store/postgres/database.ts");
    // The address may hold a password, so it is not repeated.
    return PostgresDatabase.open(url).catch(refuse("of SIGNALBOX_DATABASE_URL"));
  }
  const file = project.privatePath("signalbox.db");
  const database = await SqliteDatabase.open(file, storageOptions(project)).catch(refuse(file));
  project.changes.on("change", () => database.configure(storageOptions(project)));
  return database;
}

/** Opening only reads, which another program's transaction allows. A server must not start and then stand still. */
export async function refuseIfLocked(project: Project, database: Database): Promise<void> {
  if (database.dialect === "sqlite") await database.write([]).catch(refuse(project.privatePath("signalbox.db")));
}
