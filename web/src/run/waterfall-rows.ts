import type { Attempt, SpanRecord } from "@signalbox/shared/trace/span";

/** A span or, with `attempt`, one of several tries beneath it. */
export interface WaterfallRow {
  record: SpanRecord;
  attempt?: Attempt;
  depth: number;
}

const attemptsShown = ({ span }: SpanRecord) =>
  span.attempts.length > 1 || span.attempts[0]?.retry_at !== undefined ? span.attempts : [];

export const hasRowsBeneath = (record: SpanRecord) => record.children.length > 0 || attemptsShown(record).length > 0;

/** The tree as a flat list, parents first, without what is beneath a collapsed span. */
export function waterfallRows(root: SpanRecord, collapsed: ReadonlySet<string>): WaterfallRow[] {
  const rows: WaterfallRow[] = [];
  const stack: WaterfallRow[] = [{ record: root, depth: 0 }];
  for (let row = stack.pop(); row; row = stack.pop()) {
    rows.push(row);
    const { record, depth } = row;
    if (collapsed.has(record.span.span_id)) continue;
    for (const attempt of attemptsShown(record)) rows.push({ record, attempt, depth: depth + 1 });
    for (const child of record.children.toReversed()) stack.push({ record: child, depth: depth + 1 });
  }
  return rows;
}

/** Round times, from zero, that divide a length into at most six parts. */
export function ticks(length: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(length / 6, 1)));
  const step = ([1, 2, 5].find((factor) => factor * magnitude * 6 >= length) ?? 10) * magnitude;
  return Array.from({ length: Math.ceil((length * 0.94) / step) }, (_, index) => index * step);
}
