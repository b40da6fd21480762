import type { Plan } from "../compiler/plan.ts";
import type { Port } from "../language/events.ts";
import { END } from "../language/schema.ts";
import { tidyUsd, tokensOf, type Usage } from "../language/usage.ts";
import type { SpanRecord } from "../trace/span.ts";
import type { TracedRun } from "../trace/trace.ts";
import type { Cost, CoveredEdge } from "./results.ts";

/**
 * The steps that started. Each follows those that led to it, and steps at the same distance from the start are in the
 * order of the file, so it does not matter which of two parallel calls answered first.
 */
export function pathOf({ root }: TracedRun, { stepIds }: Plan): string[] {
  const order = new Map(stepIds.map((id, index) => [id, index]));
  const depths = new Map<SpanRecord, number>();
  for (const record of root.children)
    depths.set(record, 1 + Math.max(0, ...(record.causes ?? []).map((cause) => depths.get(cause) ?? 0)));
  const placeOf = ({ span }: SpanRecord) => order.get(span.name) ?? 0;
  return [...depths]
    .sort(([left, leftDepth], [right, rightDepth]) => leftDepth - rightDepth || placeOf(left) - placeOf(right))
    .map(([{ span }]) => span.name);
}

export function costOf(usage: Usage = { input_tokens: 0, output_tokens: 0, usd: 0 }): Cost {
  const { input_tokens, output_tokens, usd } = usage;
  return { tokens: tokensOf(usage), input_tokens, output_tokens, usd: usd && tidyUsd(usd) };
}

export const edgeKey = ({ from, port }: { from: string; port: Port }) => `${from} ${port}`;

/** The edges that are written in a flow, with no case counted yet. */
export function edgesOf({ steps, end }: Plan): CoveredEdge[] {
  return steps
    .flatMap(({ edges }) => edges)
    .filter(({ to, kind }) => to !== end || kind === "branch")
    .map(({ from, to, port, kind }) => ({ from: from.id, to: to === end ? END : to.id, port, kind, cases: 0 }));
}
