import { kindNamed } from "@signalbox/shared/kinds/registry";
import { t } from "@signalbox/shared/language/words";
import type { ReactNode } from "react";
import { at, type Binding } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { type Target, textOf, useTargets } from "../targets.ts";
import { KindFields } from "./kind-fields.tsx";
import { Templates } from "./templates/templates.tsx";

interface CalleeProps {
  /** A step, or its fallback: anything with `target` and `with`. */
  binding: Binding;
  /** The label of the choice that calls nothing. */
  none?: string;
  /** Whom it calls while it names nobody. */
  standing?: Target;
  /** Beside the label of the choice. */
  action?: ReactNode;
  onChoose(target: Target): void;
}

/** Whom to call, and the settings of its kind. */
export function CalleeFields({ binding, none, standing, action, onChoose }: CalleeProps) {
  const targets = useTargets();
  // The compiler points at the target when no model is named, but the model's field is where it is mended.
  const problems = binding.problems.map((problem) =>
    problem.code === "unknown_model" ? { ...problem, path: ["with", "model"] } : problem,
  );
  const callee = { ...binding, problems };
  const [name, settings] = [at(callee, "target"), at(callee, "with")];
  const target = (name.value === undefined && standing) || targets.get(textOf(name.value));
  const kind = kindNamed(target?.kind);
  const options = [...targets.values()].map(({ name: value, title, group }) =>
    value === "" ? { value, label: none ?? title } : { value, label: title, group },
  );
  function choose(value: string) {
    const chosen = targets.get(value);
    if (chosen) onChoose(chosen);
  }
  return (
    <>
      <Field
        title={t`Agent`}
        description={none && name.value === undefined ? undefined : target?.help}
        problems={name.problems}
        action={action}
      >
        {(control) => <Select {...control} value={textOf(name.value)} options={options} onChange={choose} />}
      </Field>
      {kind && <KindFields key={target?.name} kind={kind} binding={settings} inherited={target?.inherited} />}
      {!kind && (settings.value !== undefined || name.value !== undefined || standing) && (
        <Templates at="call">
          <ValueField
            title={t`Settings`}
            description={t`They replace the agent's own, key by key.`}
            usual="fields"
            binding={settings}
          />
        </Templates>
      )}
    </>
  );
}
