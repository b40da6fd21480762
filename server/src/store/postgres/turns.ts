import type { Statement } from "../database.ts";
import type { Liveness } from "../presence.ts";
import type { PostgresDatabase } from "./database.ts";

/** Where one process stands with one limit. */
export interface Claim {
  key: string;
  limit: number;
  held: number;
  /** The ranks of its first waiters, lowest first. */
  wanted: number[];
  /** Calls that it has started under a rate since it last said. */
  starts: number;
  periodMs: number;
}

export interface Given {
  /** How many of its waiters may go. */
  count: number;
  /** The processes whose waiters have a turn too. */
  next: string[];
  /** When the oldest start leaves a rate's period. */
  freeInMs?: number;
}

type Row = { process: string; held: number; wanted: number[] };

const statement = (sql: string, ...parameters: unknown[]): Statement => ({ sql, parameters });

/** Shares out the turns under a limit. What a process that has gone was holding is free. */
export class Turns {
  constructor(
    private readonly database: PostgresDatabase,
    private readonly presence: Liveness,
  ) {}

  async take({ key, limit, held, wanted, starts, periodMs }: Claim): Promise<Given> {
    const { database, presence } = this;
    const given: Given = { count: 0, next: [] };
    const counting = [
      statement("delete from starts where key = $1 and expires_at <= clock_timestamp()", key),
      statement(
        "insert into starts select $1, clock_timestamp() + $2 * interval '1 ms', $3::int where $3::int > 0",
        key,
        periodMs,
        starts,
      ),
      statement(
        `select sum(count) as count, extract(epoch from min(expires_at) - clock_timestamp()) * 1000 as ms
         from starts where key = $1`,
        key,
      ),
    ];
    const reads = [
      statement("set local synchronous_commit = off"),
      ...database.lock(`turns ${key}`, "alone"),
      statement("select process, held, wanted from turns where key = $1 and process <> $2", key, presence.id),
      ...(periodMs > 0 ? counting : []),
    ];
    await database.transaction(reads, ([, , rows = [], , , counted]) => {
      const period = counted?.[0];
      const others = (rows as Row[]).filter(({ process }) => presence.isAlive(process));
      const all = [...others, { process: presence.id, held, wanted }];
      const free = limit - all.reduce((total, row) => total + row.held, period?.count ?? 0);
      const first = all
        .flatMap(({ process, wanted }) => wanted.map((rank) => ({ process, rank })))
        .sort((left, right) => left.rank - right.rank || left.process.localeCompare(right.process))
        .slice(0, Math.max(free, 0))
        .map(({ process }) => process);
      given.count = first.filter((process) => process === presence.id).length;
      given.next = [...new Set(first)];
      given.freeInMs = period?.count ? Math.ceil(period.ms) : undefined;
      const keeping = others.map(({ process }) => process);
      const mine = [key, presence.id, held + given.count, wanted.slice(given.count)];
      return [
        statement("delete from turns where key = $1 and process <> all($2)", key, keeping),
        ...(held + wanted.length > 0 ? [statement("insert into turns values ($1, $2, $3, $4)", ...mine)] : []),
      ];
    });
    return given;
  }
}
