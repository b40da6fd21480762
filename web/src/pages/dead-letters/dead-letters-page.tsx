import { t } from "@signalbox/shared/language/words";
import type { DeadLetter } from "@signalbox/shared/trace/dead-letter";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { MailCheck, MailX, RotateCw, Trash2 } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "wouter";
import { replaceQuery } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { trpc } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { ConfirmDialog } from "./dialogs.tsx";
import { LetterFilters } from "./letter-filters.tsx";
import { LetterPanel } from "./letter-panel.tsx";
import { LetterTable } from "./letter-table.tsx";
import { type Action, type OnDone, useLetterFilter } from "./letters.ts";

const NONE: ReadonlySet<string> = new Set();

export function DeadLettersPage() {
  const filter = useLetterFilter();
  const isFiltered = Object.values(filter).some(Boolean);
  const open = useSearchParams()[0].get("letter");
  const list = useInfiniteQuery(
    trpc.deadLetters.list.infiniteQueryOptions(filter, {
      getNextPageParam: (page) => page.next_cursor ?? undefined,
      placeholderData: keepPreviousData,
    }),
  );
  const letters = list.data?.pages.flatMap((page) => page.items as DeadLetter[]);
  const total = list.data?.pages[0]?.total ?? 0;
  // New letters may push ticked ones off the list, and they stay ticked. Another filter starts afresh.
  const scope = JSON.stringify(filter);
  const [selection, setSelection] = useState({ scope, ids: NONE });
  const ticked = selection.scope === scope ? selection.ids : NONE;
  const [asking, setAsking] = useState<Action>();
  const [outcome, setOutcome] = useState("");

  const onDone: OnDone = (count, { verb, letters: { ids } }) => {
    const amount = count.toLocaleString("en");
    setOutcome(verb === "replay" ? t`Replayed: ${amount}` : t`Discarded: ${amount}`);
    setAsking(undefined);
    setSelection({ scope, ids: new Set(ids ? [...ticked].filter((id) => !ids.includes(id)) : []) });
    if (open && (!ids || ids.includes(open))) replaceQuery({ letter: undefined });
  };
  const ask = (verb: Action["verb"]) =>
    setAsking({ verb, letters: ticked.size > 0 ? { ids: [...ticked] } : { ...filter, all: true } });

  function content() {
    if (!letters)
      return list.isError ? (
        <Failed title={t`The dead letters could not be loaded`} error={list.error} onRetry={list.refetch} />
      ) : (
        <Loading />
      );
    if (letters.length === 0)
      return isFiltered ? (
        <Empty icon={MailX} title={t`No dead letter matches`} text={t`A topic or a target must be spelled in full.`} />
      ) : (
        <Empty
          icon={MailCheck}
          title={t`There are no dead letters`}
          text={t`A message that finds no agent, uses up its retries or passes the hop limit is kept here.`}
        />
      );
    return (
      <div aria-busy={list.isPlaceholderData} className="min-w-0 flex-1 overflow-y-auto aria-busy:opacity-60">
        <LetterTable letters={letters} open={open} ticked={ticked} onTick={(ids) => setSelection({ scope, ids })} />
        {list.hasNextPage && (
          <div className="p-4 text-center">
            <Button disabled={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
              {t`Show older ones`}
            </Button>
          </div>
        )}
      </div>
    );
  }

  const amount = (ticked.size || total).toLocaleString("en");
  return (
    <>
      <PageHeader
        title={t`Dead letters`}
        details={
          <span role="status" className="truncate text-muted">
            {outcome}
          </span>
        }
      >
        {total > 0 && canEdit() && (
          <>
            <Button icon={RotateCw} disabled={list.isPlaceholderData} onClick={() => ask("replay")}>
              {ticked.size > 0 ? t`Replay ${amount} selected` : t`Replay all (${amount})`}
            </Button>
            <Button icon={Trash2} disabled={list.isPlaceholderData} onClick={() => ask("discard")}>
              {ticked.size > 0 ? t`Discard ${amount} selected` : t`Discard all (${amount})`}
            </Button>
          </>
        )}
      </PageHeader>
      <LetterFilters letters={letters ?? []} />
      <div className="flex min-h-0 flex-1">
        {content()}
        {open && <LetterPanel key={open} id={open} onDone={onDone} />}
      </div>
      {asking && (
        <ConfirmDialog
          action={asking}
          count={asking.letters.ids?.length ?? total}
          onDone={onDone}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
