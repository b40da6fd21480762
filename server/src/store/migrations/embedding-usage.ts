import type { Migration } from "./migration.ts";

export const embeddingUsage: Migration = ({ schema }) => {
  const collections = schema.alterTable("knowledge_collections");
  return [
    collections.addColumn("embedding_tokens", "bigint", (column) => column.notNull().defaultTo(0)),
    collections.addColumn("embedding_usd", "double precision", (column) => column.defaultTo(0)),
  ];
};
