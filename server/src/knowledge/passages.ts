import type { Passage } from "@signalbox/shared/language/knowledge";
import { sql } from "kysely";
import type { Statement } from "../store/database.ts";
import type { Row } from "../store/knowledge-tables.ts";
import type { Store } from "../store/store.ts";

/** Of `p`, a passage, and `d`, its document. */
export const PASSAGE_COLUMNS = sql`p.number, p.id, p.content, p.heading, p.page, d.source, d.title, d.metadata`;

export type PassageRow = Pick<Row<"knowledge_passages">, "number" | "id" | "content" | "heading" | "page"> &
  Pick<Row<"knowledge_documents">, "source" | "title" | "metadata">;

const payloadName = (id: string) => `passage:${id}`;

export function toPassage(
  { id, content, source, title, heading, page, metadata }: PassageRow,
  collection: string,
): Passage {
  return {
    id,
    content,
    source,
    collection,
    ...(title !== null && { title }),
    ...(heading !== null && { heading }),
    ...(page !== null && { page }),
    ...(metadata !== null && { metadata: JSON.parse(metadata) }),
  };
}

/** Keeps what a run has retrieved for as long as the run is kept, whatever becomes of the documents. */
export function keepPassages({ payloads }: Store, passages: Passage[], traceId: string): Statement[] {
  return passages.flatMap((passage) =>
    payloads.put(payloadName(passage.id), Buffer.from(JSON.stringify(passage)), traceId),
  );
}

/** A passage of a collection, or one that a stored run retrieved. */
export async function passageById({ database, payloads }: Store, id: string): Promise<Passage | undefined> {
  if (!/^[0-9a-f]{16}$/.test(id)) return undefined;
  const reading = sql<PassageRow & { name: string }>`select c.name, ${PASSAGE_COLUMNS} from knowledge_passages p
    join knowledge_documents d on d.number = p.document
    join knowledge_collections c on c.number = d.collection
    where p.id = ${id} and c.name is not null`;
  const [row] = (await reading.execute(database.query)).rows;
  if (row) return toPassage(row, row.name);
  const kept = await payloads.bytes(payloadName(id));
  return kept && JSON.parse(new TextDecoder().decode(kept));
}
