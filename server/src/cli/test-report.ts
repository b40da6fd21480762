import {
  type CaseProblem,
  type CaseResult,
  type CoveredEdge,
  type FlowTestResult,
  problemLines,
} from "@signalbox/shared/flow-tests/results";
import { formatDuration } from "@signalbox/shared/language/duration";
import { diagnosticLine } from "./validate.ts";

export function caseLines({ name, ok, problems, notes, duration_ms, cost }: CaseResult, file: string): string {
  const facts = [duration_ms > 0 && formatDuration(duration_ms), cost.tokens > 0 && `${cost.tokens} tokens`];
  const shown = facts.filter(Boolean).join(", ");
  const under = (label: string) => (problem: CaseProblem) => {
    const [message, ...rest] = problemLines(problem);
    return [`${file}:${problem.line}: ${label}${message}`, ...rest].map((line) => `        ${line}`);
  };
  const heading = `  ${ok ? "ok  " : "FAIL"}  ${name}${shown && `  (${shown})`}`;
  return [heading, ...problems.flatMap(under("")), ...notes.flatMap(under("note: "))].join("\n");
}

function edgeLine({ from, to, kind, port }: CoveredEdge): string {
  const how = kind === "error" ? " (on_error)" : kind === "branch" ? ` (case ${Number(port) + 1})` : "";
  return `    ${from} -> ${to}${how}`;
}

export function closingLines({ diagnostics, coverage }: FlowTestResult): string[] {
  const untaken = coverage.filter(({ cases }) => cases === 0);
  const share = `  Edges taken: ${coverage.length - untaken.length} of ${coverage.length}.`;
  return [
    ...diagnostics.map((diagnostic) => `  ${diagnosticLine(diagnostic)}`),
    ...(coverage.length === 0 ? [] : [untaken.length === 0 ? share : `${share} No case took:`]),
    ...untaken.map(edgeLine),
  ];
}
