import { fileURLToPath } from "node:url";
import { getDocumentProxy } from "unpdf";
import { Unreadable } from "../../../project/unreadable.ts";
import type { Reader } from "../document.ts";
import { titleOf } from "../html-blocks.ts";
import { damaged, encrypted } from "../signature.ts";
import { blocksOfPages } from "./layout.ts";
import { type Line, linesOf } from "./lines.ts";
import { withoutRunningLines } from "./running-lines.ts";

const MAX_PAGES = 5000;

// A Chinese PDF often names a standard encoding in place of holding one. The build copies the tables beside its chunks.
const CMAPS = import.meta.url.endsWith(".ts") ? "../../../../node_modules/pdfjs-dist/cmaps" : "cmaps";

export const readPdf: Reader = async (bytes, warn) => {
  const pdf = await open(bytes);
  try {
    if (pdf.numPages > MAX_PAGES)
      throw new Unreadable("too_large", `The PDF has more than ${MAX_PAGES} pages. Split it.`);
    const all: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) all.push(await linesOf(await pdf.getPage(number)));

    const pages = withoutRunningLines(all).map((lines) => (isGarbled(lines) ? [] : lines));
    const empty = pages.flatMap((lines, index) => (lines.length === 0 ? [index + 1] : []));
    if (empty.length === pages.length) {
      const message = all.some(isGarbled)
        ? "The PDF's fonts do not say which letters they draw. Run it through OCR first."
        : "The PDF has no text, so it is probably a scan. Run it through OCR first.";
      throw new Unreadable("no_text", message);
    }
    if (empty.length > 0) warn(`These pages have no text that can be read, and may be scans: ${listed(empty)}.`);

    // The title in a PDF's properties is too often a file's name, or that of the template it was made from.
    const blocks = blocksOfPages(pages);
    return [{ title: titleOf(blocks), blocks }];
  } finally {
    await pdf.destroy();
  }
};

async function open(bytes: Uint8Array) {
  const cMapUrl = `${fileURLToPath(new URL(CMAPS, import.meta.url))}/`;
  try {
    // A copy, since PDF.js takes the buffer away from its owner.
    return await getDocumentProxy(new Uint8Array(bytes), { cMapUrl, cMapPacked: true, verbosity: 0 });
  } catch (error) {
    if ((error as Error).name === "PasswordException") throw encrypted();
    throw damaged();
  }
}

function isGarbled(lines: Line[]): boolean {
  const text = lines.map((line) => line.text).join("");
  return (text.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0) > text.length / 3;
}

const listed = (pages: number[]) => pages.slice(0, 20).join(", ") + (pages.length > 20 ? "…" : "");
