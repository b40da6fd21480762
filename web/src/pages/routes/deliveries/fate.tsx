import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { trpc } from "../../../api/client.ts";
import { retold } from "../../../locales/retold.ts";
import { Payload } from "../../../run/payload.tsx";
import { StatusIcon } from "../../../run/status.tsx";
import { formatElapsed } from "../../../ui/format.ts";
import { Failed, Loading, Notice } from "../../../ui/states.tsx";
import { useDelivery } from "./delivery-scope.tsx";

/** What has become of a message that was sent from the page. */
export function Fate({ id }: { id: string }) {
  const { data: fate, error, refetch } = useQuery(trpc.routes.live.fate.queryOptions({ id }));
  const { open } = useDelivery();
  if (fate === undefined)
    return error ? <Failed title={t`The reply could not be loaded`} error={error} onRetry={refetch} /> : <Loading />;
  if (fate === null) return <p className="text-muted text-sm">{t`It has no delivery, so there will be no reply.`}</p>;
  return (
    <div data-fate={fate.status} className="space-y-2 text-sm">
      {fate.status === "pending" && fate.deliveries.length === 0 && (
        <p role="status" className="flex gap-1.5">
          <StatusIcon status="waiting" />
          {t`It is stored, and waits until its receiver can take it.`}
        </p>
      )}
      {fate.deliveries.map(({ run_id, to, status, duration_ms }) => (
        <button
          key={run_id}
          type="button"
          onClick={() => open(run_id)}
          className="flex w-full items-center gap-1.5 rounded-md border px-2 py-1 text-left hover:bg-sunken"
        >
          <StatusIcon size={13} status={status} />
          <span className="truncate font-medium">{to}</span>
          <span className="flex-1 whitespace-nowrap text-muted tabular-nums">
            {status !== "running" && formatElapsed(duration_ms)}
          </span>
          <span className="whitespace-nowrap text-accent">{t`Open the trace`}</span>
        </button>
      ))}
      {fate.error && (
        <Notice severity="error">
          <p>{retold(fate.error.message)}</p>
          {fate.letter && (
            <Link
              href={`/dead-letters?${new URLSearchParams({ letter: fate.letter })}`}
              className="text-accent hover:underline"
            >
              {t`Open its dead letter`}
            </Link>
          )}
        </Notice>
      )}
      {fate.reply && (
        <>
          <h4 className="caption">{t`Reply from ${fate.reply.from}`}</h4>
          <Payload carried={{ payload: fate.reply.payload as Json }} />
        </>
      )}
    </div>
  );
}
