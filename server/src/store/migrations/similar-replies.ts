import { key, type Migration, required } from "./migration.ts";

export const similarReplies: Migration = ({ schema }) => [
  schema
    .createTable("similar_replies")
    .addColumn("key", "text", key)
    .addColumn("family", "text", required)
    .addColumn("stored_at", "bigint", required)
    .addColumn("text", "text", required)
    .addColumn("vector", "blob", required),
  schema.createIndex("similar_replies_by_family").on("similar_replies").columns(["family", "stored_at"]),
];
