import { messageOf } from "@signalbox/shared/language/errors";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Activity, Mail, MailX } from "lucide-react";
import { Link } from "wouter";
import { runAddress } from "../../../api/addresses.ts";
import { trpc } from "../../../api/client.ts";
import { retold } from "../../../locales/retold.ts";
import { MessagePanel } from "../../../run/message-panel.tsx";
import { useRun } from "../../../run/run-store.ts";
import { useSelection } from "../../../run/selection.ts";
import { SpanPanel, StepRun } from "../../../run/span-panel.tsx";
import { StatusIcon } from "../../../run/status.tsx";
import { Waterfall } from "../../../run/trace/waterfall.tsx";
import { Button } from "../../../ui/button.tsx";
import { formatElapsed } from "../../../ui/format.ts";
import { Empty, Loading } from "../../../ui/states.tsx";
import { useDelivery } from "./delivery-scope.tsx";

const NoAction = () => null;

/** The open delivery's message or span, above the rest of its trace. */
export function DeliveryPanel() {
  const { run, error, open } = useDelivery();
  const { message, span, steps } = useSelection((selection) => selection);
  if (error)
    return (
      <Empty icon={Mail} title={t`The message could not be loaded`} text={messageOf(error)}>
        <Button onClick={() => open(undefined)}>{t`Close`}</Button>
      </Empty>
    );
  const [step] = steps;
  return (
    <div className="flex h-full flex-col">
      <div key={run?.run_id} data-inspector className="min-h-0 flex-1 overflow-y-auto">
        {message ? (
          <MessagePanel id={message} Action={NoAction} />
        ) : span ? (
          <SpanPanel id={span} />
        ) : step ? (
          <StepRun step={step} />
        ) : (
          <Loading />
        )}
      </div>
      {run && <TraceParts traceId={run.trace_id} runId={run.run_id} />}
    </div>
  );
}

const ROW = "flex w-full items-center gap-1.5 rounded px-1.5 py-0.5 text-left hover:bg-sunken";

function TraceParts({ traceId, runId }: { traceId: string; runId: string }) {
  const { open } = useDelivery();
  const { data } = useQuery(trpc.routes.live.trace.queryOptions({ id: traceId }));
  return (
    <section aria-label={t`In this trace`} className="shrink-0 border-t bg-canvas px-2 py-2 text-sm">
      <header className="flex justify-between px-1.5 pb-1">
        <h3 className="font-semibold">{t`In this trace`}</h3>
        <Link href={runAddress(runId)} className="text-accent hover:underline">
          {t`Open as a page`}
        </Link>
      </header>
      <ul className="max-h-32 overflow-y-auto">
        {data?.items.map(({ run_id, flow, topic, to, status, duration_ms }) => {
          const content = (
            <>
              <StatusIcon size={13} status={status} />
              <span className="min-w-0 flex-1 truncate">{to === null ? t`A run of ${flow}` : `${topic} → ${to}`}</span>
              <span className="whitespace-nowrap text-muted tabular-nums">{formatElapsed(duration_ms)}</span>
            </>
          );
          return (
            <li key={run_id}>
              {to === null ? (
                <Link href={runAddress(run_id)} className={ROW}>
                  {content}
                </Link>
              ) : (
                <button
                  type="button"
                  aria-current={run_id === runId || undefined}
                  onClick={() => open(run_id)}
                  className={`${ROW} aria-[current]:bg-accent-soft`}
                >
                  {content}
                </button>
              )}
            </li>
          );
        })}
        {data?.hasMore && <li className="px-1.5 text-muted">{t`Only the first ${data.items.length} are listed.`}</li>}
        {data?.letters.map(({ id, topic, reason, detail }) => (
          <li key={id}>
            <Link href={`/dead-letters?letter=${id}`} title={retold(detail)} className={ROW}>
              <MailX size={13} className="text-bad" />
              <span className="min-w-0 flex-1 truncate">{t`A dead letter on ${topic ?? ""}`}</span>
              <code className="text-muted text-xs">{reason}</code>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DeliveryTrace() {
  const runId = useRun((state) => state.view?.runId);
  if (runId) return <Waterfall key={runId} />;
  return <Empty icon={Activity} title={t`No message is open`} text={t`Open one to see the spans of its delivery.`} />;
}
