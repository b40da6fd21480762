import { messageOf } from "@signalbox/shared/language/errors";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { agentSchema } from "@signalbox/shared/language/schema";
import { compileValue } from "@signalbox/shared/language/template-value";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { client, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bindValue } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Notice } from "../../ui/states.tsx";
import { textOf } from "../targets.ts";
import { SchemaField } from "./schema-fields.tsx";

interface SaveAgentProps {
  name: string;
  definition: JsonObject;
  /** Names that would hide the new agent in this flow. */
  hidden: string[];
  onSaved(name: string): void;
  onClose(): void;
}

/** The steps that an agent's templates read, which another flow may not have. */
function stepsRead({ with: settings = null }: JsonObject): string[] {
  const ids = new Set<string>();
  compileValue(settings, [], {
    problem() {},
    reference: ({ segments: [root, id] }) =>
      (root === "steps" || root === "history") && id !== undefined && ids.add(`${root}.${id}`),
  });
  return [...ids];
}

export function SaveAgentDialog({ definition, hidden, onSaved, onClose, ...initial }: SaveAgentProps) {
  const [typed, setTyped] = useState(initial.name);
  const [description, setDescription] = useState(textOf(definition.description));
  const [consumes, setConsumes] = useState<Json | undefined>(definition.consumes);
  const name = typed.trim();
  const read = stepsRead(definition);
  const saving = useMutation({
    async mutationFn() {
      if (hidden.includes(name)) throw new Error(t`This flow has a private agent "${name}". Choose another name.`);
      const described = { ...definition, description: description.trim() || undefined, consumes };
      const saved = await client.agents.create.mutate({ name, definition: described });
      await outdate(queryClient, trpc.project.catalog.pathFilter());
      onSaved(saved.name);
    },
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t`Save as a project agent`}
      description={t`Its settings move to a file of their own, and every flow of the project can call it.`}
      onClose={onClose}
      onSubmit={() => saving.isPending || saving.mutate()}
      actions={<Button look="primary" type="submit" disabled={name === "" || saving.isPending}>{t`Save`}</Button>}
    >
      <Field
        title={t`Name`}
        description={name && t`It is saved as ${`agents/${name}.yaml`}.`}
        problems={saving.error ? [{ path: [], severity: "error", message: messageOf(saving.error) }] : []}
      >
        {(control) => (
          <TextInput
            {...control}
            mono
            value={typed}
            onCommit={(text) => {
              setTyped(text);
              saving.reset();
            }}
          />
        )}
      </Field>
      <Field title={t`Description`} description={t`Shown in the palette, and to a model that uses it as a tool.`}>
        {(control) => <TextInput {...control} value={description} onCommit={setDescription} />}
      </Field>
      <SchemaField schema={agentSchema.shape.consumes} binding={bindValue(consumes, setConsumes)} />
      {read.length > 0 && (
        <Notice severity="warning">{t`Its settings read ${read.join(", ")}, so it will work only in flows that have the same steps.`}</Notice>
      )}
    </Dialog>
  );
}
