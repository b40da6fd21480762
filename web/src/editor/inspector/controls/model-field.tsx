import { defaultModel } from "@signalbox/shared/language/model-settings";
import { t } from "@signalbox/shared/language/words";
import { Settings } from "lucide-react";
import { Link } from "wouter";
import { useCatalog } from "../../../api/changes.ts";
import { buttonClass } from "../../../ui/button.tsx";
import { set } from "../../../ui/forms/binding.ts";
import { ChoiceOrTemplate } from "../../../ui/forms/choice-or-template.tsx";
import { Field } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { Notice } from "../../../ui/states.tsx";
import type { ControlProps } from "./control.ts";

const SETTINGS = "/settings";

export function ModelField(props: ControlProps) {
  const models = useCatalog()?.models;
  if (models?.length === 0 && props.binding.value === undefined)
    return (
      <Notice severity="warning">
        <p>{t`This step needs a model, and the project has none yet.`}</p>
        <Link href={SETTINGS} className={`${buttonClass()} mt-1.5`}>
          <Settings size={14} />
          {t`Add a model`}
        </Link>
      </Notice>
    );
  const usual = defaultModel(models ?? []);
  return (
    <ModelChoice {...props} models={models} unset={usual === undefined ? t`Choose a model` : t`Default (${usual})`} />
  );
}

/** `unset` says what the step does if it names no model. */
export function ModelChoice({
  title,
  description,
  binding,
  inherited,
  models,
  unset,
}: ControlProps & { models: string[] | undefined; unset: string }) {
  return (
    <Field
      title={title}
      description={description}
      problems={binding.problems}
      action={
        <Link href={SETTINGS} className="shrink-0 text-accent text-xs hover:underline">
          {models?.length === 0 ? t`Add a model` : t`Manage models`}
        </Link>
      }
    >
      {(control) => (
        <ChoiceOrTemplate
          {...control}
          value={binding.value}
          unset={inherited === undefined ? unset : t`Default (${showPlain(inherited)})`}
          choices={(models ?? []).map((value) => ({ value }))}
          onChange={(next) => set(binding, next)}
        />
      )}
    </Field>
  );
}
