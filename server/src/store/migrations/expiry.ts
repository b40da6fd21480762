import type { Migration } from "./migration.ts";

export const expiry: Migration = ({ schema }) => [
  // The defaults span every id, so the texts that are there already are kept for good.
  schema.alterTable("revisions").addColumn("first_run", "text", (column) => column.notNull().defaultTo("")),
  schema.alterTable("revisions").addColumn("last_run", "text", (column) => column.notNull().defaultTo("z")),
  schema.createIndex("revisions_by_last_run").on("revisions").columns(["last_run", "first_run"]),
  schema.createIndex("conversations_by_age").on("conversations").column("id"),
];
