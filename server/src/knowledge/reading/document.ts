import type { UnreadableCode } from "../../project/unreadable.ts";

export interface Passage {
  content: string;
  /** The headings above it, outermost first, joined by " > ". */
  heading?: string;
  /** The PDF page on which it starts, from 1. */
  page?: number;
}

export interface Document {
  /** The file's name as it was given, or a row's `id`. */
  source: string;
  /** What the document calls itself, if anything. */
  title?: string;
  metadata: Record<string, unknown>;
  /** Never empty. */
  passages: Passage[];
}

/** Plain data, so that it can leave a worker thread. `warnings` tell what was left out of a file that was read. */
export type Reading =
  | { documents: Document[]; warnings: string[]; error?: undefined }
  | { error: { code: UnreadableCode; message: string }; documents?: undefined; warnings?: undefined };

/** What every format is read into, and passages are cut from. */
export type Block = { page?: number } & (
  | { kind: "heading"; level: number; text: string }
  | { kind: "text"; text: string }
  /** A row of a CSV, which shares its passage with nothing. */
  | { kind: "record"; text: string }
  | { kind: "code"; text: string; language?: string }
  /** The first row is the header. */
  | { kind: "table"; rows: string[][] }
);

export interface Outline {
  source?: string;
  title?: string;
  metadata?: Record<string, unknown>;
  blocks: Block[];
}

export type Reader = (bytes: Uint8Array, warn: (warning: string) => void) => Outline[] | Promise<Outline[]>;
