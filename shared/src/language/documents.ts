/** The extensions of each format that a collection reads. */
export const DOCUMENT_FORMATS = {
  markdown: ["md", "markdown", "mdx"],
  text: ["txt", "text"],
  html: ["html", "htm", "xhtml"],
  pdf: ["pdf"],
  docx: ["docx"],
  csv: ["csv", "tsv"],
  jsonl: ["jsonl", "ndjson"],
};

export const DOCUMENT_EXTENSIONS = Object.values(DOCUMENT_FORMATS).flat();

export const MAX_DOCUMENT_BYTES = 100 * 2 ** 20;
