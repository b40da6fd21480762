import { t } from "@signalbox/shared/language/words";
import { KeyRound, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { client } from "../../api/client.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Refused } from "../../ui/states.tsx";
import { Group, RemoveButton, Row, SecretInput, Tag } from "./parts.tsx";
import { type Secret, useChange } from "./use-settings.ts";

function SecretDialog({ saved, secrets, onClose }: { saved?: Secret; secrets: Secret[]; onClose(): void }) {
  const [typedName, setName] = useState(saved?.name ?? "");
  const [value, setValue] = useState("");
  const [hosts, setHosts] = useState(saved?.listed_hosts.join(", ") ?? "");
  const save = useChange(async () => {
    const name = typedName.trim();
    if (!/^[\w-]+$/.test(name)) throw new Error(t`A secret's name is made of the letters A to Z, digits, _ and -.`);
    if (!saved && secrets.some((secret) => secret.name === name))
      throw new Error(t`There is already a secret named ${name}.`);
    if (value === "") throw new Error(t`Enter the value. A stored one is never carried over to other hosts.`);
    await client.settings.setSecret.mutate({ name, value, hosts: hosts.split(/[\s,，]+/).filter(Boolean) });
  }, onClose);
  return (
    <Dialog
      title={saved ? t`Set ${saved.name}` : t`Add a secret`}
      onClose={onClose}
      onSubmit={save.mutate}
      actions={
        <Button type="submit" look="primary" disabled={save.isPending}>
          {t`Save`}
        </Button>
      }
    >
      {!saved && (
        <Field title={t`Name`} description={t`A flow uses it as ${`{{ secrets.${typedName.trim() || "NAME"} }}`}.`}>
          {(control) => <TextInput {...control} mono placeholder="CRM_TOKEN" value={typedName} onCommit={setName} />}
        </Field>
      )}
      <Field title={t`Value`} description={t`Kept in .env, and never shown again.`}>
        {(control) => (
          <SecretInput
            {...control}
            value={value}
            onText={setValue}
            // The field would drop the line ends of a private key.
            onPaste={(event) => {
              const pasted = event.clipboardData.getData("text");
              if (!pasted.trim().includes("\n")) return;
              event.preventDefault();
              setValue(pasted);
            }}
          />
        )}
      </Field>
      <Field
        title={t`Hosts`}
        description={
          saved?.models.length
            ? t`Where it may be sent, besides the hosts of its models.`
            : t`Where it may be sent. With none, whoever may edit flows can read it.`
        }
      >
        {(control) => (
          <TextInput {...control} placeholder="api.example.com, *.example.org" value={hosts} onCommit={setHosts} />
        )}
      </Field>
      <Refused error={save.error} />
    </Dialog>
  );
}

function reach({ hosts }: Secret): string {
  if (!hosts) return t`May be sent to any host`;
  return hosts.length > 0 ? t`Sent only to ${hosts.join(", ")}` : t`Sent to no host`;
}

export function Secrets({ secrets }: { secrets: Secret[] }) {
  const [editing, setEditing] = useState<{ saved?: Secret }>();
  const rows = secrets.map((saved) => {
    const { name, is_set, from_environment, models } = saved;
    return (
      <Row
        key={name}
        icon={KeyRound}
        name={name}
        tags={
          <>
            {!is_set && <Tag warns>{t`Not set`}</Tag>}
            {from_environment && <Tag>{t`From the environment`}</Tag>}
            {models.length > 0 && <Tag>{t`Key of the model ${models.join(", ")}`}</Tag>}
          </>
        }
        details={reach(saved)}
      >
        {!from_environment && <IconButton icon={Pencil} label={t`Set ${name}`} onClick={() => setEditing({ saved })} />}
        {!from_environment && (is_set || models.length === 0) && (
          <RemoveButton
            name={name}
            consequence={t`Its value is erased, and whatever uses it will fail.`}
            remove={() => client.settings.removeSecret.mutate({ name })}
          />
        )}
      </Row>
    );
  });
  return (
    <>
      <Group
        title={t`Secrets`}
        text={t`Keys and passwords. They can be set here, but not read.`}
        action={<Button icon={Plus} onClick={() => setEditing({})}>{t`Add secret`}</Button>}
        empty={t`There are no secrets.`}
        rows={rows}
      />
      {editing && <SecretDialog {...editing} secrets={secrets} onClose={() => setEditing(undefined)} />}
    </>
  );
}
