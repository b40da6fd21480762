import { t } from "@signalbox/shared/language/words";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { KeyRound, ScrollText, ShieldCheck, SquareTerminal } from "lucide-react";
import { Link, useSearchParams } from "wouter";
import { replaceQuery, runAddress } from "../../api/addresses.ts";
import { trpc } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { formatMoment } from "../../ui/format.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { actionWords, detailWords, type Entry, SORTS, whoWords } from "./audit-words.ts";

const POLL_MS = 5000;
const WAYS = {
  token: { icon: ShieldCheck, title: t`The token` },
  command_line: { icon: SquareTerminal, title: t`The command line` },
  key: { icon: KeyRound, title: t`A key` },
};

export function AuditLog() {
  const [query] = useSearchParams();
  const action = Object.keys(SORTS).find((sort) => sort === query.get("about"));
  const via = (Object.keys(WAYS) as Entry["via"][]).find((way) => way === query.get("via"));
  const who = query.get("who") || undefined;
  const log = useInfiniteQuery(
    trpc.keys.audit.infiniteQueryOptions(
      { action, via, who },
      {
        getNextPageParam: (page) => page.next_cursor ?? undefined,
        placeholderData: keepPreviousData,
        refetchInterval: POLL_MS,
      },
    ),
  );
  const keys = useQuery(trpc.keys.list.queryOptions()).data?.filter(({ scopes }) => scopes.includes("edit")) ?? [];
  const entries = log.data?.pages.flatMap(({ items }) => items);

  function content() {
    if (!entries)
      return log.isError ? (
        <Failed title={t`The audit log could not be loaded`} error={log.error} onRetry={log.refetch} />
      ) : (
        <Loading />
      );
    if (entries.length === 0)
      return (
        <Empty
          icon={ScrollText}
          title={action || via || who ? t`No entry matches` : t`Nothing has been changed yet`}
          text={t`Who published, approved or changed settings is noted here. Files that are edited on disk are not.`}
        />
      );
    return (
      <div aria-busy={log.isPlaceholderData} className="min-h-0 flex-1 overflow-y-auto aria-busy:opacity-60">
        <table className="w-full table-fixed text-left [&_td]:px-4 [&_td]:py-2 [&_th]:px-4 [&_th]:font-medium">
          <thead className="caption sticky top-0 h-8 bg-canvas shadow-[0_1px_var(--color-line)]">
            <tr>
              <th className="w-54">{t`Time`}</th>
              <th className="w-44">{t`Who`}</th>
              <th className="w-48">{t`What happened`}</th>
              <th className="w-1/6">{t`Subject`}</th>
              <th>{t`Details`}</th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <EntryRow key={entry.id} entry={entry} />
            ))}
          </tbody>
        </table>
        {log.hasNextPage && (
          <div className="p-4 text-center">
            <Button disabled={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>{t`Show older ones`}</Button>
          </div>
        )}
      </div>
    );
  }

  return (
    <>
      <div className="flex shrink-0 gap-2 border-b px-4 py-2 *:w-48">
        <Select
          aria-label={t`Subject`}
          value={action ?? ""}
          options={[
            { value: "", label: t`All changes` },
            ...Object.entries(SORTS).map(([value, label]) => ({ value, label })),
          ]}
          onChange={(about) => replaceQuery({ about: about || undefined })}
        />
        <Select
          aria-label={t`Who`}
          value={[via, who].filter(Boolean).join(" ")}
          options={[
            { value: "", label: t`By anyone` },
            { value: "token", label: WAYS.token.title },
            { value: "command_line", label: WAYS.command_line.title },
            ...keys.map(({ name }) => ({ value: `key ${name}`, label: name, group: t`Keys` })),
          ]}
          onChange={(value) => {
            const [via, who] = value.split(" ");
            replaceQuery({ via: via || undefined, who });
          }}
        />
      </div>
      {content()}
    </>
  );
}

function EntryRow({ entry }: { entry: Entry }) {
  const {
    at,
    via,
    subject,
    detail: { run_id, ...detail },
  } = entry;
  const { icon: Icon, title } = WAYS[via];
  return (
    <tr className="wrap-anywhere border-b align-baseline text-muted">
      <td className="tabular-nums">
        <time dateTime={at}>{formatMoment(at)}</time>
      </td>
      <td title={title} className="text-ink">
        <Icon size={13} aria-label={title} className="mr-1.5 inline align-[-2px] text-muted" />
        {whoWords(entry)}
      </td>
      <td className="text-ink">{actionWords(entry)}</td>
      <td className="font-medium text-ink">
        {typeof run_id === "string" ? (
          <Link href={runAddress(run_id)} className="text-accent hover:underline">
            {subject}
          </Link>
        ) : (
          subject
        )}
      </td>
      <td>
        <code className="text-sm">{detailWords({ ...entry, detail })}</code>
      </td>
    </tr>
  );
}
