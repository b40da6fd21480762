import type { Json } from "@signalbox/shared/language/json";
import { newRunId } from "../ids.ts";
import type { Database, Statement } from "./database.ts";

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
}
