import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { canManageKeys } from "../../api/caller.ts";
import { trpc } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { namesIn } from "../../ui/forms/name-input.tsx";
import { Failed, Loading, Refused } from "../../ui/states.tsx";
import { KeyRow } from "../access/key-row.tsx";
import { MadeKey, useMakingKey } from "../access/made-key.tsx";
import { Group } from "../settings/parts.tsx";
import { ConnectGuide } from "./connect-guide.tsx";

export function Keys() {
  const { data, error, refetch } = useQuery(trpc.keys.list.queryOptions());
  const [isAdding, setAdding] = useState(false);
  const keys = data?.filter(({ agents, tools }) => agents.length + tools.length > 0);
  if (!keys)
    return error ? <Failed title={t`The keys could not be loaded`} error={error} onRetry={refetch} /> : <Loading />;
  return (
    <div className="min-w-0 flex-1 overflow-y-auto">
      <div className="mx-auto max-w-3xl space-y-8 p-6">
        <Group
          title={t`Keys of remote agents`}
          text={t`An agent in another process connects with a key, which allows only its own names.`}
          action={
            canManageKeys() && <Button look="primary" icon={Plus} onClick={() => setAdding(true)}>{t`New key`}</Button>
          }
          empty={t`No keys yet. Make one to connect an agent in Python, TypeScript or any language that has WebSockets.`}
          rows={keys.map((key) => <KeyRow key={`${key.name} ${key.created_at}`} entry={key} />)}
        />
        <section aria-label={t`How to connect an agent`} className="space-y-1">
          <h2 className="font-semibold text-[14px]">{t`How to connect an agent`}</h2>
          <ConnectGuide name={keys.find(({ revoked_at }) => !revoked_at)?.agents[0]} />
        </section>
      </div>
      {isAdding && <NewKeyDialog onClose={() => setAdding(false)} />}
    </div>
  );
}

function NewKeyDialog({ onClose }: { onClose(): void }) {
  const [typed, setTyped] = useState({ name: "", agents: "", tools: "" });
  const name = typed.name.trim();
  const making = useMakingKey({ name, agents: namesIn(typed.agents), tools: namesIn(typed.tools) });
  if (making.data)
    return (
      <MadeKey made={making.data} onClose={onClose}>
        {making.data.agents.length > 0 && <ConnectGuide name={making.data.agents[0]} secret={making.data.key} />}
      </MadeKey>
    );
  const field = (key: keyof typeof typed, title: string, description: string, placeholder: string) => (
    <Field title={title} description={description}>
      {(control) => (
        <TextInput
          {...control}
          mono
          placeholder={placeholder}
          value={typed[key]}
          onCommit={(text) => setTyped({ ...typed, [key]: text })}
        />
      )}
    </Field>
  );
  return (
    <Dialog
      title={t`New key`}
      onClose={onClose}
      onSubmit={() => making.isPending || making.mutate()}
      actions={
        <Button type="submit" look="primary" disabled={name === "" || making.isPending}>{t`Make the key`}</Button>
      }
    >
      {field("name", t`Name`, t`Letters, digits, _ and -.`, "my_agent")}
      {field(
        "agents",
        t`Agents`,
        t`The names that it may connect as, with commas between them.`,
        typed.tools.trim() === "" ? name : "",
      )}
      {field("tools", t`Tools`, t`The tools that it may offer.`, "")}
      <Refused error={making.error} />
    </Dialog>
  );
}
