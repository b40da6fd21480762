import { check } from "../language/check.ts";
import type { Condition } from "../language/condition-schema.ts";
import { compileCondition } from "../language/conditions.ts";
import { type Diagnostic, isError, type Problem, toDiagnostic } from "../language/diagnostics.ts";
import { RUN_ERROR_CODES } from "../language/errors.ts";
import { meaningfulKeys } from "../language/flow-source.ts";
import { isObject, type Json, type Path } from "../language/json.ts";
import { parseSource, type Source } from "../language/source.ts";
import { withSuggestion } from "../language/suggest.ts";
import { compileValue, holdsTemplate } from "../language/template-value.ts";
import { parseField } from "../language/variables.ts";
import { t } from "../language/words.ts";
import { RUN_STATUSES } from "../trace/report.ts";
import { type Case, COST_FIELDS, type Mock, OBSERVED, type TestFile, testFileSchema } from "./schema.ts";
import {
  CALL_VARIABLES,
  callsNoAgent,
  checkDrill,
  checkSelector,
  findingsFor,
  type Subject,
  unknownStep,
} from "./selectors.ts";

const OUTCOMES = ["reply", "fail", "hang", "approve"] as const;
const NAMES = /^(cases\.\d+\.name|(cases\.\d+\.)?(mocks|drills)\.\d+\.(in\.)*(step|flow|in|agent|tool|topic|comment))$/;

export interface ReadTests {
  /** Undefined if there are errors. */
  tests?: TestFile;
  diagnostics: Diagnostic[];
  locate: Source["locate"];
}

/** As in a flow, an empty key counts as left out. */
function tidy(value: Json): Json {
  if (!isObject(value)) return value ?? {};
  const file = meaningfulKeys(value);
  return Array.isArray(file.cases) ? { ...file, cases: file.cases.map(meaningfulKeys) } : file;
}

/** It gives a step's output without any call, which is all that a step with no target can be given. */
export const isPin = (mock: Mock) => Object.keys(mock).length === 2 && "step" in mock && "reply" in mock;

function checkMock(mock: Mock, subject: Subject, path: Path, problems: Problem[]): void {
  const refuse = (message: string, ...keys: string[]) =>
    problems.push({ code: "invalid_value", message, path: [...path, ...keys] });
  const step = checkSelector(mock, subject, path, problems);
  const { agent, tool, topic, approve } = mock;
  if (step && !step.callee && !step.degraded && !isPin(mock)) problems.push(callsNoAgent(step.id, path));
  if ([mock.step, agent, tool, topic].every((name) => name === undefined))
    refuse(t`A mock names a step, an agent, a tool or a topic. Add one.`);
  if (tool !== undefined && topic !== undefined) refuse(t`A mock is for a tool or for a topic, not both.`, "topic");
  if (OUTCOMES.filter((key) => mock[key] !== undefined).length !== 1)
    refuse(t`A mock has exactly one of ${OUTCOMES.join(", ")}.`);
  for (const key of ["payload", "comment"] as const)
    if (mock[key] !== undefined && approve === undefined)
      refuse(t`${key} is part of a person's answer, so it needs approve. An agent's answer is reply.`, key);
  if (tool !== undefined && !/[.:]/.test(tool) && !subject.tools.includes(tool)) {
    const worded = withSuggestion(t`There is no tool "${tool}".`, tool, subject.tools);
    problems.push({ code: "unknown_tool", ...worded, path: [...path, "tool"] });
  }
  for (const key of ["reply", "payload"] as const)
    compileValue(mock[key] ?? null, [...path, key], findingsFor(CALL_VARIABLES, problems));
}

/** A misspelt name would make a negative expectation hold for ever. */
function checkNames(condition: Condition, subject: Subject, path: Path, problems: Problem[]): void {
  for (const key of ["all", "any"] as const)
    for (const [index, part] of (condition[key] ?? []).entries())
      checkNames(part, subject, [...path, key, index], problems);
  if (condition.not) checkNames(condition.not, subject, [...path, "not"], problems);
  const [root, key] = parseField(condition.field ?? "") ?? [];
  const { plan } = subject;
  const oneOf = (name: string, names: readonly string[], at: string) => {
    const sentence = t`"${name}" is not one of ${names.join(", ")}.`;
    if (!names.includes(name))
      problems.push({ code: "invalid_value", ...withSuggestion(sentence, name, names), path: [...path, at] });
  };
  const isStep = (id: string, at: string) =>
    plan.stepIds.includes(id) || problems.push(unknownStep(id, plan, [...path, at]));
  if (key !== undefined && ["steps", "history", "calls"].includes(String(root))) isStep(String(key), "field");
  if (key !== undefined && root === "cost") oneOf(String(key), COST_FIELDS, "field");
  for (const operator of ["equal", "not_equal", "contains", "in"] as const)
    for (const value of [condition[operator]].flat()) {
      if (typeof value !== "string" || holdsTemplate(value)) continue;
      if (root === "path" && (key === undefined || operator !== "contains")) isStep(value, operator);
      if (operator === "contains") continue;
      if (root === "status") oneOf(value, RUN_STATUSES, operator);
      if (root === "error" && key === "code") oneOf(value, RUN_ERROR_CODES, operator);
    }
}

function checkCase(given: Case, subject: Subject, path: Path, problems: Problem[]): void {
  for (const key of ["name", "input", "files", "vars", "state"] as const)
    compileValue(given[key] ?? null, [...path, key], findingsFor(["row"], problems));
  for (const [index, mock] of (given.mocks ?? []).entries())
    checkMock(mock, subject, [...path, "mocks", index], problems);
  for (const [index, drill] of (given.drills ?? []).entries())
    checkDrill(drill, subject, [...path, "drills", index], problems);
  for (const [index, condition] of (given.expect ?? []).entries()) {
    compileCondition(condition, [...path, "expect", index], findingsFor(Object.keys(OBSERVED), problems));
    checkNames(condition, subject, [...path, "expect", index], problems);
  }
}

/** Without a subject, as when the flow does not compile, only the file's form is checked. */
export function readTests(text: string, subject?: Subject): ReadTests {
  const { value, diagnostics, locate } = parseSource(text, {
    keepsText: (path) => path.length < 12 && NAMES.test(path.join(".")),
  });
  if (value === undefined) return { diagnostics, locate };
  const { value: tests, problems = [] } = check(testFileSchema, tidy(value));
  if (tests && subject) {
    for (const [index, mock] of (tests.mocks ?? []).entries()) checkMock(mock, subject, ["mocks", index], problems);
    const names = new Set<string>();
    for (const [index, given] of tests.cases.entries()) {
      checkCase(given, subject, ["cases", index], problems);
      const message = t`Another case is also called "${given.name}". Rename one.`;
      if (names.has(given.name)) problems.push({ code: "duplicate_id", message, path: ["cases", index, "name"] });
      names.add(given.name);
    }
  }
  return {
    tests: problems.some(isError) ? undefined : tests,
    diagnostics: problems
      .map((problem) => toDiagnostic(problem, locate(problem.path)))
      .sort((left, right) => left.line - right.line || left.column - right.column),
    locate,
  };
}
