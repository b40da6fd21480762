import type { Reader } from "./document.ts";

export const MAX_FILE_BYTES = 100 * 2 ** 20;

interface Format {
  extensions: string[];
  /** Left out for text. */
  container?: "pdf" | "zip";
  load(): Promise<Reader>;
}

// Each reader brings a library, so it is loaded when its first file comes.
const FORMATS: Format[] = [
  { extensions: ["md", "markdown", "mdx"], load: async () => (await import("./markdown.ts")).readMarkdown },
  { extensions: ["txt", "text"], load: async () => (await import("./text.ts")).readText },
  { extensions: ["html", "htm", "xhtml"], load: async () => (await import("./html.ts")).readHtml },
  { extensions: ["pdf"], container: "pdf", load: async () => (await import("./pdf/pdf.ts")).readPdf },
  { extensions: ["docx"], container: "zip", load: async () => (await import("./docx.ts")).readDocx },
  { extensions: ["csv", "tsv"], load: async () => (await import("./rows.ts")).readCsvFile },
  { extensions: ["jsonl", "ndjson"], load: async () => (await import("./rows.ts")).readJsonLinesFile },
];

export const EXTENSIONS = FORMATS.flatMap(({ extensions }) => extensions);

export const extensionOf = (name: string) => /\.([^./\\]+)$/.exec(name)?.[1]?.toLowerCase() ?? "";

export const formatOf = (name: string) => FORMATS.find(({ extensions }) => extensions.includes(extensionOf(name)));
