import { KINDS } from "@signalbox/shared/kinds/registry";
import { withoutKeys } from "@signalbox/shared/language/edits/data";
import { isObject, type Json, type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import { chosenModel } from "@signalbox/shared/language/model-settings";
import { t } from "@signalbox/shared/language/words";
import { useState } from "react";
import { useCatalog } from "../../api/changes.ts";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Help } from "../../ui/forms/field.tsx";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { Segments } from "../../ui/segments.tsx";
import { type Target, textOf, useTargets } from "../targets.ts";
import { CalleeFields } from "./callee-fields.tsx";
import { SchemaField } from "./schema-fields.tsx";
import { Templates } from "./templates/templates.tsx";

export const VALUE_FALLBACK = { value: "{{ payload }}" };

const settingsOf = (callee: Json | undefined): JsonObject =>
  isObject(callee) && isObject(callee.with) ? callee.with : {};
const requestOf = (callee: Json | undefined) => withoutKeys(settingsOf(callee), ["model"]);

/** The step's own request, to another model. A fallback inherits nothing, so the settings are written out again. */
export function sameRequestTo(model: Json | undefined, step: JsonObject): JsonObject {
  return { target: step.target ?? null, with: { ...(model !== undefined && { model }), ...requestOf(step) } };
}

/** The model of a fallback that differs from its step in nothing else. */
export function twinModelOf({ fallback, ...step }: JsonObject): Json | undefined {
  const isTwin =
    isObject(fallback) && fallback.target === step.target && jsonEqual(requestOf(fallback), requestOf(step));
  return isTwin ? settingsOf(fallback).model : undefined;
}

/** For a step that asks a model, a fallback to the first other one. */
export function useModelFallback(step: JsonObject): JsonObject | undefined {
  const [target, models = []] = [useTargets().get(textOf(step.target)), useCatalog()?.models];
  const own = chosenModel(textOf(settingsOf(step).model ?? target?.inherited?.model) || undefined, models);
  const other = models.find((model) => model !== own);
  return target?.kind === "llm" && other !== undefined ? sameRequestTo(other, step) : undefined;
}

export function FallbackFields({ binding, step }: { binding: Binding; step: JsonObject }) {
  const toModel = useModelFallback(step);
  const [isApart, setApart] = useState(false);
  const isTwin = !isApart && toModel !== undefined && twinModelOf(step) !== undefined;
  const model = at(at(binding, "with"), "model");
  const choose = ({ name, newStep: { id: _, ...callee } }: Target) =>
    set(binding, name === "" ? VALUE_FALLBACK : callee);
  return (
    <Templates at="call">
      {toModel && (
        <Segments<"model" | "other">
          label={t`Fall back to`}
          value={isTwin ? "model" : "other"}
          options={{ model: t`Another model`, other: t`Something else` }}
          onChange={(next) => {
            setApart(next === "other");
            if (next === "model" && twinModelOf(step) === undefined) set(binding, toModel);
          }}
        />
      )}
      {isTwin ? (
        <>
          <SchemaField schema={KINDS.llm.settings.shape.model} binding={model} />
          <Help description={t`It gets the same request. A change to the step's settings here is made to both.`} />
        </>
      ) : (
        <CalleeFields binding={binding} none={t`None: use a value`} onChoose={choose} />
      )}
      {at(binding, "target").value === undefined && (
        <ValueField
          title={t`Value`}
          description={t`The step's output when every attempt has failed.`}
          binding={at(binding, "value")}
        />
      )}
      <Help problems={binding.problems.filter(({ path }) => path.length === 0)} />
    </Templates>
  );
}
