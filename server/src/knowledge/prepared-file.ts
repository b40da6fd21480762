import type { JsonObject } from "@signalbox/shared/language/json";
import { contentHash } from "../ids.ts";
import type { Document } from "./reading/document.ts";
import { searchedText, termsOf } from "./terms.ts";

export const shortHash = (...parts: unknown[]) => contentHash(JSON.stringify(parts)).slice(0, 32);
export const documentKey = (collection: number, source: string) => shortHash(collection, source);
export const fileKey = (collection: number, file: string) => shortHash(collection, "file", file);

/** A document without its text. */
export interface Head {
  position: number;
  source: string;
  title: string | null;
  metadata: string | null;
  /** Of all that is stored of it. */
  hash: string;
  passages: number;
  characters: number;
}

export interface PreparedPassage {
  id: string;
  heading: string | null;
  page: number | null;
  content: string;
  /** Joined by spaces. */
  terms: string;
  textHash: string;
}

/** The passages of the document at `position`, from `from` up to `to`. */
export type Slice = { position: number; from: number; to: number };

/** A file that has been read. It stays in its thread, and is handed out in pieces that are quick to copy. */
export class PreparedFile {
  private ids: { position: number; all: string[] } | undefined;

  constructor(
    private readonly collection: string,
    private readonly file: string,
    private readonly documents: Document[],
    extra: JsonObject,
  ) {
    for (const document of documents) document.metadata = { ...extra, ...document.metadata };
  }

  heads(from: number, to: number): Head[] {
    return this.documents.slice(from, to).map((document, index) => ({
      position: from + index,
      source: document.source,
      title: document.title ?? null,
      metadata: Object.keys(document.metadata).length > 0 ? JSON.stringify(document.metadata) : null,
      hash: shortHash(this.file, document),
      passages: document.passages.length,
      characters: document.passages.reduce((sum, { content }) => sum + content.length, 0),
    }));
  }

  passages({ position, from, to }: Slice): PreparedPassage[] {
    const document = this.documents[position] as Document;
    if (this.ids?.position !== position) this.ids = { position, all: this.idsOf(document) };
    const ids = this.ids.all;
    return document.passages.slice(from, to).map(({ content, heading = null, page = null }, index) => {
      const text = searchedText({ title: document.title, heading, content });
      const id = ids[from + index] as string;
      return { id, heading, page, content, terms: termsOf(text).join(" "), textHash: shortHash(text) };
    });
  }

  /** A passage keeps its id through changes elsewhere in its document. */
  private idsOf({ source, title, metadata, passages }: Document): string[] {
    const document = shortHash(this.collection, source, title, metadata);
    const repeats = new Map<string, number>();
    return passages.map(({ heading, page, content }) => {
      const hash = shortHash(document, heading, page, content);
      const earlier = repeats.get(hash) ?? 0;
      repeats.set(hash, earlier + 1);
      return (earlier ? shortHash(hash, earlier) : hash).slice(0, 16);
    });
  }
}
