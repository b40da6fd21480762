import { Refusal } from "../refusal.ts";
import type { Statement } from "../store/database.ts";
import { insertEach, type Row } from "../store/knowledge-tables.ts";
import { fieldRows } from "./index/filter.ts";
import { documentKey, fileKey, type Head, type Slice } from "./prepared-file.ts";
import type { Collection, Shelf } from "./shelf.ts";
import type { Thread } from "./threads/threads.ts";

/** Measured in characters, with a row costing as much as some text. It keeps a write to about ten milliseconds. */
const WEIGHT_A_WRITE = 16_000;
const ROW_WEIGHT = 200;
/** A document that is being written is taken for abandoned this long after its last write. */
const LEASE_MS = 120_000;

const weightOf = ({ characters, passages, metadata }: Head) =>
  characters + passages * ROW_WEIGHT + (metadata?.length ?? 0) * 2;

type Numbered = Head & { number: number };

/** Writes a file's documents, each wholly or not at all, in short transactions. */
export class DocumentWriter {
  constructor(
    private readonly shelf: Shelf,
    private readonly thread: Thread,
    private readonly collection: Collection,
    private readonly file: string,
    private readonly onWritten: (passages: number) => void,
  ) {}

  async write(heads: Head[]): Promise<void> {
    if (heads.length === 0) return;
    let group: Numbered[] = [];
    let weight = 0;
    for (const head of await this.numbered(heads)) {
      if (weight + weightOf(head) > WEIGHT_A_WRITE) {
        await this.writeTogether(group);
        [group, weight] = [[], 0];
      }
      if (weightOf(head) > WEIGHT_A_WRITE) await this.writeInParts(head);
      else {
        group.push(head);
        weight += weightOf(head);
      }
    }
    await this.writeTogether(group);
  }

  private async numbered(heads: Head[]): Promise<Numbered[]> {
    const count = heads.reduce((sum, { passages }) => sum + passages, 0);
    const taken = await this.shelf.query
      .updateTable("knowledge_collections")
      .set((change) => ({ next_passage: change("next_passage", "+", count) }))
      .where("number", "=", this.collection.number)
      .where("name", "is not", null)
      .returning("next_passage")
      .executeTakeFirst();
    if (!taken) throw new Refusal("conflict", `The collection "${this.collection.name}" was deleted meanwhile.`);
    let next = taken.next_passage - count;
    return heads.map((head) => {
      next += head.passages;
      return { ...head, number: next - head.passages };
    });
  }

  private async writeTogether(heads: Numbered[]): Promise<void> {
    if (heads.length === 0) return;
    const slices = heads.map((head) => ({ ...head, from: 0, to: head.passages }));
    await this.shelf.writeInTurn([...(await this.addingPassages(slices)), ...this.publishing(heads)]);
    this.onWritten(heads.reduce((sum, { passages }) => sum + passages, 0));
  }

  /** Its passages are leftovers until the last write, so the old version is searched until then. */
  private async writeInParts(head: Numbered): Promise<void> {
    const { query } = this.shelf;
    const { number, passages } = head;
    const step = Math.ceil((passages * WEIGHT_A_WRITE) / weightOf(head));
    let heldUntil = Number.POSITIVE_INFINITY;
    for (let from = 0; from < passages; from += step) {
      const to = Math.min(from + step, passages);
      const adding = await this.addingPassages([{ ...head, from, to }]);
      if (Date.now() > heldUntil - LEASE_MS / 2)
        throw new Refusal("conflict", `Writing ${head.source} stood still for too long. Ingest it again.`);
      heldUntil = Date.now() + LEASE_MS;
      const leftover = [
        query.deleteFrom("knowledge_leftovers").where("number", "=", number).compile(),
        ...(to === passages
          ? this.publishing([head])
          : [
              query.insertInto("knowledge_leftovers").values({ number, passages: to, kept_until: heldUntil }).compile(),
            ]),
      ];
      await this.shelf.writeInTurn([...adding, ...leftover]);
      this.onWritten(to - from);
    }
  }

  private async addingPassages(slices: (Slice & { number: number })[]): Promise<Statement[]> {
    const { database, index } = this.shelf;
    const wanted = slices.map(({ position, from, to }) => ({ position, from, to }));
    const prepared = await this.thread.call("passages", wanted);
    const passages = slices.flatMap(({ number: document, from }, at) =>
      (prepared[at] ?? []).map((passage, offset) => ({ ...passage, document, number: document + from + offset })),
    );
    const known = await this.knownVectors(passages.map(({ textHash }) => textHash));
    const rows = passages.map(({ terms: _, textHash, ...row }) => ({
      ...row,
      collection: this.collection.number,
      embedded_with: known.get(textHash)?.model ?? "",
    }));
    const vectors = passages.flatMap(({ number, textHash }) => {
      const vector = known.get(textHash);
      return vector ? { ...vector, passage: number } : [];
    });
    return [
      ...insertEach(database, "knowledge_passages", rows),
      ...passages.map(({ number, terms }) => index.add(number, terms)),
      ...this.shelf.addingVectors(vectors),
    ];
  }

  /** Text that has a vector already, as the unchanged part of a document has, is not embedded again. */
  private async knownVectors(hashes: string[]): Promise<Map<string, Row<"knowledge_vectors">>> {
    const vectors = this.shelf.query.selectFrom("knowledge_vectors");
    const newest = vectors
      .select(({ fn }) => fn.max("passage").as("passage"))
      .where("text_hash", "in", hashes)
      .groupBy("text_hash");
    const rows = await vectors.selectAll().where("passage", "in", newest).execute();
    return new Map(rows.map((row) => [row.text_hash, row]));
  }

  private publishing(heads: Numbered[]): Statement[] {
    const { shelf, file } = this;
    const collection = this.collection.number;
    const file_key = fileKey(collection, file);
    const rows = heads.map(({ position: _, characters: __, ...head }) => ({
      ...head,
      key: documentKey(collection, head.source),
      collection,
      file,
      file_key,
      updated_at: Date.now(),
    }));
    const fields = heads.flatMap(({ number, metadata }) => fieldRows(number, metadata));
    return [
      ...shelf.changing(collection),
      ...shelf.retiring(rows.map(({ key }) => key)),
      ...insertEach(shelf.database, "knowledge_documents", rows),
      ...insertEach(shelf.database, "knowledge_fields", fields),
    ];
  }
}
