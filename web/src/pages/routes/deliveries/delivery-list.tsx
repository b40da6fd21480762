import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Mail } from "lucide-react";
import { useState } from "react";
import { trpc } from "../../../api/client.ts";
import { StatusIcon } from "../../../run/status.tsx";
import { formatAgo, formatElapsed, formatMoment } from "../../../ui/format.ts";
import { Empty, Failed, Loading } from "../../../ui/states.tsx";
import { useDelivery } from "./delivery-scope.tsx";

export type DeliveryFilter = { topic?: string; from?: string; to?: string };

const PAGES = [50, 250, 1000];
const COLUMNS =
  "grid h-7 w-full grid-cols-[14px_minmax(0,2fr)_minmax(0,2fr)_minmax(0,2fr)_minmax(0,3fr)_56px_96px] items-center gap-2 px-3.5 text-left";

/** The newest deliveries. Give it a new key with a new filter. */
export function DeliveryList({ filter }: { filter: DeliveryFilter }) {
  const [page, setPage] = useState(0);
  const limit = PAGES[page];
  const { data, error, refetch } = useQuery(
    trpc.routes.live.deliveries.queryOptions({ ...filter, limit }, { placeholderData: (earlier) => earlier }),
  );
  const { id, open } = useDelivery();
  if (!data)
    return error ? <Failed title={t`The messages could not be loaded`} error={error} onRetry={refetch} /> : <Loading />;
  if (data.items.length === 0)
    return <Empty icon={Mail} title={t`No recent messages`} text={t`Each appears here as its delivery begins.`} />;
  return (
    <div className="h-full overflow-y-auto text-sm">
      <div aria-hidden className={`${COLUMNS} sticky top-0 h-6! border-b bg-panel text-muted text-xs`}>
        <span />
        <span>{t`From`}</span>
        <span>{t`Topic`}</span>
        <span>{t`To`}</span>
        <span>{t`Payload`}</span>
        <span className="text-right">{t`Took`}</span>
        <span className="text-right">{t`Started`}</span>
      </div>
      <ul aria-label={t`Messages`}>
        {data.items.map((item) => (
          <li key={item.run_id}>
            <button
              type="button"
              aria-current={item.run_id === id || undefined}
              onClick={() => open(item.run_id)}
              className={`${COLUMNS} hover:bg-sunken aria-[current]:bg-accent-soft`}
            >
              <StatusIcon size={13} status={item.status} />
              <span className="truncate">{item.from}</span>
              <span className="truncate font-medium">{item.topic}</span>
              <span className="truncate">{item.to}</span>
              <span className="truncate text-muted">{item.input_preview}</span>
              <span className="text-right text-muted tabular-nums">{formatElapsed(item.duration_ms)}</span>
              <span title={formatMoment(item.started_at)} className="truncate text-right text-muted">
                {formatAgo(item.started_at)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {data.items.length === limit && page < PAGES.length - 1 && (
        <button type="button" onClick={() => setPage(page + 1)} className="h-7 px-3.5 text-accent hover:underline">
          {t`Show more`}
        </button>
      )}
    </div>
  );
}
