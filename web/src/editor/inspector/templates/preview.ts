import { conditionSchema } from "@signalbox/shared/language/condition-schema";
import { compileCondition } from "@signalbox/shared/language/conditions";
import { withValue } from "@signalbox/shared/language/edits/data";
import { messageOf } from "@signalbox/shared/language/errors";
import { excerpt, formatPath, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { liquid } from "@signalbox/shared/language/liquid";
import { compileValue, type Findings, holdsTemplate } from "@signalbox/shared/language/template-value";
import { type Reference, readKey, type Variables } from "@signalbox/shared/language/variables";
import { t } from "@signalbox/shared/language/words";
import type { Preview } from "../../../ui/forms/template-help.ts";
import { childOf, type Shape, shapeAt } from "./shape.ts";

/** The variables at one place of a flow. */
export interface Scope {
  variables: Shape;
  /** The values come from a run, and not only from the input's examples. */
  hasRun: boolean;
  /** It is no place of a flow. */
  isApart?: boolean;
  /** The time that previews of this version of the flow have taken. */
  spent: { milliseconds: number };
}

// The page renders templates only to preview them, and selecting a step of somebody's file must not freeze it.
const MOST_MILLISECONDS = 1000;
Object.assign(liquid.options, { renderLimit: MOST_MILLISECONDS, memoryLimit: 2 ** 22 });
const TOO_MUCH: Tried = { failed: { outcome: "unknown", text: t`This is too much work for a preview.` } };

const LONGEST = 600;
const HIDDEN_SECRET = "••••••";

type Tried = { value: Json } | { failed: Preview | undefined };

/** Sets the outermost known value on the way to what is read. False if there is none. */
function supply(variables: { known: Json }, root: Shape, { segments }: Reference): boolean {
  let shape: Shape | undefined = root;
  for (const [index, key] of segments.entries()) {
    shape = shape && childOf(shape, key);
    if (shape?.value === undefined) continue;
    variables.known = withValue(variables.known, segments.slice(0, index + 1).map(String), shape.value);
    return true;
  }
  return false;
}

/** Compiles something and runs it on what the scope knows. What does not compile is the compiler's to report. */
function attempt(
  { variables: root, hasRun, spent }: Scope,
  compile: (findings: Findings) => (variables: Variables) => Json,
): Tried {
  const references: Reference[] = [];
  let compiles = true;
  const run = compile({
    problem() {
      compiles = false;
    },
    reference: (reference) => references.push(reference),
  });
  if (!compiles) return { failed: undefined };

  const variables = { known: { steps: {}, message: { created_at: new Date().toISOString() } } as Json };
  for (const reference of references) {
    const { segments, guarded } = reference;
    const [name = ""] = segments;
    if (name === "secrets" || !childOf(root, name)) continue;
    const isSupplied = supply(variables, root, reference);
    if (segments.reduce<unknown>(readKey, variables.known) !== undefined || (guarded && (isSupplied || hasRun)))
      continue;
    if (!hasRun) return { failed: { outcome: "unknown", text: t`Run the flow to see a preview.` } };
    const outcome = isSupplied && !shapeAt(root, segments) ? "fault" : "unknown";
    return { failed: { outcome, text: t`The last run had no ${formatPath(segments)}.` } };
  }
  if (spent.milliseconds >= MOST_MILLISECONDS) return TOO_MUCH;
  const started = performance.now();
  try {
    return { value: run(variables.known as JsonObject as Variables) };
  } catch (thrown) {
    const text = messageOf(thrown);
    return text.includes("limit exceeded") ? TOO_MUCH : { failed: { outcome: "fault", text } };
  } finally {
    spent.milliseconds += performance.now() - started;
  }
}

function render(scope: Scope, template: Json, isUrl = false): Tried {
  return attempt(scope, (findings) => {
    const renderer = compileValue(template, [], findings, isUrl);
    const readSecret = (name: string) =>
      shapeAt(scope.variables, ["secrets", name]) && (isUrl ? "SECRET" : HIDDEN_SECRET);
    return (variables) => renderer(variables, readSecret);
  });
}

/** Undefined if the scope does not know enough. */
export function renderedValue(scope: Scope, template: Json): Json | undefined {
  const tried = render(scope, template);
  return "value" in tried ? tried.value : undefined;
}

const sourceOf = ({ hasRun }: Scope) => (hasRun ? t`With the values of the last run` : t`With the input's examples`);

export function previewValue(scope: Scope, template: Json, isUrl = false): Preview | undefined {
  if (!holdsTemplate(template)) return undefined;
  const tried = render(scope, template, isUrl);
  if (!("value" in tried)) return tried.failed;
  const { value } = tried;
  const isText = typeof value === "string" && value.trim() !== "";
  const text = isText ? value.slice(0, LONGEST) + (value.length > LONGEST ? "…" : "") : excerpt(value, LONGEST);
  return { outcome: "value", text, source: sourceOf(scope) };
}

export function previewCondition(scope: Scope, written: Json | undefined): Preview | undefined {
  const { data: condition } = conditionSchema.safeParse(written);
  if (!condition || scope.isApart) return undefined;
  const tried = attempt(scope, (findings) => compileCondition(condition, [], findings));
  if (!("value" in tried)) return tried.failed;
  const [holds, fails] = scope.hasRun
    ? [t`True with the last run`, t`False with the last run`]
    : [t`True with the input's examples`, t`False with the input's examples`];
  return { outcome: "value", text: tried.value ? holds : fails };
}
