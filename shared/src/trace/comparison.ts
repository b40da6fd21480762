import { startKey } from "../language/debug.ts";
import type { Carried } from "../language/events.ts";
import { jsonEqual } from "../language/json.ts";
import type { SpanRecord } from "./span.ts";
import type { TracedRun } from "./trace.ts";

/** One start of a step in two runs. A side is missing if that run did not make it. */
export interface Pair {
  key: string;
  left?: SpanRecord;
  right?: SpanRecord;
  differs: { presence: boolean; status: boolean; input: boolean; output: boolean };
}

/** Large payloads are stored by their hash, so they are compared without being read. */
const isSame = (left: Carried | undefined, right: Carried | undefined) =>
  left?.ref?.hash === right?.ref?.hash && jsonEqual(left?.payload, right?.payload);

export function pairOf(key: string, left?: SpanRecord, right?: SpanRecord): Pair {
  if (!left || !right)
    return { key, left, right, differs: { presence: true, status: false, input: false, output: false } };
  const outcome = ({ span }: SpanRecord) => [span.status, span.error?.code, span.error?.message, span.marks];
  const differs = {
    presence: false,
    status: !jsonEqual(outcome(left), outcome(right)),
    input: !isSame(left.request, right.request),
    output: !isSame(left.reply, right.reply),
  };
  return { key, left, right, differs };
}

export const isDifferent = ({ differs }: Pair) => Object.values(differs).includes(true);

/** The steps of two runs, matched by id and pass, in the left run's order. What only the right ran follows its forerunner. */
export function compareRuns(left: TracedRun, right: TracedRun): Pair[] {
  const starts = ({ root }: TracedRun) =>
    new Map(root.children.map((step) => [startKey(step.span.name, step.span.pass), step]));
  const [lefts, rights] = [starts(left), starts(right)];
  const onlyRight = new Map<string | undefined, Pair[]>();
  let shared: string | undefined;
  for (const [key, step] of rights) {
    if (lefts.has(key)) shared = key;
    else if (onlyRight.has(shared)) onlyRight.get(shared)?.push(pairOf(key, undefined, step));
    else onlyRight.set(shared, [pairOf(key, undefined, step)]);
  }
  return [
    ...(onlyRight.get(undefined) ?? []),
    ...[...lefts].flatMap(([key, step]) => [pairOf(key, step, rights.get(key)), ...(onlyRight.get(key) ?? [])]),
  ];
}
