import type { JsonObject } from "@signalbox/shared/language/json";
import { sql } from "kysely";
import { Refusal } from "../refusal.ts";
import { type Row, rangeOf } from "../store/knowledge-tables.ts";
import { PASSAGE_COLUMNS, type PassageRow, toPassage } from "./passages.ts";
import { documentKey, fileKey } from "./prepared-file.ts";
import type { Collection, Shelf } from "./shelf.ts";
import { retireAll } from "./sweep.ts";

const PAGE_SIZE = 50;

export interface Paging {
  cursor?: string;
  limit?: number;
}

const afterOf = (cursor: string | undefined) => Math.min(Number.parseInt(cursor ?? "0", 16), Number.MAX_SAFE_INTEGER);

function pageOf<Item extends { number: number }, Shown>(rows: Item[], limit: number, show: (row: Item) => Shown) {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(show), next_cursor: last?.number.toString(16) ?? null };
}

/** What one collection holds. */
export class Contents {
  constructor(
    private readonly shelf: Shelf,
    private readonly collection: Collection,
  ) {}

  /** `embedded` counts the passages that have a vector of this model. */
  async counts(model: string | undefined): Promise<{ documents: number; passages: number; embedded: number }> {
    const { number } = this.collection;
    const embedded = sql`select count(*) from knowledge_passages p join knowledge_documents d on d.number = p.document
      where p.collection = ${number} and p.embedded_with = ${model}`;
    const counting = sql`select count(*) as documents, cast(coalesce(sum(passages), 0) as integer) as passages,
      (${model === undefined ? sql`0` : embedded}) as embedded from knowledge_documents where collection = ${number}`;
    const [counts] = await this.shelf.index.select<never>(counting.compile(this.shelf.query));
    return counts as never;
  }

  /** In the order in which they were last written. `text` is part of a source or a title. */
  async documents({ text, cursor, limit = PAGE_SIZE }: Paging & { text?: string }) {
    const [first, last] = rangeOf(this.collection.number);
    const pattern = `%${text?.replace(/[!%_]/g, "!$&")}%`;
    const reading = this.shelf.query
      .selectFrom("knowledge_documents")
      .selectAll()
      .where("number", ">", Math.max(first - 1, afterOf(cursor)))
      .where("number", "<=", last)
      .$if(Boolean(text), (all) =>
        all.where(sql<boolean>`lower(source || ' ' || coalesce(title, '')) like lower(${pattern}) escape '!'`),
      );
    const page = reading.orderBy("number").limit(limit + 1);
    const rows = await this.shelf.index.select<Row<"knowledge_documents">>(page.compile());
    return pageOf(rows, limit, ({ source, file, title, metadata, passages, updated_at }) => ({
      source,
      file,
      ...(title !== null && { title }),
      ...(metadata !== null && { metadata: JSON.parse(metadata) as JsonObject }),
      passages,
      updated_at: new Date(updated_at).toISOString(),
    }));
  }

  async passages({ source, cursor, limit = PAGE_SIZE }: Paging & { source: string }) {
    const { number, name } = this.collection;
    const reading = sql<PassageRow>`select ${PASSAGE_COLUMNS} from knowledge_documents d
      join knowledge_passages p on p.number >= d.number and p.number < d.number + d.passages
      where d.key = ${documentKey(number, source)} and p.number > ${afterOf(cursor)}
      order by p.number limit ${limit + 1}`;
    const { rows } = await reading.execute(this.shelf.query);
    if (rows.length === 0 && cursor === undefined) throw this.lacking(source);
    return pageOf(rows, limit, (row) => toPassage(row, name));
  }

  async files(): Promise<string[]> {
    const reading = this.shelf.query.selectFrom("knowledge_documents").where("collection", "=", this.collection.number);
    const rows = await this.shelf.index.select<{ file: string }>(reading.select("file").distinct().compile());
    return rows.map(({ file }) => file);
  }

  /** Removes one document, or all that came from a file. Gives their number. */
  async remove({ source, file = "" }: { source?: string; file?: string }): Promise<number> {
    const { number } = this.collection;
    const documents = this.shelf.query.selectFrom("knowledge_documents").select("key");
    const chosen =
      source === undefined
        ? documents.where("file_key", "=", fileKey(number, file))
        : documents.where("key", "=", documentKey(number, source));
    const removed = await retireAll(this.shelf, number, (limit) => chosen.limit(limit).execute());
    if (removed === 0) throw this.lacking(source ?? file);
    return removed;
  }

  private lacking(source: string): Refusal {
    return new Refusal("not_found", `The collection "${this.collection.name}" has no document "${source}".`);
  }
}
