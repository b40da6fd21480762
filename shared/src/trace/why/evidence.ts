import { type Condition, OPERATORS, type Operator } from "../../language/condition-schema.ts";
import { compileCondition } from "../../language/conditions.ts";
import { compileValue, type Findings } from "../../language/template-value.ts";
import { parseField, readKey, type Variables } from "../../language/variables.ts";
import { t } from "../../language/words.ts";
import type { SpanRecord } from "../span.ts";
import { code, type Reason, value } from "./reason.ts";
import type { RecordedRun } from "./recorded-run.ts";

/** The revision has compiled once already. */
const NO_FINDINGS: Findings = { problem() {}, reference() {} };

type Sentence = (field: string, was: string, wanted: string) => string;

const plain: Sentence = (field, was) => t`${field} was ${was}.`;
const other: Sentence = (field, was, wanted) => t`${field} was ${was}, not ${wanted}.`;
const below: Sentence = (field, was, wanted) => t`${field} was ${was}, below ${wanted}.`;
const above: Sentence = (field, was, wanted) => t`${field} was ${was}, above ${wanted}.`;
const notBelow: Sentence = (field, was, wanted) => t`${field} was ${was}, not below ${wanted}.`;
const notAbove: Sentence = (field, was, wanted) => t`${field} was ${was}, not above ${wanted}.`;

const SENTENCES: Record<Operator, [held: Sentence, failed: Sentence]> = {
  equal: [plain, other],
  not_equal: [other, plain],
  gt: [above, notAbove],
  gte: [notBelow, below],
  lt: [below, notBelow],
  lte: [notAbove, above],
  in: [
    (field, was, wanted) => t`${field} was ${was}, one of ${wanted}.`,
    (field, was, wanted) => t`${field} was ${was}, none of ${wanted}.`,
  ],
  contains: [
    (field, was, wanted) => t`${field} was ${was}, which contains ${wanted}.`,
    (field, was, wanted) => t`${field} was ${was}, which does not contain ${wanted}.`,
  ],
  matches: [
    (field, was, wanted) => t`${field} was ${was}, which matches ${wanted}.`,
    (field, was, wanted) => t`${field} was ${was}, which does not match ${wanted}.`,
  ],
  exists: [plain, plain],
};

const holds = (condition: Condition, variables: Variables) => compileCondition(condition, [], NO_FINDINGS)(variables);

/** The tests that decided a condition: the first part that settles an `all` or an `any`, or else all its parts. */
function decisive(condition: Condition, variables: Variables): Condition[] {
  if (condition.not) return decisive(condition.not, variables);
  const parts = condition.all ?? condition.any;
  if (!parts) return [condition];
  const settling = parts.find((part) => holds(part, variables) === (condition.any !== undefined));
  return (settling ? [settling] : parts).flatMap((part) => decisive(part, variables));
}

function sentenceOn(test: Condition, variables: Variables): string {
  const operator = OPERATORS.find((name) => name in test) ?? "exists";
  const field = test.field?.trim() ?? "";
  const was = parseField(field)?.reduce<unknown>(readKey, variables);
  if (was === undefined) return t`${code(field)} was missing.`;
  const wanted = compileValue(test[operator] ?? null, [], NO_FINDINGS)(variables);
  return SENTENCES[operator][holds(test, variables) ? 0 : 1](code(field), value(was), value(wanted));
}

/** The span that made the value of a field. */
function makerOf(
  recorded: RecordedRun,
  record: SpanRecord,
  moment: "start" | "end",
  field = "",
): SpanRecord | undefined {
  const [variable, key] = parseField(field) ?? [];
  const { root } = recorded.run;
  if (variable === "input") return root;
  if (variable === "steps" || variable === "history")
    return recorded.outputsBy(String(key), moment === "end" ? (record.closed ?? 0) : record.opened).at(-1);
  if (variable !== "payload") return undefined;
  let maker = moment === "end" ? record : undefined;
  // A step that only hands its payload on did not make it.
  for (let at = record; !maker || isRelay(recorded, maker); at = maker) {
    const { causes = [] } = at;
    const isJoin = recorded.revision.steps.get(at.span.name)?.isJoin;
    maker = isJoin ? causes.find(({ span }) => span.name === key) : (causes[0] ?? root);
    if (isJoin || !maker) return maker;
  }
  return maker;
}

function isRelay({ revision }: RecordedRun, { span }: SpanRecord): boolean {
  const step = span.kind === "step" && !span.edited && !span.supplied && revision.steps.get(span.name);
  if (!step || span.status === "failed") return false;
  return span.status === "bypassed" || !(step.callee || step.payload || step.forEach);
}

/**
 * Says which values decided a condition, by testing it again on the recorded ones. The journal is the authority:
 * unless the test comes out as it did in the run, nothing is said.
 */
export function evidence(
  recorded: RecordedRun,
  record: SpanRecord,
  moment: "start" | "end",
  tests: { condition: Condition | undefined; held: boolean }[],
): Reason[] {
  const variables = recorded.variables(record, moment);
  return tests.flatMap(({ condition, held }) => {
    try {
      if (!condition || holds(condition, variables) !== held) return [];
      return decisive(condition, variables).map((test) => ({
        text: sentenceOn(test, variables),
        source: makerOf(recorded, record, moment, test.field),
      }));
    } catch {
      return [];
    }
  });
}
