import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { canManageKeys } from "../../api/caller.ts";
import { trpc } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Failed, Loading } from "../../ui/states.tsx";
import { KEYS_ADDRESS } from "../agents/address.ts";
import { Group } from "../settings/parts.tsx";
import { KeyRow } from "./key-row.tsx";
import { NewKeyDialog } from "./new-key-dialog.tsx";

export function CallerKeys() {
  const { data, error, refetch } = useQuery(trpc.keys.list.queryOptions());
  const [isAdding, setAdding] = useState(false);
  if (!data)
    return error ? <Failed title={t`The keys could not be loaded`} error={error} onRetry={refetch} /> : <Loading />;
  const keys = data
    .filter(({ scopes }) => scopes.length > 0)
    .sort((left, right) => Number(left.revoked_at !== null) - Number(right.revoked_at !== null));
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto max-w-3xl space-y-3 p-6">
        <Group
          title={t`API keys`}
          text={t`Give each program and each person a key that allows only what they need.`}
          action={
            canManageKeys() && <Button look="primary" icon={Plus} onClick={() => setAdding(true)}>{t`New key`}</Button>
          }
          empty={t`No keys yet. Until there is one, only the server's token can call the API.`}
          rows={keys.map((key) => <KeyRow key={`${key.name} ${key.created_at}`} entry={key} />)}
        />
        <p className="flex justify-between gap-4 text-muted text-sm">
          {t`Only the server's token can make and revoke keys.`}
          <Link href={KEYS_ADDRESS} className="text-accent hover:underline">{t`Keys of remote agents`}</Link>
        </p>
      </div>
      {isAdding && <NewKeyDialog onClose={() => setAdding(false)} />}
    </div>
  );
}
