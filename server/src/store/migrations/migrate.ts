import { type Database, WriteFailure } from "../database.ts";
import { callers } from "./callers.ts";
import { cluster } from "./cluster.ts";
import { embeddingUsage } from "./embedding-usage.ts";
import { expiry } from "./expiry.ts";
import { journal } from "./journal.ts";
import { knowledge } from "./knowledge.ts";
import { key } from "./migration.ts";
import { publications } from "./publications.ts";
import { similarReplies } from "./similar-replies.ts";
import { triggers } from "./triggers.ts";

const MIGRATIONS = [
  journal,
  knowledge,
  similarReplies,
  publications,
  triggers,
  callers,
  cluster,
  expiry,
  embeddingUsage,
];

export const SCHEMA = MIGRATIONS.length;

export function checkSchema(schema: number, advice = "Upgrade Signalbox"): void {
  if (schema > SCHEMA)
    throw new Error(`it has schema ${schema}, from a later release, and this release reads up to ${SCHEMA}. ${advice}`);
}

export async function migrate(database: Database, upTo = SCHEMA): Promise<void> {
  const { query } = database;
  await query.schema.createTable("migrations").ifNotExists().addColumn("version", "integer", key).execute();
  const applied = (await query.selectFrom("migrations").select("version").execute()).length;
  checkSchema(applied);
  for (const [index, migration] of MIGRATIONS.slice(0, upTo).entries()) {
    if (index < applied) continue;
    // The version goes in first, so of two processes that start together the second finds a conflict and moves on.
    const statements = [
      query.insertInto("migrations").values({ version: index + 1 }),
      ...migration(query, database.dialect),
    ];
    await database.write(statements.map((statement) => statement.compile())).catch((thrown) => {
      if (!(thrown instanceof WriteFailure && thrown.reason === "conflict")) throw thrown;
    });
  }
}
