import type { Path } from "./json.ts";

/** Each code with its cause, as the manual lists it. */
export const ERRORS = {
  unreadable: "The file is absent, or cannot be read.",
  encoding: "It is not UTF-8.",
  yaml_syntax: "It is not YAML.",
  too_large: "It is past a limit.",
  newer_format: "Its `format` is from a later release.",
  unknown_key: "A key does not belong there.",
  invalid_value: "A value is wrong, or a template does not parse.",
  duplicate_id: "An id is used twice.",
  unknown_step: "An id names no step.",
  not_upstream: "`steps.ID` or `history.ID` reads a step with no path to here, or one that can run at the same time.",
  mixed_edges: "A step has two kinds of edge.",
  missing_else: "A branch has no `else`.",
  loop_entries: "A cycle has two entrances.",
  loop_without_exit: "A cycle has no way out.",
  loop_leaves_parallel: "A path goes round or leaves a loop before the arms of a parallel have met.",
  join_arms: "The arms of a guarded join share a step, have another entrance, or do not all reach it.",
  join_count: "A join waits for more arms than there are.",
};

export const WARNINGS = {
  unreachable_step: "No path leads to the step. It and its edges are ignored.",
  unknown_agent: "No agent, action or sub-flow has that name yet.",
  unknown_model: "The project has no such model yet.",
  unknown_tool: "The project has no such tool yet.",
  maybe_absent: "A step that is read may not have run.",
  error_bypasses_join: "After a failure, a join would go on without that arm.",
  bypass_reaches_join: "A bypassed arm would hand a join its input, as if it were an answer.",
  literal_secret: "A key or password seems to be written out.",
};

export type DiagnosticCode = keyof typeof ERRORS | keyof typeof WARNINGS;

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
  return { severity: isError(problem) ? "error" : "warning", ...problem, ...position, step };
}

export function isError({ code }: Pick<Problem, "code">): boolean {
  return code in ERRORS;
}
