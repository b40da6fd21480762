import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@signalbox/shared/language/errors";
import type { Project } from "../project/project.ts";
import { Refusal } from "../refusal.ts";
import { InUse, type Purpose, type Session } from "./session.ts";
import { SqliteSession } from "./sqlite-session.ts";

export interface Place {
  /** For messages. PostgreSQL's address may hold a password, so it is not repeated. */
  name: string;
  open(purpose: Purpose): Promise<Session>;
}

export const nothingToBackUp = (name: string) =>
  new Refusal("not_found", `There is nothing to back up: Signalbox has never opened ${name}.`);

/** The project's own file, or with an address the cluster's PostgreSQL. */
export function placeOf(project: Project, url: string | undefined): Place {
  const file = join(project.folder, ".signalbox", "signalbox.db");
  const name = url ? "the database of SIGNALBOX_DATABASE_URL" : `the database ${file}`;
  return {
    name,
    async open(purpose) {
      if (!url && purpose === "read" && !existsSync(file)) throw nothingToBackUp(name);
      try {
        return url
          ? await (await import("./postgres-session.ts")).PostgresSession.open(url, purpose)
          : SqliteSession.open(project.privatePath("signalbox.db"), purpose);
      } catch (thrown) {
        if (thrown instanceof InUse)
          throw new Refusal("conflict", `Another process is using ${name}. Stop every server and worker first.`);
        const advice = url || purpose === "read" ? "" : " If it is damaged, move it and its -wal file away first.";
        throw new Refusal("storage_unavailable", `Cannot open ${name}: ${messageOf(thrown)}.${advice}`);
      }
    },
  };
}
