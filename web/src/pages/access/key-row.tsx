import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { canManageKeys } from "../../api/caller.ts";
import { client, type Outputs, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { formatMoment } from "../../ui/format.ts";
import { Refused } from "../../ui/states.tsx";
import { Row, Tag } from "../settings/parts.tsx";

type Key = Outputs["keys"]["list"][number];

export const refreshKeys = () => outdate(queryClient, trpc.keys.pathFilter());

export function KeyRow({ entry }: { entry: Key }) {
  const { name, agents, tools, scopes, flows, rate, created_at, revoked_at, connections = 0 } = entry;
  const [isAsking, setAsking] = useState(false);
  const revoking = useMutation({
    mutationFn: () => client.keys.revoke.mutate({ name }).then(refreshKeys),
    onSuccess: () => setAsking(false),
  });
  const details = [
    scopes.includes("run") && (flows ? t`Flows: ${flows.join(", ")}` : t`All flows`),
    rate && t`At most ${rate}`,
    agents.length > 0 && t`Agents: ${agents.join(", ")}`,
    tools.length > 0 && t`Tools: ${tools.join(", ")}`,
    revoked_at ? t`Revoked ${formatMoment(revoked_at)}` : t`Made ${formatMoment(created_at)}`,
  ];
  const use = connections === 1 ? t`1 connection` : t`${connections} connections`;
  const tags = (
    <>
      {scopes.map((scope) => (
        <Tag key={scope}>
          <code>{scope}</code>
        </Tag>
      ))}
      {revoked_at ? <Tag warns>{t`revoked`}</Tag> : connections > 0 && <Tag>{use}</Tag>}
    </>
  );
  return (
    <Row icon={KeyRound} name={name} tags={tags} details={details.filter(Boolean).join(" · ")}>
      {!revoked_at && canManageKeys() && (
        <Button aria-label={t`Revoke ${name}`} onClick={() => setAsking(true)}>{t`Revoke`}</Button>
      )}
      {isAsking && (
        <Dialog
          title={t`Revoke ${name}?`}
          description={t`Every process that uses it is disconnected at once, and needs a new key to come back.`}
          onClose={() => setAsking(false)}
          onSubmit={revoking.mutate}
          actions={<Button type="submit" look="danger" disabled={revoking.isPending}>{t`Revoke`}</Button>}
        >
          {revoking.error && <Refused error={revoking.error} />}
        </Dialog>
      )}
    </Row>
  );
}
