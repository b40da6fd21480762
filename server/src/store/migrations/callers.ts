import { sql } from "kysely";
import { key, type Migration, required } from "./migration.ts";

export const callers: Migration = ({ schema }) => [
  schema.createIndex("agent_keys_by_hash").on("agent_keys").column("hash"),
  schema
    .createTable("key_windows")
    .addColumn("hash", "text", key)
    .addColumn("ends_at", "bigint", required)
    .addColumn("taken", "bigint", required),
  // Empty rather than null for the token's runs, since nulls never conflict in a unique index.
  schema.alterTable("runs").addColumn("caller", "text", (column) => column.notNull().defaultTo("")),
  schema.dropIndex("runs_by_key"),
  schema
    .createIndex("runs_by_key")
    .unique()
    .on("runs")
    .columns(["flow", "idempotency_key", "caller"])
    .where(sql.ref("idempotency_key"), "is not", null),
  schema.createIndex("runs_by_caller").on("runs").columns(["caller", "id"]).where(sql.ref("caller"), "<>", ""),
  schema
    .createTable("audit_log")
    .addColumn("id", "text", key)
    .addColumn("via", "text", required)
    .addColumn("who", "text", required)
    .addColumn("action", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("detail", "text", required),
];
