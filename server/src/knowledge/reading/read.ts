import { Unreadable } from "../../project/unreadable.ts";
import type { Document, Reading } from "./document.ts";
import { formatOf, MAX_FILE_BYTES } from "./formats.ts";
import { checkSignature } from "./signature.ts";
import { passagesOf } from "./split.ts";

/** A file's documents, or the cause for which it has none. It touches neither disk nor network, and never rejects. */
export async function readDocuments(name: string, bytes: Uint8Array): Promise<Reading> {
  try {
    const format = formatOf(name);
    if (!format) {
      throw new Unreadable(
        "unsupported",
        "This kind of file is not read. Use Markdown, text, HTML, PDF, DOCX, CSV or JSONL.",
      );
    }
    if (bytes.length > MAX_FILE_BYTES) {
      throw new Unreadable("too_large", `The file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB. Split it.`);
    }
    if (bytes.length === 0) throw new Unreadable("no_text", "The file is empty.");
    checkSignature(bytes, format.container);

    const warnings: string[] = [];
    const outlines = await (await format.load())(bytes, (warning) => warnings.push(warning));
    const documents = outlines
      .map(({ source = name, title, metadata = {}, blocks }): Document => {
        return { source, ...(title && { title }), metadata, passages: passagesOf(blocks) };
      })
      .filter(({ passages }) => passages.length > 0);
    if (documents.length === 0) throw new Unreadable("no_text", "The file has no text.");
    return { documents, warnings };
  } catch (error) {
    if (error instanceof Unreadable) return { error: { code: error.code, message: error.message } };
    return { error: { code: "damaged", message: `The file could not be read: ${(error as Error).message}` } };
  }
}
