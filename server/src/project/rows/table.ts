import { Unreadable } from "../unreadable.ts";

export interface Row<Value = unknown> {
  /** Where the row starts in its file, from 1. */
  line: number;
  values: Record<string, Value>;
}

export interface Table<Value = unknown> {
  columns: string[];
  rows: Row<Value>[];
  /** What stood above a CSV's header, a line each. */
  preamble: string[];
}

export const tooManyRows = (most: number) => new Unreadable("too_large", `There are more than ${most} rows.`);

/** Rows copied from a chat come in a Markdown fence. Its lines are emptied, so that the others keep their numbers. */
export function unfenced(text: string): string {
  const opening = /^\s*```\w*\n/.exec(text)?.[0];
  const body = text.trimEnd();
  return opening && body.endsWith("\n```") ? opening.replace(/[^\n]/g, "") + body.slice(opening.length, -3) : text;
}
