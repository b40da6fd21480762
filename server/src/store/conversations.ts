import { setImmediate as nextTurn } from "node:timers/promises";
import type { Json } from "@signalbox/shared/language/json";
import { idAt, newRunId } from "../ids.ts";
import type { Database, Statement } from "./database.ts";

// Small transactions, so that runs are never held up for long.
const TURNS_AT_ONCE = 1000;

export interface Turn {
  role: "user" | "assistant";
  content: Json;
}

/** What model steps with `memory` have been asked and have answered. */
export class Conversations {
  constructor(private readonly database: Database) {}

  /** The last `count` turns, oldest first. */
  async recent(key: string, count: number): Promise<Turn[]> {
    const rows = await this.database.query
      .selectFrom("conversations")
      .select(["role", "content"])
      .where("key", "=", key)
      .orderBy("id", "desc")
      .limit(count)
      .execute();
    return rows.reverse().map(({ role, content }) => ({ role, content: JSON.parse(content) }));
  }

  append(key: string, turns: Turn[]): Statement[] {
    const rows = turns.map(({ role, content }) => ({ key, id: newRunId(), role, content: JSON.stringify(content) }));
    return [this.database.query.insertInto("conversations").values(rows).compile()];
  }

  /** Forgets what was said before a time. */
  async prune(saidBefore: number): Promise<void> {
    const { query } = this.database;
    const old = query.selectFrom("conversations").select("id").where("id", "<", idAt(saidBefore)).limit(TURNS_AT_ONCE);
    for (; await old.executeTakeFirst(); await nextTurn())
      await this.database.write([query.deleteFrom("conversations").where("id", "in", old).compile()]);
  }
}
