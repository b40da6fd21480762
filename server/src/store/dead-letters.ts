import type { Failure, RunErrorCode } from "@signalbox/shared/language/errors";
import type { Carried } from "@signalbox/shared/language/events";
import type { Routed } from "@signalbox/shared/language/message";
import { holderOf } from "./backlog.ts";
import type { Database, Statement } from "./database.ts";
import type { Payloads } from "./payloads.ts";

/** `routed.to` is empty if the message was never given a target. A large payload is read as a reference. */
export interface StoredLetter extends Carried {
  id: string;
  routed: Routed;
  error: Failure;
  at: number;
  /** The delivery that failed. */
  run?: string;
}

export interface LetterFilter {
  ids?: string[];
  reason?: RunErrorCode;
  topic?: string;
  to?: string;
  message_id?: string;
  trace_id?: string;
  cursor?: string;
}

/** The messages that could not be delivered. They stay until somebody replays or discards them. */
export class DeadLetters {
  constructor(
    private readonly database: Database,
    private readonly payloads: Payloads,
  ) {}

  added(letter: StoredLetter): Statement[] {
    const { id, routed, error } = letter;
    const { id: message_id, trace_id, topic } = routed.envelope;
    const statements: Statement[] = [];
    const text = this.payloads.encode(letter, holderOf(id), statements);
    const row = { id, message_id, trace_id, topic: topic ?? "", target: routed.to, reason: error.code, letter: text };
    return [this.database.query.insertInto("dead_letters").values(row).compile(), ...statements];
  }

  removed(ids: string[]): Statement[] {
    const { query } = this.database;
    return [
      query.deleteFrom("dead_letters").where("id", "in", ids).compile(),
      query.deleteFrom("payload_uses").where("holder", "in", ids.map(holderOf)).compile(),
    ];
  }

  /** Newest first, unless told otherwise. */
  async list(filter: LetterFilter, limit: number, order: "asc" | "desc" = "desc"): Promise<StoredLetter[]> {
    const matching = this.matching(filter).select("letter").orderBy("id", order).limit(limit);
    const page =
      filter.cursor === undefined ? matching : matching.where("id", order === "desc" ? "<" : ">", filter.cursor);
    return (await page.execute()).map(({ letter }) => JSON.parse(letter));
  }

  async count(filter: LetterFilter = {}): Promise<number> {
    return Number(
      (
        await this.matching(filter)
          .select(({ fn }) => fn.countAll().as("count"))
          .executeTakeFirstOrThrow()
      ).count,
    );
  }

  private matching({ ids, reason, topic, to, message_id, trace_id }: LetterFilter) {
    const wanted = Object.entries({ reason, topic, target: to, message_id, trace_id }).filter(
      ([, value]) => value !== undefined,
    );
    const letters = this.database.query
      .selectFrom("dead_letters")
      .where((where) => where.and(Object.fromEntries(wanted)));
    return ids ? letters.where("id", "in", ids) : letters;
  }
}
