import { contentHash } from "../ids.ts";
import type { Database } from "./database.ts";

export type EditSource = "designer" | "disk" | "restore";

/** A flow's file as one or more saves left it. */
export interface FlowEdit {
  id: string;
  file: string;
  flow: string;
  revision: string;
  source: EditSource;
  edited_by: string | null;
  saves: number;
  bytes: number;
  began_at: number;
  ended_at: number;
}

/** `follows` is the id of the edit before. It is unique, so of two servers that see one change only one records it. */
type EditTables = { flow_edits: FlowEdit & { follows: string; text: string } };

const LISTED = [
  "id",
  "file",
  "flow",
  "revision",
  "source",
  "edited_by",
  "saves",
  "bytes",
  "began_at",
  "ended_at",
] as const;

/** The history of the flows' files. An edit holds its own text, so deleting it takes nothing from a run or a publication. */
export class FlowEdits {
  private readonly query;

  constructor(private readonly database: Database) {
    this.query = database.query.withTables<EditTables>();
  }

  /** Newest first. */
  async of(file: string): Promise<FlowEdit[]> {
    const edits = this.query.selectFrom("flow_edits").select(LISTED);
    return edits.where("file", "=", file).orderBy("began_at", "desc").execute();
  }

  /** The newest edit of each file, or of those that last had this flow. */
  async newest(flow?: string): Promise<FlowEdit[]> {
    return this.query
      .selectFrom("flow_edits as edit")
      .select(LISTED)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom("flow_edits as next").select("next.id").whereRef("next.follows", "=", "edit.id"))),
      )
      .$if(flow !== undefined, (edits) => edits.where("flow", "=", flow ?? ""))
      .orderBy("ended_at", "desc")
      .execute();
  }

  async text(id: string): Promise<string | undefined> {
    return (await this.query.selectFrom("flow_edits").select("text").where("id", "=", id).executeTakeFirst())?.text;
  }

  add(edit: FlowEdit, text: string, before: FlowEdit | undefined): Promise<void> {
    const follows = before?.id ?? contentHash(edit.file);
    return this.database.write([
      this.query
        .insertInto("flow_edits")
        .values({ ...edit, follows, text })
        .compile(),
    ]);
  }

  amend(id: string, changes: Partial<EditTables["flow_edits"]>): Promise<void> {
    return this.database.write([this.query.updateTable("flow_edits").set(changes).where("id", "=", id).compile()]);
  }

  remove(ids: string[]): Promise<void> {
    return this.database.write([this.query.deleteFrom("flow_edits").where("id", "in", ids).compile()]);
  }

  /** What `to` had before, from a flow that was deleted, gives way. */
  move(from: string, to: string): Promise<void> {
    const { query } = this;
    const isThere = query.selectFrom("flow_edits as moved").select("moved.id").where("moved.file", "=", from);
    const statements = [
      query
        .deleteFrom("flow_edits")
        .where("file", "=", to)
        .where(({ exists }) => exists(isThere)),
      query
        .updateTable("flow_edits")
        .set({ follows: contentHash(to) })
        .where("follows", "=", contentHash(from)),
      query.updateTable("flow_edits").set({ file: to }).where("file", "=", from),
    ];
    return this.database.write(statements.map((statement) => statement.compile()));
  }
}
