import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { messageOf } from "@signalbox/shared/language/errors";
import { z } from "zod";
import { Refusal } from "../refusal.ts";
import type { Row } from "./session.ts";

// A backup is gzipped JSON Lines: a heading; for each table its name and columns, then an array for each row; and a total.
export const FORMAT = 1;
const LONGEST_HEADING = 4096;
const NEWLINE = 10;

const headingSchema = z.object({
  signalbox_backup: z.int().min(1),
  schema: z.int().min(1),
  release: z.string(),
  made_at: z.string(),
});

export type Heading = z.infer<typeof headingSchema>;

export const markSchema = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ total_rows: z.int() }),
]);

function encodeValue(value: unknown): string {
  if (Buffer.isBuffer(value)) return `{"base64":"${value.toString("base64")}"}`;
  // JSON.stringify would write null.
  if (typeof value === "number" && Math.abs(value) === Infinity) return `${Math.sign(value)}e999`;
  return JSON.stringify(value);
}

export const encodeRow = (row: Row) => `[${row.map(encodeValue).join(",")}]\n`;

export const decodeValue = (value: unknown) =>
  typeof value === "object" && value !== null ? Buffer.from((value as { base64: string }).base64, "base64") : value;

export const damaged = (file: string, cause: string) =>
  new Refusal("bad_request", `${file} is damaged or cut off: ${cause}. Nothing has been restored.`);

/** Node's readline reads a thousand lines ahead, and a line may be a large file. */
async function* linesOf(file: string): AsyncGenerator<string, void> {
  let pieces: Buffer[] = [];
  let isFirst = true;
  for await (const chunk of pipeline(createReadStream(file), createGunzip(), () => {}) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const line = Buffer.concat([...pieces, chunk.subarray(start, end)]).toString();
      [pieces, start, isFirst] = [[], end + 1, false];
      yield line;
    }
    pieces.push(chunk.subarray(start));
    if (isFirst && Buffer.concat(pieces).length > LONGEST_HEADING) return;
  }
  yield Buffer.concat(pieces).toString();
}

/** Gives the heading, and the later lines as they are read. */
export async function readBackup(file: string): Promise<{ heading: Heading; lines: AsyncGenerator<string, void> }> {
  const lines = linesOf(file);
  try {
    return { heading: headingSchema.parse(JSON.parse((await lines.next()).value ?? "")), lines };
  } catch (thrown) {
    await lines.return();
    const { code, syscall } = thrown as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new Refusal("not_found", `There is no file ${file}.`);
    if (syscall) throw new Refusal("bad_request", `${file} cannot be read: ${messageOf(thrown)}.`);
    throw new Refusal(
      "bad_request",
      `${file} is not a backup as "signalbox backup" writes it, or its start is damaged. A backup stays gzipped.`,
    );
  }
}
