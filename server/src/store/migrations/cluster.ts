import { sql } from "kysely";
import { type Migration, required } from "./migration.ts";

export const cluster: Migration = (query, dialect) =>
  dialect === "sqlite"
    ? []
    : [
        // A conversation's key can be longer than a B-tree takes.
        query.schema.alterTable("conversations").dropConstraint("conversations_key"),
        query.schema.createIndex("conversations_by_key").on("conversations").using("hash").column("key"),
        query.schema.createTable("cluster").addColumn("secret", "text", required),
        { compile: () => sql`insert into cluster values (gen_random_uuid())`.compile(query) },
        query.schema
          .createTable("turns")
          .addColumn("key", "text", required)
          .addColumn("process", "text", required)
          .addColumn("held", "integer", required)
          .addColumn("wanted", sql`double precision[]`, required)
          .addPrimaryKeyConstraint("turns_key", ["key", "process"]),
        query.schema
          .createTable("starts")
          .addColumn("key", "text", required)
          .addColumn("expires_at", "timestamptz", required)
          .addColumn("count", "integer", required),
        query.schema.createIndex("starts_by_key").on("starts").columns(["key", "expires_at"]),
      ];
