import { OPERATORS, type Operator } from "@signalbox/shared/language/condition-schema";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { parseField } from "@signalbox/shared/language/variables";
import { t } from "@signalbox/shared/language/words";
import { type Binding, set } from "../../ui/forms/binding.ts";
import { CompletingInput } from "../../ui/forms/completing-input.tsx";
import {
  readInline,
  readInlineList,
  readNumber,
  showInline,
  showInlineList,
  showPlain,
} from "../../ui/forms/inline-value.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import type { Suggestion, Suggestions } from "../../ui/forms/template-help.ts";
import { OPERATOR_WORDS, operatorOf } from "../graph/condition-words.ts";
import { textOf } from "../targets.ts";
import { type Shape, shapeAt } from "./templates/shape.ts";
import { suggestInTemplate, suggestPath } from "./templates/suggest.ts";
import { useScope } from "./templates/templates.tsx";

const OPERATOR_OPTIONS = OPERATORS.map((value) => ({ value, label: OPERATOR_WORDS[value].title }));
const ORDERING: Operator[] = ["gt", "gte", "lt", "lte"];

/** Nothing is converted in a test, so against a field that is known to be text, 42 is typed as text. */
function codecFor(operator: Operator, field: Shape | undefined, value: Json | undefined) {
  if (operator === "in") return { show: showInlineList, read: readInlineList };
  if (ORDERING.includes(operator)) return { show: showInline, read: readNumber };
  const isText = operator === "matches" || (field?.type === "string" && typeof value === "string");
  return isText ? { show: showPlain, read: (text: string) => text } : { show: showInline, read: readInline };
}

/** The values that the field is known to take, for the part of the text after its last comma. */
function suggestValues(field: Shape | undefined, text: string, inList: boolean): Suggestions | undefined {
  const known = field?.choices ?? (field?.type === "boolean" ? [true, false] : []);
  const from = inList ? text.length - (/[^,，]*$/.exec(text)?.[0].trimStart().length ?? 0) : 0;
  const word = text.slice(from);
  const labels = known.map(showPlain);
  const items = labels
    .filter((label) => label.toLowerCase().includes(word.toLowerCase()))
    .map((label): Suggestion => ({ label, insert: [label] }));
  return labels.includes(word) ? undefined : { from, to: text.length, items };
}

/** One test: a field, an operator and a value. */
export function Comparison({ binding, condition }: { binding: Binding; condition: JsonObject }) {
  const { variables } = useScope();
  const operator = operatorOf(condition) ?? "equal";
  const value = condition[operator];
  const field = textOf(condition.field);
  const path = parseField(field);
  const shape = path && shapeAt(variables, path);
  const { show, read } = codecFor(operator, shape, value);
  const isFaulty = (key: string) => binding.problems.some((each) => each.severity === "error" && each.path[0] === key);

  function valueUnder(next: Operator): Json {
    if (next === "exists") return true;
    const kept = operator === "exists" ? "" : (value ?? "");
    if (next === "in") return Array.isArray(kept) ? kept : kept === "" ? [] : [kept];
    return operator === "in" && Array.isArray(kept) ? (kept[0] ?? "") : kept;
  }

  return (
    <div className="grid grid-cols-[2fr_3fr] items-start gap-1">
      <CompletingInput
        mono
        aria-label={t`Field`}
        aria-invalid={isFaulty("field")}
        placeholder="payload.total"
        className="col-span-2"
        value={field}
        suggest={(text, caret, asked) => suggestPath(variables, text, caret, asked)}
        onCommit={(text) => binding.write(["field"], text.trim())}
      />
      <Select
        aria-label={t`Operator`}
        value={operator}
        options={OPERATOR_OPTIONS}
        onChange={(next) => set(binding, { field, [next]: valueUnder(next as Operator) })}
      />
      {operator === "exists" ? (
        <Select
          aria-label={t`Value`}
          value={showInline(value)}
          options={[
            { value: "true", label: t`yes` },
            { value: "false", label: t`no` },
          ]}
          onChange={(text) => binding.write([operator], text === "true")}
        />
      ) : (
        <CompletingInput
          mono
          takesTemplates
          aria-label={t`Value`}
          aria-invalid={isFaulty(operator)}
          placeholder={operator === "in" ? t`red, green, blue` : t`value`}
          value={show(value)}
          suggest={(text, caret) =>
            suggestInTemplate(variables, text, caret) ?? suggestValues(shape, text, operator === "in")
          }
          onCommit={(text) => binding.write([operator], read(text))}
        />
      )}
    </div>
  );
}
