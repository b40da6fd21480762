import { t } from "@signalbox/shared/language/words";
import type { ReactNode } from "react";
import { set } from "../../../ui/forms/binding.ts";
import { Checkbox } from "../../../ui/forms/field.tsx";
import type { ControlProps } from "./control.ts";

const NEW_MEMORY = { key: "{{ input.conversation | default: 'main' }}" };

/** A switch, with the memory's own fields beneath it while it is on. */
export function MemoryField({ binding, inherited, children }: Omit<ControlProps, "title"> & { children: ReactNode }) {
  const isOn = (binding.value === undefined ? inherited : binding.value) != null;
  // Null is how a step does without its agent's memory.
  const [on, off] = inherited == null ? [NEW_MEMORY, undefined] : [undefined, null];
  return (
    <>
      <Checkbox
        title={t`Remember the conversation`}
        description={isOn ? undefined : t`The model sees what was said in earlier runs.`}
        checked={isOn}
        onChange={(checked) => set(binding, checked ? on : off)}
      />
      {isOn && children}
    </>
  );
}
