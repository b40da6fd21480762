import { t } from "@signalbox/shared/language/words";
import type { DeadLetter } from "@signalbox/shared/trace/dead-letter";
import type { RunStatus } from "@signalbox/shared/trace/report";
import { useQuery } from "@tanstack/react-query";
import { Activity, MailX, Pencil, RotateCw, Trash2, X } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { replaceQuery, runAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { errorCode, trpc } from "../../api/client.ts";
import { retold } from "../../locales/retold.ts";
import { Payload } from "../../run/payload.tsx";
import { StatusIcon } from "../../run/status.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { formatMoment } from "../../ui/format.ts";
import { JsonTree } from "../../ui/json-tree.tsx";
import { Facts, PanelHeader, Section } from "../../ui/section.tsx";
import { Empty, Failed, Loading, Notice } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { ConfirmDialog, EditDialog } from "./dialogs.tsx";
import { type OnDone, useLetterAction } from "./letters.ts";

export function LetterPanel({ id, onDone }: { id: string; onDone: OnDone }) {
  const { data, error, refetch } = useQuery(trpc.deadLetters.get.queryOptions({ id }));
  const letter = data as DeadLetter | undefined;

  function content() {
    if (errorCode(error) === "NOT_FOUND")
      return <Empty icon={MailX} title={t`This dead letter is gone`} text={t`It has been replayed or discarded.`} />;
    if (letter) return <Details letter={letter} onDone={onDone} />;
    return error ? (
      <Failed title={t`The dead letter could not be loaded`} error={error} onRetry={refetch} />
    ) : (
      <Loading />
    );
  }

  return (
    <aside aria-label={t`Dead letter`} className="flex w-100 shrink-0 flex-col overflow-y-auto border-l *:shrink-0">
      <PanelHeader icon={MailX} title={letter?.message.topic ?? t`Dead letter`}>
        <IconButton icon={X} label={t`Close`} onClick={() => replaceQuery({ letter: undefined })} />
      </PanelHeader>
      {content()}
    </aside>
  );
}

function Details({ letter, onDone }: { letter: DeadLetter; onDone: OnDone }) {
  const { id, message, reason, detail } = letter;
  const [asking, setAsking] = useState<"edit" | "discard">();
  const replay = useLetterAction(onDone, (error) => showError(error));
  const letters = { ids: [id] };
  const ending = { onDone, onClose: () => setAsking(undefined) };
  return (
    <>
      <Section>
        <Notice severity="error">
          <code className="block font-medium">{reason}</code>
          {retold(detail)}
        </Notice>
        {canEdit() && (
          <div className="flex gap-2">
            <Button
              look="primary"
              icon={RotateCw}
              disabled={replay.isPending}
              onClick={() => replay.mutate({ verb: "replay", letters })}
            >
              {t`Replay`}
            </Button>
            <Button icon={Pencil} onClick={() => setAsking("edit")}>{t`Edit and replay`}</Button>
            <Button look="quiet" icon={Trash2} className="ml-auto" onClick={() => setAsking("discard")}>
              {t`Discard`}
            </Button>
          </div>
        )}
      </Section>
      <Section title={t`Payload`}>
        <Payload carried={{ payload: message.payload }} />
      </Section>
      <Trail letter={letter} />
      <Section title={t`Envelope`}>
        <Facts
          facts={[
            [t`From`, message.from],
            [t`To`, letter.to ?? undefined],
            [t`Route`, letter.route ?? undefined],
            [t`Reply to`, message.reply_to ?? undefined],
            [t`Priority`, message.priority],
            [t`Hops`, message.hops],
            [t`Version`, message.version],
            [t`Sent`, formatMoment(message.created_at)],
            [t`Given up`, formatMoment(letter.created_at)],
            [t`Id`, <code key="id">{message.id}</code>],
            [t`Trace id`, <code key="trace">{message.trace_id}</code>],
          ]}
        />
      </Section>
      {Object.keys(message.metadata).length > 0 && (
        <Section title={t`Metadata`}>
          <JsonTree value={message.metadata} name="message.metadata" />
        </Section>
      )}
      {asking === "edit" && <EditDialog letter={letter} {...ending} />}
      {asking === "discard" && <ConfirmDialog action={{ verb: "discard", letters }} count={1} {...ending} />}
    </>
  );
}

/** The runs and deliveries of its trace. Each opens with its spans. */
function Trail({ letter: { message, run_id } }: { letter: DeadLetter }) {
  const { data, error } = useQuery(trpc.deadLetters.trail.queryOptions({ trace_id: message.trace_id }));
  return (
    <Section
      title={t`Trace`}
      action={
        run_id && (
          <Link href={runAddress(run_id)} className="flex items-center gap-1 text-accent text-sm">
            <Activity size={13} />
            {t`Open the failed delivery`}
          </Link>
        )
      }
    >
      {error && <Notice severity="error">{error.message}</Notice>}
      {data?.length === 0 && (
        <p className="text-muted text-sm">
          {run_id
            ? t`Its trace has passed the project's retention period.`
            : t`It reached no agent, and its trace holds no run or delivery.`}
        </p>
      )}
      <ol className="-mx-1.5 text-sm empty:hidden">
        {data?.map((run) => (
          <li key={run.run_id}>
            <Link
              href={runAddress(run.run_id)}
              className="flex items-center gap-2 rounded px-1.5 py-0.5 hover:bg-sunken"
            >
              <StatusIcon size={13} status={run.status as RunStatus} />
              <span className="truncate">{run.to ? t`${run.topic ?? ""} to ${run.to}` : t`A run of ${run.flow}`}</span>
            </Link>
          </li>
        ))}
      </ol>
    </Section>
  );
}
