import { createWriteStream } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { messageOf } from "@signalbox/shared/language/errors";
import { sql } from "kysely";
import { version } from "../../../package.json";
import { Refusal } from "../refusal.ts";
import { checkSchema } from "../store/migrations/migrate.ts";
import { catalogueOf, schemaOf } from "./catalogue.ts";
import { encodeRow, FORMAT, type Heading, readBackup } from "./file.ts";
import { nothingToBackUp, type Place } from "./place.ts";
import type { Session } from "./session.ts";

/** zlib works in another thread, and a trip there for each row would cost more than the row. */
const CHUNK_LENGTH = 256 * 1024;

export interface Contents {
  schema: number;
  made_at: string;
  /** The number of rows in each table. */
  rows: Record<string, number>;
}

async function* textOf(session: Session, { schema, made_at, rows }: Contents): AsyncGenerator<string> {
  let text = `${JSON.stringify({ signalbox_backup: FORMAT, schema, release: version, made_at } satisfies Heading)}\n`;
  let total = 0;
  for (const [table, described] of await catalogueOf(schema)) {
    const columns = described.map(({ name }) => name);
    const select = sql`select ${sql.join(columns.map((name) => sql.id(name)))} from ${sql.id(table)}`;
    const before = total;
    text += `${JSON.stringify({ table, columns })}\n`;
    for await (const row of session.rows(select.compile(session.query))) {
      text += encodeRow(row);
      total++;
      if (text.length < CHUNK_LENGTH) continue;
      yield text;
      text = "";
    }
    rows[table] = total - before;
  }
  yield `${text}${JSON.stringify({ total_rows: total })}\n`;
}

/** Typing `backup` for `restore` must not cost the one good copy. */
async function checkVacant(file: string, replace: boolean | undefined): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (!found || (found.isFile() && found.size === 0)) return;
  const earlier = found.isFile() && (await readBackup(file).catch(() => undefined));
  if (!earlier) throw new Refusal("conflict", `${file} is there already, and is not a backup. Name a new file.`);
  await earlier.lines.return();
  if (!replace) throw new Refusal("conflict", `${file} is there already. Choose another name, or add --replace.`);
}

/** Writes the database as it is at one moment. The file has its name only once it is whole. */
export async function backUp(
  place: Place,
  file: string,
  { replace, signal }: { replace?: boolean; signal?: AbortSignal } = {},
): Promise<Contents> {
  await checkVacant(file, replace);
  const session = await place.open("read");
  const partial = `${file}.${process.pid}.partial`;
  let text: AsyncGenerator<string> | undefined;
  try {
    const contents = { schema: await schemaOf(session), made_at: new Date().toISOString(), rows: {} };
    if (contents.schema === 0) throw nothingToBackUp(place.name);
    checkSchema(contents.schema);
    text = textOf(session, contents);
    const output = createWriteStream(partial, { mode: 0o600, flush: true });
    await pipeline(Readable.from(text, { objectMode: false }), createGzip({ level: 3 }), output, { signal });
    await rename(partial, file);
    return contents;
  } catch (thrown) {
    await rm(partial, { force: true }).catch(() => {});
    if (thrown instanceof Refusal) throw thrown;
    const cause = messageOf(thrown).replace(partial, file);
    throw new Refusal("storage_unavailable", `No backup was made of ${place.name}: ${cause}.`);
  } finally {
    await text?.return(undefined);
    await session.close();
  }
}
