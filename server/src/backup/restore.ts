import { messageOf } from "@signalbox/shared/language/errors";
import { sql } from "kysely";
import { rebuildIndex } from "../knowledge/reindex.ts";
import { Refusal } from "../refusal.ts";
import { checkSchema, migrate, SCHEMA } from "../store/migrations/migrate.ts";
import type { Contents } from "./back-up.ts";
import { catalogueOf, LEFT_OUT, schemaOf, tablesIn } from "./catalogue.ts";
import { FORMAT, readBackup } from "./file.ts";
import { loadRows } from "./load-rows.ts";
import type { Place } from "./place.ts";
import type { Session } from "./session.ts";

async function dropTables(session: Session, place: Place, replace: boolean | undefined): Promise<void> {
  const schema = await schemaOf(session);
  if (schema === 0) return;
  // A later release may have tables that this one cannot tell from a stranger's.
  checkSchema(schema, "Restore into an empty database");
  const catalogue = await catalogueOf(schema);
  for (const table of (await tablesIn(session)).filter((name) => catalogue.has(name) || LEFT_OUT.test(name))) {
    const isKept = catalogue.has(table) && !replace;
    if (isKept && (await sql`select 1 from ${sql.id(table)} limit 1`.execute(session.query)).rows.length > 0)
      throw new Refusal(
        "conflict",
        `There is data in ${place.name}. Add --replace to lose all of it, or restore into an empty database.`,
      );
    await session.query.schema.dropTable(table).execute();
  }
}

/** Makes the database what the backup holds, in one transaction: if anything fails, it is as it was. */
export async function restore(place: Place, file: string, { replace }: { replace?: boolean } = {}): Promise<Contents> {
  const { heading, lines } = await readBackup(file);
  const { schema, made_at, release } = heading;
  let session: Session | undefined;
  try {
    if (heading.signalbox_backup > FORMAT || schema > SCHEMA)
      throw new Refusal(
        "bad_request",
        `${file} is from a later release (${release}). Upgrade Signalbox to restore it.`,
      );
    session = await place.open("replace");
    await dropTables(session, place, replace);
    await migrate(session, schema);
    const rows = await loadRows(session, await catalogueOf(schema), file, lines);
    // Without statistics, PostgreSQL plans as if the tables were still empty.
    if (session.dialect === "postgres")
      await sql`analyze ${sql.join(Object.keys(rows).map((table) => sql.id(table)))}`.execute(session.query);
    await migrate(session);
    await rebuildIndex(session);
    await session.commit();
    return { schema, made_at, rows };
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    throw new Refusal("storage_unavailable", `Nothing has been restored to ${place.name}: ${messageOf(thrown)}.`);
  } finally {
    await Promise.all([lines.return(), session?.close()]);
  }
}
