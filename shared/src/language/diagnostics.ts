import type { Path } from "./json.ts";

const SEVERITIES = {
  encoding: "error",
  yaml_syntax: "error",
  newer_format: "error",
  too_large: "error",
  unreadable: "error",
  unknown_key: "error",
  invalid_value: "error",
  duplicate_id: "error",
  unknown_step: "error",
  not_upstream: "error",
  mixed_edges: "error",
  missing_else: "error",
  loop_entries: "error",
  loop_without_exit: "error",
  loop_leaves_parallel: "error",
  join_arms: "error",
  join_count: "error",
  unreachable_step: "warning",
  unknown_agent: "warning",
  unknown_model: "warning",
  unknown_tool: "warning",
  maybe_absent: "warning",
  error_bypasses_join: "warning",
  bypass_reaches_join: "warning",
  literal_secret: "warning",
} as const;

export type DiagnosticCode = keyof typeof SEVERITIES;

/** Something wrong at a path of a document, before it has been given a line. */
export interface Problem {
  code: DiagnosticCode;
  message: string;
  path: Path;
  /** The text that would mend it, when a near match exists. */
  suggestion?: string;
}

export interface Position {
  line: number;
  column: number;
}

export interface Diagnostic extends Problem, Position {
  severity: "error" | "warning";
  step: string | null;
}

export function toDiagnostic(
  problem: Problem,
  position: Position = { line: 1, column: 1 },
  step: string | null = null,
): Diagnostic {
  return { severity: SEVERITIES[problem.code], ...problem, ...position, step };
}

export function isError({ code }: Pick<Problem, "code">): boolean {
  return SEVERITIES[code] === "error";
}
