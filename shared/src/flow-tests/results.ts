import type { EdgeKind } from "../compiler/plan.ts";
import type { Diagnostic } from "../language/diagnostics.ts";
import type { Port } from "../language/events.ts";
import { excerpt, formatPath } from "../language/json.ts";
import { t } from "../language/words.ts";
import type { Change } from "../trace/difference.ts";
import type { RunStatus } from "../trace/report.ts";

export interface CaseProblem {
  line: number;
  message: string;
  /** `before` was expected, and `after` is what the run gave. */
  differences?: Change[];
}

export interface Cost {
  tokens: number;
  input_tokens: number;
  output_tokens: number;
  /** Null when a price is not known. */
  usd: number | null;
}

export interface CaseResult {
  name: string;
  /** Its place among the file's cases, which all the rows of a case share. */
  index: number;
  line: number;
  /** Counts from 0. */
  row?: number;
  ok: boolean;
  problems: CaseProblem[];
  /** What is odd, but does not fail the case. */
  notes: CaseProblem[];
  /** Null if no run began. */
  status: RunStatus | null;
  path: string[];
  cost: Cost;
  /** By the virtual clock. */
  duration_ms: number;
  /** By the wall clock. */
  elapsed_ms: number;
}

export interface CoveredEdge {
  from: string;
  to: string;
  port: Port;
  kind: EdgeKind;
  /** How many cases took it. */
  cases: number;
}

export interface FlowTestResult {
  flow: string;
  file: string;
  /** Of the flow's text that was tested. */
  revision: string;
  ok: boolean;
  passed: number;
  failed: number;
  /** If one is an error, no case has run. */
  diagnostics: (Diagnostic & { file: string })[];
  cases: CaseResult[];
  coverage: CoveredEdge[];
}

const CONTEXT = 30;
const SHOWN = 160;

/** Two values as short texts. Long texts are cut round the place where they part. */
export function sidesOf({ before, after }: Change): { expected?: string; got?: string } {
  let start = 0;
  if (typeof before === "string" && typeof after === "string" && Math.max(before.length, after.length) > SHOWN) {
    while (start < before.length && before[start] === after[start]) start++;
    start = Math.max(start - CONTEXT, 0);
  }
  const show = (value: Change["before"]) => {
    if (value === undefined) return undefined;
    return start > 0 ? `…${excerpt(String(value).slice(start), SHOWN)}` : excerpt(value, SHOWN);
  };
  return { expected: show(before), got: show(after) };
}

export function problemLines({ message, differences = [] }: CaseProblem): string[] {
  const changes = differences.flatMap((change) => {
    const { expected = t`(nothing)`, got = t`(nothing)` } = sidesOf(change);
    return [`  ${formatPath(change.path)}`, `    - ${expected}`, `    + ${got}`];
  });
  return [message, ...changes];
}

/** What went wrong, a line each. */
export function summaryOf({ diagnostics, cases }: FlowTestResult): string[] {
  return [
    ...diagnostics
      .filter(({ severity }) => severity === "error")
      .map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`),
    ...cases.flatMap(({ name, problems }) => problems.map(({ message }) => `${name}: ${message}`)),
  ];
}
