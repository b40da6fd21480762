import type { Database } from "./database.ts";
import type { Tables } from "./tables.ts";

export const KEY_SCOPES = ["run", "read", "edit"] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];

/** What a key allows. Only its hash is kept. */
export interface AgentKey {
  hash: string;
  name: string;
  agents: string[];
  tools: string[];
  scopes: KeyScope[];
  /** The flows that it may run. Null for all. */
  flows: string[] | null;
  rate: string | null;
  createdAt: number;
  revokedAt: number | null;
}

const toKey = ({ hash, name, allows, created_at, revoked_at }: Tables["agent_keys"]): AgentKey => ({
  hash,
  name,
  scopes: [],
  flows: null,
  rate: null,
  ...JSON.parse(allows),
  createdAt: Number(created_at),
  revokedAt: revoked_at === null ? null : Number(revoked_at),
});

/** The keys that callers and remote agents identify themselves with. */
export class AgentKeys {
  constructor(private readonly database: Database) {}

  async all(): Promise<AgentKey[]> {
    return (await this.database.query.selectFrom("agent_keys").selectAll().orderBy("name").execute()).map(toKey);
  }

  async valid(hash: string): Promise<AgentKey | undefined> {
    const row = await this.database.query
      .selectFrom("agent_keys")
      .selectAll()
      .where("hash", "=", hash)
      .where("revoked_at", "is", null)
      .executeTakeFirst();
    return row && toKey(row);
  }

  async validHashes(): Promise<Set<string>> {
    const valid = this.database.query.selectFrom("agent_keys").select("hash").where("revoked_at", "is", null);
    return new Set((await valid.execute()).map(({ hash }) => hash));
  }

  /** Takes the place of a revoked key of that name, and is a `conflict` beside a valid one. */
  add({ hash, name, createdAt, revokedAt: _, ...allows }: AgentKey): Promise<void> {
    const { query } = this.database;
    const row = { hash, name, allows: JSON.stringify(allows), created_at: createdAt, revoked_at: null };
    return this.database.write([
      query.deleteFrom("agent_keys").where("name", "=", name).where("revoked_at", "is not", null).compile(),
      query.insertInto("agent_keys").values(row).compile(),
    ]);
  }

  revoke(name: string, at: number): Promise<void> {
    const update = this.database.query.updateTable("agent_keys").set({ revoked_at: at });
    return this.database.write([update.where("name", "=", name).where("revoked_at", "is", null).compile()]);
  }
}
