import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { OPERATORS, type Operator } from "@signalbox/shared/language/schema";
import clsx from "clsx";
import { Plus, X } from "lucide-react";
import { Button, IconButton } from "../../ui/button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Help } from "../../ui/forms/field.tsx";
import { readInline, readInlineList, showInline, showInlineList } from "../../ui/forms/inline-value.ts";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { OPERATOR_WORDS, operatorOf } from "../graph/condition-words.ts";
import { textOf } from "../targets.ts";

export const NEW_CONDITION = { field: "payload", exists: true };

const OPERATOR_OPTIONS = OPERATORS.map((value) => ({ value, label: OPERATOR_WORDS[value].title }));
const GROUPS = [
  { value: "all", label: "All of these hold" },
  { value: "any", label: "Any of these holds" },
];
const SMALL = "h-6! px-1.5! text-sm";

export function ConditionBuilder({ binding }: { binding: Binding }) {
  return (
    <div className="space-y-1">
      <Part binding={binding} />
      <Help
        problems={binding.problems}
        description='A field is a path such as payload.total or input.topic. Quote a value that must stay text: "42".'
      />
    </div>
  );
}

interface PartProps {
  binding: Binding;
  onRemove?(): void;
}

function Part({ binding, onRemove }: PartProps) {
  const negated = isObject(binding.value) && "not" in binding.value;
  const inner = negated ? at(binding, "not") : binding;
  const condition: JsonObject = isObject(inner.value) ? inner.value : {};
  const group = (["all", "any"] as const).find((key) => Array.isArray(condition[key]));
  const parts = group ? (condition[group] as Json[]) : [condition];

  function remove(index: number) {
    const rest = parts.toSpliced(index, 1);
    set(inner, rest.length === 1 ? rest[0] : { [group ?? "all"]: rest });
  }

  return (
    <div className={clsx("space-y-1", (onRemove || negated) && "rounded-lg border p-1.5")}>
      {negated && <p className="caption px-0.5">This must not hold:</p>}
      {group && (
        <Select aria-label="Combine" value={group} options={GROUPS} onChange={(key) => set(inner, { [key]: parts })} />
      )}
      {group ? (
        parts.map((_, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a part has nothing but its place to tell it by
          <Part key={index} binding={at(at(inner, group), index)} onRemove={() => remove(index)} />
        ))
      ) : "not" in condition ? (
        <Part binding={inner} />
      ) : (
        <Comparison binding={inner} condition={condition} />
      )}
      <div className="flex items-center">
        <Button
          look="quiet"
          icon={Plus}
          className={SMALL}
          onClick={() => set(inner, { [group ?? "all"]: [...parts, NEW_CONDITION] })}
        >
          {group ? "Add a condition" : "And / or"}
        </Button>
        <Button look="quiet" className={SMALL} onClick={() => set(binding, negated ? condition : { not: condition })}>
          {negated ? "Stop negating" : "Negate"}
        </Button>
        {onRemove && <IconButton small icon={X} label="Remove this condition" className="ml-auto" onClick={onRemove} />}
      </div>
    </div>
  );
}

function Comparison({ binding, condition }: { binding: Binding; condition: JsonObject }) {
  const operator = operatorOf(condition) ?? "equal";
  const value = condition[operator];
  const field = textOf(condition.field);

  function valueUnder(next: Operator): Json {
    if (next === "exists") return true;
    const kept = operator === "exists" ? "" : (value ?? "");
    if (next === "in") return Array.isArray(kept) ? kept : kept === "" ? [] : [kept];
    return operator === "in" && Array.isArray(kept) ? (kept[0] ?? "") : kept;
  }

  return (
    <div className="grid grid-cols-[2fr_3fr] gap-1">
      <TextInput
        mono
        aria-label="Field"
        placeholder="payload.total"
        className="col-span-2"
        value={field}
        onCommit={(text) => binding.write(["field"], text.trim())}
      />
      <Select
        aria-label="Operator"
        value={operator}
        options={OPERATOR_OPTIONS}
        onChange={(next) => set(binding, { field, [next]: valueUnder(next as Operator) })}
      />
      {operator === "exists" ? (
        <Select
          aria-label="Value"
          value={showInline(value)}
          options={[
            { value: "true", label: "yes" },
            { value: "false", label: "no" },
          ]}
          onChange={(text) => binding.write([operator], text === "true")}
        />
      ) : (
        <TextInput
          mono
          aria-label="Value"
          placeholder={operator === "in" ? "red, green, blue" : "value"}
          value={operator === "in" ? showInlineList(value) : showInline(value)}
          onCommit={(text) => binding.write([operator], operator === "in" ? readInlineList(text) : readInline(text))}
        />
      )}
    </div>
  );
}
