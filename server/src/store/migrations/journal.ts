import { sql } from "kysely";
import { key, type Migration, required } from "./migration.ts";

export const journal: Migration = ({ schema }) => [
  schema
    .createTable("journal")
    .addColumn("trace_id", "text", required)
    .addColumn("seq", "integer", required)
    .addColumn("events", "text", required)
    .addPrimaryKeyConstraint("journal_key", ["trace_id", "seq"]),
  schema
    .createTable("runs")
    .addColumn("id", "text", key)
    .addColumn("trace_id", "text", required)
    .addColumn("flow", "text", required)
    .addColumn("revision", "text", required)
    .addColumn("parent_id", "text")
    .addColumn("status", "text", required)
    .addColumn("error", "text")
    .addColumn("usage", "text")
    .addColumn("marks", "text")
    .addColumn("input_preview", "text", required)
    .addColumn("words", "text", required)
    .addColumn("degrade_level", "integer")
    .addColumn("outer_trace_id", "text")
    .addColumn("message_id", "text")
    .addColumn("topic", "text")
    .addColumn("sender", "text")
    .addColumn("target", "text")
    .addColumn("route", "text")
    .addColumn("started_at", "bigint", required)
    .addColumn("ended_at", "bigint")
    .addColumn("owner", "text")
    .addColumn("wake_at", "bigint")
    .addColumn("idempotency_key", "text")
    .addColumn("cancel_requested", "integer", required),
  schema.createIndex("runs_by_trace").on("runs").column("trace_id"),
  ...Object.entries({ age: [], flow: ["flow"], flow_status: ["flow", "status"], status: ["status"] }).map(
    ([name, columns]) =>
      schema
        .createIndex(`runs_by_${name}`)
        .on("runs")
        .columns([...columns, "id"])
        .where(sql.ref("message_id"), "is", null),
  ),
  schema
    .createIndex("runs_by_outer_trace")
    .on("runs")
    .column("outer_trace_id")
    .where(sql.ref("outer_trace_id"), "is not", null),
  schema
    .createIndex("couriers_by_message")
    .on("runs")
    .column("message_id")
    .where(sql.ref("message_id"), "is not", null),
  schema
    .createIndex("runs_by_owner")
    .on("runs")
    .columns(["owner", "cancel_requested"])
    .where(sql.ref("owner"), "is not", null),
  schema.createIndex("runs_by_waking").on("runs").column("wake_at").where(sql.ref("wake_at"), "is not", null),
  schema
    .createIndex("runs_by_key")
    .unique()
    .on("runs")
    .columns(["flow", "idempotency_key"])
    .where(sql.ref("idempotency_key"), "is not", null),
  schema.createTable("revisions").addColumn("hash", "text", key).addColumn("text", "text", required),
  schema.createTable("payloads").addColumn("hash", "text", key).addColumn("bytes", "blob", required),
  schema
    .createTable("payload_uses")
    .addColumn("holder", "text", required)
    .addColumn("hash", "text", required)
    .addPrimaryKeyConstraint("payload_uses_key", ["holder", "hash"]),
  schema.createIndex("payload_uses_by_hash").on("payload_uses").column("hash"),
  schema.createTable("state_values").addColumn("key", "text", key).addColumn("value", "text", required),
  schema
    .createTable("approvals")
    .addColumn("id", "text", key)
    .addColumn("trace_id", "text", required)
    .addColumn("run_id", "text", required)
    .addColumn("delivery", "text", required)
    .addColumn("status", "text", required)
    .addColumn("question", "text")
    .addColumn("answer", "text"),
  schema.createIndex("approvals_by_status").on("approvals").columns(["status", "id"]),
  schema.createIndex("approvals_by_trace").on("approvals").columns(["trace_id", "delivery"]),
  schema
    .createTable("cached_replies")
    .addColumn("key", "text", key)
    .addColumn("stored_at", "bigint", required)
    .addColumn("expires_at", "bigint", required)
    .addColumn("payload", "text", required),
  schema.createIndex("cached_replies_by_expiry").on("cached_replies").column("expires_at"),
  schema
    .createTable("conversations")
    .addColumn("key", "text", required)
    .addColumn("id", "text", required)
    .addColumn("role", "text", required)
    .addColumn("content", "text", required)
    .addPrimaryKeyConstraint("conversations_key", ["key", "id"]),
  schema
    .createTable("backlog")
    .addColumn("id", "text", key)
    .addColumn("target", "text", required)
    .addColumn("rank", "bigint", required)
    .addColumn("message_id", "text", required)
    .addColumn("consignment", "text", required),
  schema.createIndex("backlog_by_turn").on("backlog").columns(["target", "rank", "id"]),
  schema.createIndex("backlog_by_message").on("backlog").column("message_id"),
  schema
    .createTable("dead_letters")
    .addColumn("id", "text", key)
    .addColumn("message_id", "text", required)
    .addColumn("trace_id", "text", required)
    .addColumn("topic", "text", required)
    .addColumn("target", "text", required)
    .addColumn("reason", "text", required)
    .addColumn("letter", "text", required),
  schema.createIndex("dead_letters_by_message").on("dead_letters").column("message_id"),
  schema.createIndex("dead_letters_by_trace").on("dead_letters").column("trace_id"),
  schema.createTable("unexported").addColumn("trace_id", "text", key).addColumn("owner", "text", required),
  schema.createIndex("unexported_by_owner").on("unexported").column("owner"),
  schema
    .createTable("agent_keys")
    .addColumn("name", "text", key)
    .addColumn("hash", "text", required)
    .addColumn("allows", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("revoked_at", "bigint"),
  schema
    .createTable("registrations")
    .addColumn("type", "text", required)
    .addColumn("name", "text", required)
    .addColumn("declaration", "text", required)
    .addColumn("seen_at", "bigint", required)
    .addPrimaryKeyConstraint("registrations_key", ["type", "name"]),
];
