import { type Condition, OPERATORS, type Operator } from "../language/condition-schema.ts";
import { compileCondition } from "../language/conditions.ts";
import { messageOf, type RunError } from "../language/errors.ts";
import { excerpt, isObject, type Json, type JsonObject, type Path } from "../language/json.ts";
import { compileValue } from "../language/template-value.ts";
import { parseField, readKey, type Variables } from "../language/variables.ts";
import { t } from "../language/words.ts";
import { changesBetween } from "../trace/difference.ts";
import type { RunStatus } from "../trace/report.ts";
import type { CaseProblem } from "./results.ts";
import { OBSERVED } from "./schema.ts";
import { findingsFor } from "./selectors.ts";

const MOST_DIFFERENCES = 20;
const SHOWN = 200;

export type Observed = Record<keyof typeof OBSERVED, Json> & { status: RunStatus; error: RunError | null };

/** A problem at a path of the test file. */
export type Miss = Omit<CaseProblem, "line"> & { path: Path };

/** Renders a value of a test file that has been checked. Throws a `StepFailure`. */
export const rendered = (value: Json, variables: object): Json =>
  compileValue(value, [], findingsFor([], []))(variables as Variables);

function testOf(condition: Condition, observed: Observed) {
  const { field = "" } = condition;
  const operator = OPERATORS.find((name) => name in condition) ?? "equal";
  const segments = parseField(field) ?? [];
  const actual = segments.reduce<unknown>(readKey, observed) as Json | undefined;
  return { field, operator, segments, actual, wanted: rendered(condition[operator] ?? null, observed) };
}

function unmet(operator: Operator, field: string, wanted: Json, actual: string): string {
  const value = excerpt(wanted, SHOWN);
  const sentences: Record<Operator, string> = {
    equal: t`${field} should be ${value}, but is ${actual}.`,
    not_equal: t`${field} should not be ${value}.`,
    gt: t`${field} should be above ${value}, but is ${actual}.`,
    gte: t`${field} should be at least ${value}, but is ${actual}.`,
    lt: t`${field} should be below ${value}, but is ${actual}.`,
    lte: t`${field} should be at most ${value}, but is ${actual}.`,
    in: t`${field} should be one of ${value}, but is ${actual}.`,
    contains: t`${field} should contain ${value}, but is ${actual}.`,
    matches: t`${field} should match ${value}, but is ${actual}.`,
    exists: wanted ? t`${field} should exist, but is ${actual}.` : t`${field} should not exist, but is ${actual}.`,
  };
  return sentences[operator];
}

const shown = (value: Json | undefined) => (value === undefined ? "undefined" : excerpt(value, SHOWN));

function explain(condition: Condition, observed: Observed, path: Path): Miss[] {
  const { all, any, not } = condition;
  if (all) return all.flatMap((part, index) => missesOf(part, observed, [...path, "all", index]));
  if (any) {
    const parts = any.flatMap((part, index) => missesOf(part, observed, [...path, "any", index]));
    return [{ path, message: t`None of these ${any.length} conditions holds.` }, ...parts];
  }
  if (not && not.field === undefined) return [{ path, message: t`The condition under not holds.` }];
  const { field, operator, segments, actual, wanted } = testOf(not ?? condition, observed);
  if (not) {
    const test = `${operator}: ${shown(wanted)}`;
    return [{ path, message: t`${field} should not meet { ${test} }, but is ${shown(actual)}.` }];
  }
  const isDeep = (value: unknown) => isObject(value) || Array.isArray(value) || String(value).length > 40;
  if (operator !== "equal" || actual === undefined || !(isDeep(wanted) && isDeep(actual)))
    return [{ path, message: unmet(operator, field, wanted, shown(actual)) }];
  // A path reads best whole.
  const changes =
    field === "path" ? [{ path: [], before: wanted, after: actual }] : changesBetween(wanted, actual, MOST_DIFFERENCES);
  const differences = changes.map((change) => ({ ...change, path: [...segments, ...change.path] }));
  return [{ path, message: t`${field} is not as expected.`, differences }];
}

function missesOf(condition: Condition, observed: Observed, path: Path): Miss[] {
  try {
    const holds = compileCondition(condition, path, findingsFor(Object.keys(OBSERVED), []));
    return holds(observed as JsonObject as Variables) ? [] : explain(condition, observed, path);
  } catch (thrown) {
    return [{ path, message: messageOf(thrown) }];
  }
}

function readsEnding({ field, all = [], any = [], not }: Condition): boolean {
  const [root] = parseField(field ?? "") ?? [];
  return root === "status" || root === "error" || [...all, ...any, ...(not ? [not] : [])].some(readsEnding);
}

function endingOf({ status, error }: Pick<Observed, "status" | "error">): string {
  if (error?.step) return t`The run failed at ${error.step} with ${error.code}: ${error.message}`;
  if (error) return t`The run failed with ${error.code}: ${error.message}`;
  if (status === "waiting") return t`The run waits for a person. Answer with a mock that has approve.`;
  return status === "cancelled" ? t`The run was cancelled.` : t`The run waits for a call that never answers.`;
}

/** What a run left unmet. It must succeed, unless an expectation says how it ends. */
export function judge(expect: Condition[], observed: Observed, path: Path): Miss[] {
  const ending = { path, message: endingOf(observed) };
  const hasSucceeded = observed.status === "succeeded";
  if (!hasSucceeded && !expect.some(readsEnding)) return [ending];
  const misses = expect.flatMap((condition, index) => missesOf(condition, observed, [...path, "expect", index]));
  return misses.length > 0 && !hasSucceeded ? [...misses, ending] : misses;
}
