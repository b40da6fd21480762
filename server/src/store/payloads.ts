import type { Carried, PayloadRef } from "@signalbox/shared/language/events";
import { type Json, startOf } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { contentHash } from "../ids.ts";
import type { Database, Statement } from "./database.ts";

const PREVIEW_LENGTH = 200;
const FILE_REFERENCE = /"\$file":"([0-9a-f]{64})"/g;
/** An upload is held by this and its time, until a run that uses it holds it too. */
const UPLOAD_PREFIX = "upload:";
const UPLOAD_KEPT_MS = 24 * 3_600_000;

/** Large payloads and files, each stored once. */
export class Payloads {
  constructor(private readonly database: Database) {}

  /** An event's JSON for the journal. What must be written with it is added to `statements`. */
  encode(event: Carried, holder: string, statements: Statement[]): string {
    const whole = JSON.stringify(event);
    statements.push(...this.keepFiles(whole, holder));
    if (event.payload === undefined || whole.length * 3 <= LIMITS.inlinePayloadBytes) return whole;
    const text = JSON.stringify(event.payload);
    const bytes = Buffer.from(text);
    if (bytes.length <= LIMITS.inlinePayloadBytes) return whole;
    const ref: PayloadRef = { hash: contentHash(bytes), size: bytes.length, preview: startOf(text, PREVIEW_LENGTH) };
    statements.push(...this.put(ref.hash, bytes, holder));
    return JSON.stringify({ ...event, payload: undefined, ref });
  }

  put(hash: string, bytes: Uint8Array, holder: string): Statement[] {
    const insert = this.database.query.insertInto("payloads").values({ hash, bytes });
    // Or pruning could take the copy that this write has found to be there.
    const lock = this.database.lock("payloads", "shared");
    return [...lock, insert.onConflict((conflict) => conflict.doNothing()).compile(), this.keep(hash, holder)];
  }

  async upload(bytes: Uint8Array): Promise<string> {
    const hash = contentHash(bytes);
    await this.database.write(this.put(hash, bytes, UPLOAD_PREFIX + Date.now()));
    return hash;
  }

  /** Deletes all that nothing holds any more. */
  prune(now: number): Promise<void> {
    const { query } = this.database;
    const oldUploads = query
      .deleteFrom("payload_uses")
      .where("holder", ">", UPLOAD_PREFIX)
      .where("holder", "<", UPLOAD_PREFIX + (now - UPLOAD_KEPT_MS));
    const unheld = query
      .deleteFrom("payloads")
      .where("hash", "not in", query.selectFrom("payload_uses").select("hash"));
    return this.database.write([...this.database.lock("payloads", "alone"), oldUploads.compile(), unheld.compile()]);
  }

  /** A file outlives the run that made it for as long as anything else mentions it. */
  keepFiles(json: string, holder: string): Statement[] {
    return json.includes('"$file"')
      ? [...json.matchAll(FILE_REFERENCE)].map(([, hash]) => this.keep(String(hash), holder))
      : [];
  }

  async bytes(hash: string): Promise<Uint8Array | undefined> {
    return (
      await this.database.query.selectFrom("payloads").select("bytes").where("hash", "=", hash).executeTakeFirst()
    )?.bytes;
  }

  async json(hash: string): Promise<Json> {
    const bytes = await this.bytes(hash);
    if (!bytes) throw new Error(`The payload ${hash} is missing from the database.`);
    return JSON.parse(new TextDecoder().decode(bytes));
  }

  /** The event with its payload in place of a reference. */
  async hydrate<Event extends object>(event: Event & Carried): Promise<Event> {
    if (!event.ref) return event;
    return { ...event, ref: undefined, payload: await this.json(event.ref.hash) };
  }

  private keep(hash: string, holder: string): Statement {
    return this.database.query
      .insertInto("payload_uses")
      .values({ holder, hash })
      .onConflict((conflict) => conflict.doNothing())
      .compile();
  }
}
