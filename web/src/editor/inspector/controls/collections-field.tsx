import { useQuery } from "@tanstack/react-query";
import { trpc } from "../../../api/client.ts";
import { set } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { NamesInput } from "../../../ui/forms/name-input.tsx";
import type { ControlProps } from "./control.ts";

export function CollectionsField({ title, description, placeholder, binding }: ControlProps) {
  const collections = useQuery(trpc.knowledge.collections.queryOptions()).data?.items ?? [];
  const { value = [], problems } = binding;
  return (
    <Field title={title} description={description} problems={problems}>
      {(control) => (
        <NamesInput
          {...control}
          placeholder={placeholder}
          known={collections.map(({ name }) => ({ label: name }))}
          value={(Array.isArray(value) ? value : [value]).map(showPlain)}
          // A template may give a whole list, and may hold commas.
          onCommit={(names) => set(binding, names[0]?.startsWith("{") ? names.join(", ") : names[0] && names)}
        />
      )}
    </Field>
  );
}
