import { name as nameSchema } from "@signalbox/shared/language/fields";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { Braces, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { client } from "../../api/client.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { readInline, showInline } from "../../ui/forms/inline-value.ts";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Refused } from "../../ui/states.tsx";
import { Group, RemoveButton, Row } from "./parts.tsx";
import { useChange } from "./use-settings.ts";

function VarDialog({ saved, vars, onClose }: { saved?: string; vars: JsonObject; onClose(): void }) {
  const [typedName, setName] = useState(saved ?? "");
  const [text, setText] = useState(saved === undefined ? "" : showInline(vars[saved]));
  const save = useChange(async () => {
    const name = typedName.trim();
    if (!nameSchema.safeParse(name).success)
      throw new Error(t`A name is made of letters, digits, _ and -, with no spaces.`);
    if (saved === undefined && Object.hasOwn(vars, name))
      throw new Error(t`There is already a variable named ${name}.`);
    const value: Json = readInline(text);
    await client.settings.setVar.mutate({ name, value });
  }, onClose);
  return (
    <Dialog
      title={saved === undefined ? t`Add a variable` : t`Edit ${saved}`}
      onClose={onClose}
      onSubmit={save.mutate}
      actions={
        <Button type="submit" look="primary" disabled={save.isPending}>
          {t`Save`}
        </Button>
      }
    >
      {saved === undefined && (
        <Field title={t`Name`} description={t`A flow uses it as ${`{{ vars.${typedName.trim() || "NAME"} }}`}.`}>
          {(control) => <TextInput {...control} mono placeholder="region" value={typedName} onCommit={setName} />}
        </Field>
      )}
      <Field
        title={t`Value`}
        description={t`Text, a number, true or false, or JSON. Quote a number to keep it as text.`}
      >
        {(control) => <TextInput {...control} mono lines={1} value={text} onCommit={setText} />}
      </Field>
      <Refused error={save.error} />
    </Dialog>
  );
}

export function Vars({ vars }: { vars: JsonObject }) {
  const [editing, setEditing] = useState<{ saved?: string }>();
  return (
    <>
      <Group
        title={t`Variables`}
        text={t`Values that every flow can read. A run keeps those that it began with.`}
        action={<Button icon={Plus} onClick={() => setEditing({})}>{t`Add variable`}</Button>}
        empty={t`There are no variables.`}
        rows={Object.entries(vars).map(([name, value]) => (
          <Row key={name} icon={Braces} name={name} details={<code>{showInline(value) || '""'}</code>}>
            <IconButton icon={Pencil} label={t`Edit ${name}`} onClick={() => setEditing({ saved: name })} />
            <RemoveButton
              name={name}
              consequence={t`Steps that read it will fail in new runs.`}
              remove={() => client.settings.removeVar.mutate({ name })}
            />
          </Row>
        ))}
      />
      {editing && <VarDialog {...editing} vars={vars} onClose={() => setEditing(undefined)} />}
    </>
  );
}
