import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Plus, X } from "lucide-react";
import { Button, IconButton, SMALL_BUTTON } from "../../ui/button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Help } from "../../ui/forms/field.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { PreviewLine } from "../../ui/forms/template-input.tsx";
import { Comparison } from "./comparison.tsx";
import { previewCondition } from "./templates/preview.ts";
import { useScope } from "./templates/templates.tsx";

export const NEW_CONDITION = { field: "payload", exists: true };

const GROUPS = [
  { value: "all", label: t`All of these hold` },
  { value: "any", label: t`Any of these holds` },
];

export function ConditionBuilder({ binding, description }: { binding: Binding; description?: string }) {
  const scope = useScope();
  return (
    <div className="space-y-1">
      <Part binding={binding} />
      <PreviewLine preview={previewCondition(scope, binding.value)} />
      <Help
        problems={binding.problems}
        description={
          description ??
          t`A field is a path such as payload.total or input.topic. Quote a value that must stay text: "42".`
        }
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
      {negated && <p className="caption px-0.5">{t`This must not hold:`}</p>}
      {group && (
        <Select
          aria-label={t`Combine`}
          value={group}
          options={GROUPS}
          onChange={(key) => set(inner, { [key]: parts })}
        />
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
          className={SMALL_BUTTON}
          onClick={() => set(inner, { [group ?? "all"]: [...parts, NEW_CONDITION] })}
        >
          {group ? t`Add a condition` : t`And / or`}
        </Button>
        <Button
          look="quiet"
          className={SMALL_BUTTON}
          onClick={() => set(binding, negated ? condition : { not: condition })}
        >
          {negated ? t`Stop negating` : t`Negate`}
        </Button>
        {onRemove && (
          <IconButton small icon={X} label={t`Remove this condition`} className="ml-auto" onClick={onRemove} />
        )}
      </div>
    </div>
  );
}
