import type { Database } from "../store/database.ts";
import { rangeOf } from "../store/knowledge-tables.ts";
import { openIndex } from "./index/open-index.ts";
import { Shelf } from "./shelf.ts";
import { searchedText, termsOf } from "./terms.ts";

const PASSAGES_A_WRITE = 25;

/** Indexes a collection again, a few passages at a time, while it is searched. Gives the number of its passages. */
export async function reindex(shelf: Shelf, collection: number, { embeddings = false } = {}): Promise<number> {
  const { query, index } = shelf;
  const [first, last] = rangeOf(collection);
  for (let [from, count] = [first, 0]; ; ) {
    const passages = await query
      .selectFrom("knowledge_passages as p")
      .innerJoin("knowledge_documents as d", "d.number", "p.document")
      .select(["p.number", "d.title", "p.heading", "p.content"])
      .where("p.number", ">=", from)
      .where("p.number", "<=", last)
      .orderBy("p.number")
      .limit(PASSAGES_A_WRITE)
      .execute();
    const numbers = passages.map(({ number }) => number);
    const newest = numbers.at(-1);
    if (newest === undefined) return count;
    const vectors = embeddings
      ? [
          query.deleteFrom("knowledge_vectors").where("passage", "in", numbers).compile(),
          query.updateTable("knowledge_passages").set({ embedded_with: "" }).where("number", "in", numbers).compile(),
        ]
      : index.addVectors(
          await query.selectFrom("knowledge_vectors").selectAll().where("passage", "in", numbers).execute(),
        );
    await shelf.writeInTurn([
      ...numbers.flatMap((number) => index.remove([number, number])),
      ...passages.map((passage) => index.add(passage.number, termsOf(searchedText(passage)).join(" "))),
      ...vectors,
    ]);
    [from, count] = [newest + 1, count + passages.length];
  }
}

/** Makes the whole index anew from the plain tables, as after a restore. No model is called. */
export async function rebuildIndex(database: Database): Promise<void> {
  const shelf = new Shelf(database, await openIndex(database));
  await database.write(shelf.index.remove([0, Number.MAX_SAFE_INTEGER]));
  for (const { number } of await shelf.all()) await reindex(shelf, number);
}
