import { DOCUMENT_EXTENSIONS, DOCUMENT_FORMATS, MAX_DOCUMENT_BYTES } from "@signalbox/shared/language/documents";
import type { Reader } from "./document.ts";

export const MAX_FILE_BYTES = MAX_DOCUMENT_BYTES;

interface Format {
  extensions: string[];
  /** Left out for text. */
  container?: "pdf" | "zip";
  load(): Promise<Reader>;
}

// Each reader brings a library, so it is loaded when its first file comes.
const FORMATS: Format[] = [
  { extensions: DOCUMENT_FORMATS.markdown, load: async () => (await import("./markdown.ts")).readMarkdown },
  { extensions: DOCUMENT_FORMATS.text, load: async () => (await import("./text.ts")).readText },
  { extensions: DOCUMENT_FORMATS.html, load: async () => (await import("./html.ts")).readHtml },
  { extensions: DOCUMENT_FORMATS.pdf, container: "pdf", load: async () => (await import("./pdf/pdf.ts")).readPdf },
  { extensions: DOCUMENT_FORMATS.docx, container: "zip", load: async () => (await import("./docx.ts")).readDocx },
  { extensions: DOCUMENT_FORMATS.csv, load: async () => (await import("./rows.ts")).readCsvFile },
  { extensions: DOCUMENT_FORMATS.jsonl, load: async () => (await import("./rows.ts")).readJsonLinesFile },
];

export const EXTENSIONS = DOCUMENT_EXTENSIONS;

const extensionOf = (name: string) => /\.([^./\\]+)$/.exec(name)?.[1]?.toLowerCase() ?? "";

export const formatOf = (name: string) => FORMATS.find(({ extensions }) => extensions.includes(extensionOf(name)));
