import type { Database, Statement } from "./database.ts";

export interface StoredVersion {
  flow: string;
  /** Counts from 1 for each flow. */
  version: number;
  /** The hashes of its text and of its pin list, both kept in `revisions`. */
  revision: string;
  pins: string;
  /** Where rolling back leads: the version that was live before this one, which may not be the last number. */
  replaced: number | null;
  note: string | null;
  tests_passed: number;
  published_by: string;
  published_at: number;
}

type PublicationTables = {
  flow_versions: StoredVersion;
  /** The version that callers get, or null. A row is never deleted, so the sum of `changes` only grows. */
  publications: { flow: string; version: number | null; changes: number; changed_at: number };
};

/** Every version that was ever published, and which of them callers get. */
export class PublishedVersions {
  private readonly query;
  private readonly changesQuery;

  constructor(database: Database) {
    this.query = database.query.withTables<PublicationTables>();
    this.changesQuery = this.query
      .selectFrom("publications")
      .select(({ fn }) => fn.sum("changes").as("changes"))
      .compile();
  }

  /** Differs from an earlier answer if any process has changed what is published. */
  async changes(): Promise<number> {
    return Number((await this.query.executeQuery(this.changesQuery)).rows[0]?.changes ?? 0);
  }

  async live(): Promise<(StoredVersion & { changed_at: number })[]> {
    const rows = await this.query
      .selectFrom("publications")
      .innerJoin("flow_versions", (join) =>
        join
          .onRef("flow_versions.flow", "=", "publications.flow")
          .onRef("flow_versions.version", "=", "publications.version"),
      )
      .selectAll("flow_versions")
      .select("changed_at")
      .orderBy("flow_versions.flow")
      .execute();
    return rows.map((row) => ({ ...withTime(row), changed_at: Number(row.changed_at) }));
  }

  /** Newest first. */
  async list(flow: string, limit: number, before?: number): Promise<StoredVersion[]> {
    let versions = this.of(flow).orderBy("version", "desc").limit(limit);
    if (before !== undefined) versions = versions.where("version", "<", before);
    return (await versions.execute()).map(withTime);
  }

  async get(flow: string, version: number): Promise<StoredVersion | undefined> {
    const row = await this.of(flow).where("version", "=", version).executeTakeFirst();
    return row && withTime(row);
  }

  async has(flow: string, revision: string): Promise<boolean> {
    return (await this.of(flow).where("revision", "=", revision).limit(1).execute()).length > 0;
  }

  /** Conflicts if another process has taken the number. */
  added(version: StoredVersion): Statement {
    return this.query.insertInto("flow_versions").values(version).compile();
  }

  madeLive(flow: string, version: number | null, at: number): Statement {
    return this.query
      .insertInto("publications")
      .values({ flow, version, changes: 1, changed_at: at })
      .onConflict((conflict) =>
        conflict
          .column("flow")
          .doUpdateSet((row) => ({ version, changed_at: at, changes: row("publications.changes", "+", 1) })),
      )
      .compile();
  }

  private of(flow: string) {
    return this.query.selectFrom("flow_versions").selectAll().where("flow", "=", flow);
  }
}

const withTime = (row: StoredVersion): StoredVersion => ({ ...row, published_at: Number(row.published_at) });
