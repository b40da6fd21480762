import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";

/** Tells which of the processes that share a database are alive. */
export interface Liveness {
  readonly id: string;
  isAlive(id: string): boolean;
  /** Nothing of this process that has gone is left. */
  forget(id: string): void;
}

/** A file this young may be one whose process has not locked it yet. */
const SETTLING_MS = 10_000;

function lock(file: string, options: Sqlite.Options): Sqlite.Database {
  const connection = new Sqlite(file, options);
  try {
    connection.pragma("journal_mode = MEMORY");
    return connection.exec("BEGIN EXCLUSIVE");
  } catch (thrown) {
    connection.close();
    throw thrown;
  }
}

/**
 * Tells which processes on a project are alive. Each holds a lock on a file of its own, which the system drops the moment
 * it dies. Unlike a heartbeat or a process id, that never takes a slow process for a dead one, nor a new one for an old.
 */
export class Presence implements Liveness {
  readonly id = randomUUID();
  private readonly held: Sqlite.Database;

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    for (const id of readdirSync(folder)) {
      const age = Date.now() - (statSync(join(folder, id), { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (age > SETTLING_MS && !this.isAlive(id)) this.forget(id);
    }
    this.held = lock(join(folder, this.id), {});
  }

  isAlive(id: string): boolean {
    try {
      lock(join(this.folder, id), { fileMustExist: true, timeout: 0 }).close();
      return false;
    } catch (thrown) {
      return thrown instanceof Sqlite.SqliteError && thrown.code === "SQLITE_BUSY";
    }
  }

  forget(id: string): void {
    rmSync(join(this.folder, id), { force: true });
  }

  leave(): void {
    this.held.close();
    this.forget(this.id);
  }
}
