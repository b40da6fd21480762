import { sql } from "kysely";
import { key, type Migration, required } from "./migration.ts";

export const knowledge: Migration = (query, dialect) => {
  const { schema } = query;
  // SQLite orders a table by its key only if the type is called exactly this.
  const number = dialect === "sqlite" ? "integer" : "bigint";
  const index =
    dialect === "sqlite"
      ? [sql`create virtual table knowledge_index using fts5(terms, tokenize = "ascii tokenchars '_'")`]
      : [
          sql`create table knowledge_index (passage bigint primary key, length integer not null, terms tsvector not null)`,
          sql`create index knowledge_index_terms on knowledge_index using gin (terms) with (fastupdate = off)`,
        ];
  return [
    schema
      .createTable("knowledge_collections")
      .addColumn("number", "integer", key)
      .addColumn("name", "text", (column) => column.unique())
      .addColumn("next_passage", "bigint", required)
      .addColumn("updated_at", "bigint")
      .addColumn("embedder", "text")
      .addColumn("embedder_until", "bigint", required)
      .addColumn("error", "text"),
    schema
      .createTable("knowledge_documents")
      .addColumn("number", number, key)
      .addColumn("key", "text", (column) => column.notNull().unique())
      .addColumn("collection", "integer", required)
      .addColumn("file_key", "text", required)
      .addColumn("passages", "integer", required)
      .addColumn("hash", "text", required)
      .addColumn("updated_at", "bigint", required)
      .addColumn("source", "text", required)
      .addColumn("file", "text", required)
      .addColumn("title", "text")
      .addColumn("metadata", "text"),
    schema.createIndex("knowledge_documents_by_file").on("knowledge_documents").columns(["file_key", "number"]),
    schema.createIndex("knowledge_documents_counts").on("knowledge_documents").columns(["collection", "passages"]),
    schema
      .createTable("knowledge_fields")
      .addColumn("document", "bigint", required)
      .addColumn("position", "integer", required)
      .addColumn("name", "text", required)
      .addColumn("as_text", "text", required)
      .addColumn("as_number", "double precision")
      .addPrimaryKeyConstraint("knowledge_fields_key", ["document", "position"]),
    schema
      .createTable("knowledge_passages")
      .addColumn("number", number, key)
      .addColumn("document", "bigint", required)
      .addColumn("collection", "integer", required)
      .addColumn("id", "text", required)
      .addColumn("embedded_with", "text", required)
      .addColumn("heading", "text")
      .addColumn("page", "integer")
      .addColumn("content", "text", required),
    schema.createIndex("knowledge_passages_by_id").on("knowledge_passages").column("id"),
    schema.createIndex("knowledge_passages_by_model").on("knowledge_passages").columns(["collection", "embedded_with"]),
    schema
      .createTable("knowledge_vectors")
      .addColumn("passage", number, key)
      .addColumn("model", "text", required)
      .addColumn("text_hash", "text", required)
      .addColumn("vector", "blob", required),
    schema.createIndex("knowledge_vectors_by_text").on("knowledge_vectors").column("text_hash"),
    schema
      .createTable("knowledge_leftovers")
      .addColumn("number", number, key)
      .addColumn("passages", "integer", required)
      .addColumn("kept_until", "bigint", required),
    ...index.map((statement) => ({ compile: () => statement.compile(query) })),
  ];
};
