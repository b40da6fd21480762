import { t } from "@signalbox/shared/language/words";
import type { Outputs } from "../../api/client.ts";

export type Entry = Outputs["keys"]["audit"]["items"][number];

/** By the first part of their actions. */
export const SORTS: Record<string, string> = {
  flow: t`Flows`,
  tests: t`Tests`,
  approval: t`Approvals`,
  key: t`Keys`,
  secret: t`Secrets`,
  model: t`Models`,
  var: t`Variables`,
  routes: t`Routes`,
  agent: t`Agents`,
  degrade: t`Degrade level`,
  thresholds: t`Thresholds`,
  dead_letters: t`Dead letters`,
  collection: t`Collections`,
};

const ACTIONS: Record<string, string> = {
  "flow.published": t`Published a flow`,
  "flow.rolled_back": t`Rolled a flow back`,
  "flow.unpublished": t`Unpublished a flow`,
  "flow.restored": t`Restored a flow`,
  "flow.imported": t`Imported a bundle`,
  "flow.removed": t`Deleted a flow`,
  "tests.saved": t`Changed the tests`,
  "approval.given": t`Approved a step`,
  "approval.refused": t`Refused a step`,
  "key.created": t`Made a key`,
  "key.revoked": t`Revoked a key`,
  "secret.set": t`Set a secret`,
  "secret.removed": t`Removed a secret`,
  "model.saved": t`Saved a model`,
  "model.removed": t`Removed a model`,
  "var.set": t`Set a variable`,
  "var.removed": t`Removed a variable`,
  "routes.changed": t`Changed routes`,
  "agent.created": t`Added an agent`,
  "agent.changed": t`Changed an agent`,
  "agent.forgotten": t`Forgot an agent`,
  "tool.forgotten": t`Forgot a tool`,
  "degrade.set": t`Set the degrade level`,
  "thresholds.changed": t`Changed thresholds`,
  "dead_letters.replayed": t`Replayed dead letters`,
  "dead_letters.discarded": t`Discarded dead letters`,
  "collection.created": t`Made a collection`,
  "collection.deleted": t`Deleted a collection`,
  "collection.ingested": t`Added documents`,
  "collection.documents_deleted": t`Removed documents`,
  "collection.reindexed": t`Indexed a collection again`,
};

export const actionWords = ({ action }: Entry) => ACTIONS[action] ?? action;

export function whoWords({ via, who }: Entry): string {
  if (via === "token") return t`The token`;
  return who || t`The command line`;
}

export const detailWords = ({ detail }: Entry) =>
  Object.entries(detail)
    .map(([name, value]) => {
      if (name === "revision") return `${name}: ${String(value).slice(0, 7)}`;
      const parts = [value].flat().map((part) => (typeof part === "string" ? part : JSON.stringify(part)));
      return `${name}: ${parts.join(", ") || "[]"}`;
    })
    .join(" · ");
