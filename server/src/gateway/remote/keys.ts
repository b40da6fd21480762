import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { isKindName } from "@signalbox/shared/kinds/registry";
import { name, rate } from "@signalbox/shared/language/fields";
import { isoTime } from "@signalbox/shared/language/message";
import { z } from "zod";
import { contentHash } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import { type AgentKey, type AgentKeys, KEY_SCOPES } from "../../store/agent-keys.ts";
import type { Audit } from "../../store/audit-log.ts";
import { WriteFailure } from "../../store/database.ts";
import type { Remotes } from "./remotes.ts";

const names = z.array(name).max(1000, "must hold at most 1000 names").optional();

export const keyRequest = z.strictObject({
  name,
  agents: names.describe("The agents that it may declare. With no agents, tools or scopes, the one of its own name."),
  tools: names.describe("The tools that it may declare."),
  scopes: z.array(z.enum(KEY_SCOPES)).optional().describe("What it may do in the API. edit includes run and read."),
  flows: z
    .array(name)
    .min(1, "must name a flow, or be left out for all flows")
    .max(1000, "must hold at most 1000 names")
    .optional()
    .describe("The flows that it may run. Gives the scope run. All flows when left out."),
  rate: rate.optional().describe("The most requests that it may make, such as 10/s or 600/m."),
});

/** Makes, lists and revokes keys. `remotes` is given in a server. */
export class Keys {
  readonly events = new EventEmitter<{ revoked: [] }>();

  constructor(
    private readonly stored: AgentKeys,
    private readonly remotes?: Remotes,
  ) {}

  /** This answer is the only place where the key is ever shown. */
  async create(
    { name, agents = [], tools = [], scopes: asked = [], flows, rate }: z.infer<typeof keyRequest>,
    audit: Audit,
  ) {
    const scopes = KEY_SCOPES.filter((scope) => asked.includes(scope) || (scope === "run" && flows));
    if (flows && scopes.includes("edit"))
      throw new Refusal("bad_request", "A key that may edit can run every flow, so it cannot be limited to some.");
    if (rate !== undefined && scopes.length === 0)
      throw new Refusal("bad_request", "A rate limits requests to the API, so the key needs a scope as well.");
    const allowed = agents.length + tools.length + scopes.length === 0 ? [name] : agents;
    const kind = allowed.find((agent) => isKindName(agent));
    if (kind) throw new Refusal("bad_request", `"${kind}" is a built-in kind. Give the agent another name.`);
    // With this much chance in it, a fast hash is as safe as a slow one.
    const secret = `sbk_${randomBytes(32).toString("base64url")}`;
    const key: AgentKey = {
      hash: contentHash(secret),
      name,
      agents: [...new Set(allowed)],
      tools: [...new Set(tools)],
      scopes,
      flows: flows ? [...new Set(flows)] : null,
      rate: rate ?? null,
      createdAt: Date.now(),
      revokedAt: null,
    };
    await this.stored.add(key).catch((thrown) => {
      if (!(thrown instanceof WriteFailure)) throw thrown;
      throw thrown.reason === "conflict"
        ? new Refusal("conflict", `There is already a key "${name}". Revoke it, or choose another name.`)
        : new Refusal("storage_unavailable", `The key was not made: ${thrown.message}.`);
    });
    const allows = Object.entries({ scopes, flows: key.flows, rate: key.rate, agents: key.agents, tools: key.tools });
    await audit("key.created", name, Object.fromEntries(allows.filter(([, value]) => value?.length)));
    return { ...this.shown(key), key: secret };
  }

  async list() {
    return (await this.stored.all()).map((key) => this.shown(key));
  }

  async revoke(name: string, audit: Audit) {
    const wasValid = (await this.stored.all()).some((key) => key.name === name && key.revokedAt === null);
    await this.stored.revoke(name, Date.now());
    if (wasValid) await audit("key.revoked", name);
    this.events.emit("revoked");
    await this.remotes?.dropRevoked();
    const key = (await this.list()).find((one) => one.name === name);
    if (!key) throw new Refusal("not_found", `There is no key "${name}".`);
    return key;
  }

  find(secret: string): Promise<AgentKey | undefined> {
    return this.stored.valid(contentHash(secret));
  }

  private shown({ hash, name, agents, tools, scopes, flows, rate, createdAt, revokedAt }: AgentKey) {
    return {
      name,
      agents,
      tools,
      scopes,
      flows,
      rate,
      created_at: isoTime(createdAt),
      revoked_at: revokedAt === null ? null : isoTime(revokedAt),
      connections: this.remotes && [...this.remotes.instances].filter(({ key }) => key.hash === hash).length,
    };
  }
}
