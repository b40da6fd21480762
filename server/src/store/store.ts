import { AgentKeys } from "./agent-keys.ts";
import { Approvals } from "./approvals.ts";
import { Backlog } from "./backlog.ts";
import { CachedReplies } from "./cached-replies.ts";
import { Conversations } from "./conversations.ts";
import { CourierIndex } from "./courier-index.ts";
import type { Database, WriteFailure } from "./database.ts";
import { DeadLetters } from "./dead-letters.ts";
import { Journal } from "./journal.ts";
import { Owners } from "./owners.ts";
import { Payloads } from "./payloads.ts";
import { Registrations } from "./remote-agents.ts";
import { Revisions } from "./revisions.ts";
import { RunIndex } from "./run-index.ts";
import { Schedules } from "./schedules.ts";
import { StateValues } from "./state-values.ts";
import { WebhookSamples } from "./webhook-samples.ts";

export function createStore(database: Database, onTrouble: (failure: WriteFailure) => void) {
  const payloads = new Payloads(database);
  return {
    database,
    payloads,
    journal: new Journal(database, payloads, onTrouble),
    runs: new RunIndex(database),
    couriers: new CourierIndex(database),
    backlog: new Backlog(database, payloads),
    deadLetters: new DeadLetters(database, payloads),
    owners: new Owners(database),
    revisions: new Revisions(database),
    stateValues: new StateValues(database, payloads),
    approvals: new Approvals(database),
    cachedReplies: new CachedReplies(database, payloads),
    agentKeys: new AgentKeys(database),
    registrations: new Registrations(database),
    schedules: new Schedules(database),
    webhookSamples: new WebhookSamples(database, payloads),
    conversations: new Conversations(database),
  };
}

export type Store = ReturnType<typeof createStore>;
