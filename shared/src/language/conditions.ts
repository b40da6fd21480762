import { RE2JS } from "re2js";
import { type Condition, OPERATORS, type Operator } from "./condition-schema.ts";
import { messageOf, StepFailure } from "./errors.ts";
import { excerpt, type Json, jsonEqual, type Path } from "./json.ts";
import { nearest } from "./suggest.ts";
import { compileValue, type Findings, holdsTemplate } from "./template-value.ts";
import { parseField, readKey, VARIABLE_NAMES, type Variables } from "./variables.ts";
import { t } from "./words.ts";

/** Throws a `StepFailure` when it cannot decide. */
export type Predicate = (variables: Variables) => boolean;

/** Given an operator's value, makes the test of a field. Either step throws an Error that says what is wrong. */
type Test = (value: Json) => (field: unknown) => boolean;

function toNumber(value: unknown, role: string): number {
  if (typeof value === "number") return value;
  if (typeof value === "string" && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim())) return Number(value);
  throw new Error(value === undefined ? t`${role} is missing` : t`${role} is ${excerpt(value)}, which is not a number`);
}

const comparison =
  (holds: (field: number, value: number) => boolean): Test =>
  (value) => {
    const bound = toNumber(value, t`the value`);
    return (field) => holds(toNumber(field, t`the field`), bound);
  };

const TESTS: Record<Operator, Test> = {
  equal: (value) => (field) => jsonEqual(field, value),
  not_equal: (value) => (field) => !jsonEqual(field, value),
  gt: comparison((field, value) => field > value),
  gte: comparison((field, value) => field >= value),
  lt: comparison((field, value) => field < value),
  lte: comparison((field, value) => field <= value),
  in(value) {
    if (!Array.isArray(value)) throw new Error(t`the value is ${excerpt(value)}, which is not a list`);
    return (field) => value.some((item) => jsonEqual(item, field));
  },
  contains: (value) => (field) => {
    if (Array.isArray(field)) return field.some((item) => jsonEqual(item, value));
    return (
      typeof field === "string" &&
      (typeof value === "string" || typeof value === "number") &&
      field.includes(String(value))
    );
  },
  matches(value) {
    if (typeof value !== "string" && typeof value !== "number")
      throw new Error(t`the value is not a regular expression`);
    const pattern = RE2JS.compile(String(value));
    return (field) => typeof field === "string" && pattern.matcher(field).find();
  },
  exists(value) {
    if (typeof value !== "boolean") throw new Error(t`the value must be true or false`);
    return (field) => (field !== undefined && field !== null) === value;
  },
};

const NEEDS_FIELD: Operator[] = ["gt", "gte", "lt", "lte"];

function refuse(findings: Findings, path: Path, message: string, suggestion?: string): Predicate {
  findings.problem({ code: "invalid_value", message, path, ...(suggestion && { suggestion }) });
  return () => false;
}

export function compileCondition(condition: Condition, path: Path, findings: Findings): Predicate {
  const keys = Object.keys(condition);
  const { all, any, not, field } = condition;
  const compileAll = (list: Condition[], key: string) =>
    list.map((part, index) => compileCondition(part, [...path, key, index], findings));
  if (keys.length === 1 && all) {
    const parts = compileAll(all, "all");
    return (variables) => parts.every((holds) => holds(variables));
  }
  if (keys.length === 1 && any) {
    const parts = compileAll(any, "any");
    return (variables) => parts.some((holds) => holds(variables));
  }
  if (keys.length === 1 && not) {
    const holds = compileCondition(not, [...path, "not"], findings);
    return (variables) => !holds(variables);
  }
  const operator = OPERATORS.find((name) => name in condition);
  if (keys.length === 2 && field !== undefined && operator)
    return compileTest(field, operator, condition[operator] ?? null, path, findings);
  return refuse(
    findings,
    path,
    t`A condition is a field with one operator (${OPERATORS.join(", ")}), or one of all, any and not. Put several tests under all.`,
  );
}

function compileTest(field: string, operator: Operator, value: Json, path: Path, findings: Findings): Predicate {
  const fieldPath = [...path, "field"];
  const segments = parseField(field);
  if (!segments)
    return refuse(
      findings,
      fieldPath,
      t`"${field}" is not a field. Write a path with no braces or filters, such as payload.items[0].type.`,
    );
  const root = String(segments[0]);
  if (!findings.variables && root !== "secrets" && !VARIABLE_NAMES.some((name) => name === root)) {
    const near = root.length > 4 ? nearest(root, VARIABLE_NAMES) : undefined;
    const suggestion = near ? near + field.trim().slice(root.length) : `payload.${field.trim()}`;
    return refuse(
      findings,
      fieldPath,
      t`A field starts with a variable, such as payload or input. Did you mean "${suggestion}"?`,
      suggestion,
    );
  }
  findings.reference({ segments, guarded: !NEEDS_FIELD.includes(operator) }, fieldPath);

  const render = compileValue(value, [...path, operator], findings);
  let fixedTest: ReturnType<Test> | undefined;
  try {
    if (!holdsTemplate(value)) fixedTest = TESTS[operator](value);
  } catch (thrown) {
    return refuse(findings, [...path, operator], t`This cannot be tested with ${operator}: ${messageOf(thrown)}.`);
  }
  return (variables) => {
    const wanted = render(variables);
    try {
      return (fixedTest ?? TESTS[operator](wanted))(segments.reduce<unknown>(readKey, variables));
    } catch (thrown) {
      throw new StepFailure(
        "condition_error",
        t`Cannot test ${field} ${operator} ${excerpt(wanted)}: ${messageOf(thrown)}.`,
      );
    }
  };
}
