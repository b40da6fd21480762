import { randomBytes } from "node:crypto";
import { isKindName } from "@signalbox/shared/kinds/registry";
import { name } from "@signalbox/shared/language/fields";
import { RESERVED } from "@signalbox/shared/language/schema";
import { z } from "zod";
import { contentHash } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import type { AgentKey, AgentKeys } from "../../store/agent-keys.ts";
import { WriteFailure } from "../../store/database.ts";
import type { Remotes } from "./remotes.ts";

const names = z.array(name).max(1000, "must hold at most 1000 names").optional();

export const keyRequest = z.strictObject({
  name,
  agents: names.describe("The agents that it may declare. With no agents and no tools, the one of its own name."),
  tools: names.describe("The tools that it may declare."),
});

const isoTime = (time: number) => new Date(time).toISOString();

/** Makes, lists and revokes agent keys. `remotes` is given in a server. */
export class Keys {
  constructor(
    private readonly stored: AgentKeys,
    private readonly remotes?: Remotes,
  ) {}

  /** This answer is the only place where the key is ever shown. */
  async create({ name, agents = [], tools = [] }: z.infer<typeof keyRequest>) {
    const allowed = agents.length + tools.length === 0 ? [name] : agents;
    const kind = allowed.find((agent) => isKindName(agent) || RESERVED.kinds.includes(agent));
    if (kind) throw new Refusal("bad_request", `"${kind}" is a built-in kind. Give the agent another name.`);
    // With this much chance in it, a fast hash is as safe as a slow one.
    const secret = `sbk_${randomBytes(32).toString("base64url")}`;
    const key: AgentKey = {
      hash: contentHash(secret),
      name,
      agents: [...new Set(allowed)],
      tools: [...new Set(tools)],
      createdAt: Date.now(),
      revokedAt: null,
    };
    await this.stored.add(key).catch((thrown) => {
      if (!(thrown instanceof WriteFailure)) throw thrown;
      throw thrown.reason === "conflict"
        ? new Refusal("conflict", `There is already a key "${name}". Revoke it, or choose another name.`)
        : new Refusal("storage_unavailable", `The key was not made: ${thrown.message}.`);
    });
    return { ...this.shown(key), key: secret };
  }

  async list() {
    return (await this.stored.all()).map((key) => this.shown(key));
  }

  async revoke(name: string) {
    await this.stored.revoke(name, Date.now());
    await this.remotes?.dropRevoked();
    const key = (await this.list()).find((one) => one.name === name);
    if (!key) throw new Refusal("not_found", `There is no key "${name}".`);
    return key;
  }

  find(secret: string): Promise<AgentKey | undefined> {
    return this.stored.valid(contentHash(secret));
  }

  private shown({ hash, name, agents, tools, createdAt, revokedAt }: AgentKey) {
    return {
      name,
      agents,
      tools,
      created_at: isoTime(createdAt),
      revoked_at: revokedAt === null ? null : isoTime(revokedAt),
      connections: this.remotes && [...this.remotes.instances].filter(({ key }) => key.hash === hash).length,
    };
  }
}
