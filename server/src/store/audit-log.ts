import { userInfo } from "node:os";
import type { Json } from "@signalbox/shared/language/json";
import { sortableId, timeOfId } from "../ids.ts";
import type { Database } from "./database.ts";

export const WAYS_IN = ["token", "key", "command_line"] as const;

/** `who` is a key's name, or the user of the command line. It is empty where that is not known. */
export interface Actor {
  via: (typeof WAYS_IN)[number];
  who: string;
}

export type AuditDetail = Record<string, Json | undefined>;

/** Notes a change that has been made, as `audit("flow.published", name, { version })`. */
export type Audit = (action: string, subject: string, detail?: AuditDetail) => Promise<void>;

export interface AuditEntry extends Actor {
  id: string;
  at: string;
  /** A thing and what happened to it, such as `flow.published`. */
  action: string;
  subject: string;
  detail: Record<string, unknown>;
}

export interface AuditFilter {
  /** A whole action, or its first part. */
  action?: string;
  via?: Actor["via"];
  who?: string;
  subject?: string;
  cursor?: string;
  limit?: number;
}

type AuditTables = { audit_log: Actor & Record<"id" | "action" | "subject" | "detail", string> };

export function commandLine(): Actor {
  try {
    return { via: "command_line", who: userInfo().username };
  } catch {
    // A container's user may have no name.
    return { via: "command_line", who: "" };
  }
}

/** Who changed what. Entries are only ever added, and outlive the runs that they speak of. */
export class AuditLog {
  constructor(private readonly database: Database) {}

  record({ via, who }: Actor, action: string, subject: string, detail: AuditDetail = {}): Promise<void> {
    const row = { id: sortableId(), via, who, action, subject, detail: JSON.stringify(detail) };
    return this.database.write([this.query.insertInto("audit_log").values(row).compile()]);
  }

  async list({ action, cursor, limit = 50, ...exact }: AuditFilter = {}) {
    let query = this.query
      .selectFrom("audit_log")
      .selectAll()
      .orderBy("id", "desc")
      .limit(limit + 1);
    if (cursor !== undefined) query = query.where("id", "<", cursor);
    for (const column of ["via", "who", "subject"] as const)
      if (exact[column] !== undefined) query = query.where(column, "=", exact[column]);
    if (action !== undefined)
      query = query.where((where) => where.or([where("action", "=", action), where("action", "like", `${action}.%`)]));
    const rows = await query.execute();
    const items = rows.slice(0, limit).map(
      ({ id, detail, ...row }): AuditEntry => ({
        id,
        at: new Date(timeOfId(id)).toISOString(),
        ...row,
        detail: JSON.parse(detail),
      }),
    );
    return { items, next_cursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
  }

  private get query() {
    return this.database.query.withTables<AuditTables>();
  }
}
