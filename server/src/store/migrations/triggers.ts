import { type Migration, required } from "./migration.ts";

export const triggers: Migration = ({ schema }) => [
  schema.alterTable("runs").addColumn("triggered_by", "text"),
  schema
    .createTable("schedules")
    .addColumn("flow", "text", required)
    .addColumn("id", "text", required)
    .addColumn("settled_at", "bigint", required)
    .addPrimaryKeyConstraint("schedules_key", ["flow", "id"]),
  schema
    .createTable("webhook_samples")
    .addColumn("flow", "text", required)
    .addColumn("name", "text", required)
    .addColumn("webhook", "text", required)
    .addColumn("listening_until", "bigint", required)
    .addColumn("refusal", "text", required)
    .addColumn("caught_at", "bigint")
    .addColumn("request", "text")
    .addPrimaryKeyConstraint("webhook_samples_key", ["flow", "name"]),
];
