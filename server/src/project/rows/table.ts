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
