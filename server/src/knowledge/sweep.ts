import type { Statement } from "../store/database.ts";
import { type Range, rangeOf } from "../store/knowledge-tables.ts";
import type { Shelf } from "./shelf.ts";

const PASSAGES_A_WRITE = 25;
const DOCUMENTS_A_WRITE = 200;

/** Retires the documents that `next` gives the keys of, until it gives none. Gives their number. */
export async function retireAll(
  shelf: Shelf,
  collection: number,
  next: (limit: number) => Promise<{ key: string }[]>,
): Promise<number> {
  for (let retired = 0; ; ) {
    const keys = (await next(DOCUMENTS_A_WRITE)).map(({ key }) => key);
    if (keys.length === 0) return retired;
    await shelf.writeInTurn([...shelf.changing(collection), ...shelf.retiring(keys)]);
    retired += keys.length;
  }
}

function erasing({ query, index }: Shelf, range: Range): Statement[] {
  const [first, last] = range;
  return [
    query.deleteFrom("knowledge_passages").where("number", ">=", first).where("number", "<=", last).compile(),
    query.deleteFrom("knowledge_vectors").where("passage", ">=", first).where("passage", "<=", last).compile(),
    query.deleteFrom("knowledge_fields").where("document", ">=", first).where("document", "<=", last).compile(),
    ...index.remove(range),
  ];
}

/** Erases what deleted collections, replaced documents and interrupted ingests have left. No reader sees any of it. */
export async function sweep(shelf: Shelf): Promise<void> {
  const { query } = shelf;
  const deleted = await query.selectFrom("knowledge_collections").select("number").where("name", "is", null).execute();
  for (const { number } of deleted) {
    const [first, last] = rangeOf(number);
    const documents = query.selectFrom("knowledge_documents").where("number", ">=", first).where("number", "<=", last);
    await retireAll(shelf, number, (limit) => documents.select("key").limit(limit).execute());
  }
  for (;;) {
    const due = query.selectFrom("knowledge_leftovers").selectAll().where("kept_until", "<", Date.now());
    const leftovers = await due.limit(PASSAGES_A_WRITE).execute();
    if (leftovers.length === 0) return;
    const statements: Statement[] = [];
    let room = PASSAGES_A_WRITE;
    for (const { number, passages } of leftovers) {
      if (room === 0) break;
      const left = Math.max(0, passages - room);
      room -= passages - left;
      const rest =
        left > 0
          ? query.updateTable("knowledge_leftovers").set({ passages: left }).where("number", "=", number)
          : query.deleteFrom("knowledge_leftovers").where("number", "=", number);
      statements.push(...erasing(shelf, [number + left, number + passages - 1]), rest.compile());
    }
    await shelf.writeInTurn(statements);
  }
}
