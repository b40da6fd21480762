import type { Attempt, SpanRecord } from "@signalbox/shared/trace/span";

/** A span or, beneath it, one of several attempts or a line of its log. */
export interface WaterfallRow {
  record: SpanRecord;
  attempt?: Attempt;
  line?: { at: number; text: string };
  depth: number;
}

export interface RowChoices {
  collapsed: ReadonlySet<string>;
  withLogs: boolean;
  /** Leaves out all other spans. */
  only?: ReadonlySet<SpanRecord>;
}

const NONE: Attempt[] = [];

const attemptsShown = ({ span }: SpanRecord) =>
  span.attempts.length > 1 || span.attempts[0]?.retry_at !== undefined ? span.attempts : NONE;

export const hasRowsBeneath = (record: SpanRecord, withLogs: boolean) =>
  record.children.length > 0 || attemptsShown(record).length > 0 || (withLogs && record.span.logs.length > 0);

/** The tree as a flat list, parents first, without what is beneath a collapsed span. */
export function waterfallRows(root: SpanRecord, { collapsed, withLogs, only }: RowChoices): WaterfallRow[] {
  const rows: WaterfallRow[] = [];
  function add(record: SpanRecord, depth: number): void {
    rows.push({ record, depth });
    if (!hasRowsBeneath(record, withLogs) || collapsed.has(record.span.span_id)) return;
    for (const attempt of attemptsShown(record)) rows.push({ record, attempt, depth: depth + 1 });
    if (withLogs) for (const line of record.span.logs) rows.push({ record, line, depth: depth + 1 });
    for (const child of record.children) if (!only || only.has(child)) add(child, depth + 1);
  }
  add(root, 0);
  return rows;
}

/** Round times, from zero, that divide a length into at most six parts. */
export function ticks(length: number): number[] {
  const unit = [3_600_000, 60_000].find((size) => length >= 2 * size) ?? 1;
  const magnitude = unit * 10 ** Math.floor(Math.log10(Math.max(length / unit / 6, 1)));
  const step = ([1, 2, 5].find((factor) => factor * magnitude * 6 >= length) ?? 10) * magnitude;
  return Array.from({ length: Math.ceil((length * 0.92) / step) }, (_, index) => index * step);
}

/** A live run's scale grows in steps, so that its bars stand still between them. */
export const growingLength = (elapsed: number) =>
  1000 * 1.5 ** Math.ceil(Math.log(Math.max(elapsed / 1000, 1)) / Math.log(1.5));
