import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { type Binding, set } from "../../ui/forms/binding.ts";
import { Help } from "../../ui/forms/field.tsx";
import { type Target, textOf, useTargets } from "../targets.ts";
import { CalleeFields } from "./callee-fields.tsx";

/** What a step calls from degrade level 2. With its own agent, its own settings stand where none is given. */
export function DegradedFields({ binding, step }: { binding: Binding; step: JsonObject }) {
  const own = useTargets().get(textOf(step.target));
  const choose = ({ name, newStep: { id: _, ...callee } }: Target) => set(binding, name === "" ? {} : callee);
  return (
    <>
      <CalleeFields
        binding={binding}
        none={t`The step's own`}
        standing={own && { ...own, inherited: { ...own.inherited, ...(isObject(step.with) && step.with) } }}
        onChoose={choose}
      />
      <Help
        description={t`Used from degrade level 2.`}
        problems={binding.problems.filter(({ path }) => path.length === 0)}
      />
    </>
  );
}
