import { sql } from "kysely";
import { key, type Migration, required } from "./migration.ts";

export const publications: Migration = ({ schema }) => [
  schema
    .createTable("flow_versions")
    .addColumn("flow", "text", required)
    .addColumn("version", "integer", required)
    .addColumn("revision", "text", required)
    .addColumn("pins", "text", required)
    .addColumn("replaced", "integer")
    .addColumn("note", "text")
    .addColumn("tests_passed", "integer", required)
    .addColumn("published_by", "text", required)
    .addColumn("published_at", "bigint", required)
    .addPrimaryKeyConstraint("flow_versions_key", ["flow", "version"]),
  schema
    .createTable("publications")
    .addColumn("flow", "text", key)
    .addColumn("version", "integer")
    .addColumn("changes", "integer", required)
    .addColumn("changed_at", "bigint", required),
  schema
    .createTable("flow_edits")
    .addColumn("id", "text", key)
    .addColumn("follows", "text", (column) => column.notNull().unique())
    .addColumn("file", "text", required)
    .addColumn("flow", "text", required)
    .addColumn("revision", "text", required)
    .addColumn("source", "text", required)
    .addColumn("edited_by", "text")
    .addColumn("saves", "integer", required)
    .addColumn("bytes", "integer", required)
    .addColumn("began_at", "bigint", required)
    .addColumn("ended_at", "bigint", required)
    .addColumn("text", "text", required),
  schema.createIndex("flow_edits_by_file").on("flow_edits").columns(["file", "began_at"]),
  schema.alterTable("runs").addColumn("version", "integer"),
  schema
    .createIndex("runs_by_version")
    .on("runs")
    .columns(["flow", "version", "id"])
    .where(sql.ref("version"), "is not", null),
];
