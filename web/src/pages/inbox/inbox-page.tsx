import type { Approval } from "@signalbox/shared/language/approval";
import { t } from "@signalbox/shared/language/words";
import { useInfiniteQuery } from "@tanstack/react-query";
import { Activity, Inbox, UserRound, Wrench } from "lucide-react";
import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import { replaceQuery, runAddress } from "../../api/addresses.ts";
import { trpc } from "../../api/client.ts";
import { AnswerForm, questionWords } from "../../run/approval/answer-form.tsx";
import { Button, buttonClass } from "../../ui/button.tsx";
import { formatAgo, formatMoment } from "../../ui/format.ts";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";

export function InboxPage() {
  const list = useInfiniteQuery(
    trpc.approvals.list.infiniteQueryOptions({}, { getNextPageParam: (page) => page.next_cursor ?? undefined }),
  );
  const approvals = (list.data as { pages: { items: Approval[] }[] } | undefined)?.pages.flatMap((page) => page.items);

  function content() {
    if (!approvals)
      return list.isError ? (
        <Failed title={t`The inbox could not be loaded`} error={list.error} onRetry={list.refetch} />
      ) : (
        <Loading />
      );
    if (approvals.length === 0)
      return (
        <Empty
          icon={Inbox}
          title={t`Nothing waits for you`}
          text={t`A run that reaches a Person step, or a tool that needs approval, asks here.`}
        />
      );
    return <Questions approvals={approvals} onMore={list.hasNextPage ? () => list.fetchNextPage() : undefined} />;
  }

  return (
    <>
      <PageHeader title={t`Inbox`} />
      {content()}
    </>
  );
}

function Questions({ approvals, onMore }: { approvals: Approval[]; onMore?(): void }) {
  const asked = useSearchParams()[0].get("approval");
  // The open question stays open when an older one arrives, so that nobody answers what they have not read.
  const [shown, setShown] = useState<string>();
  const withId = (id: string | null | undefined) => approvals.find((approval) => approval.id === id);
  const open = withId(asked) ?? withId(shown) ?? approvals[0];
  if (open && open.id !== shown) setShown(open.id);
  return (
    <div className="flex min-h-0 flex-1">
      <ul aria-label={t`Questions`} className="w-80 shrink-0 overflow-y-auto border-r">
        {approvals.map((approval) => (
          <li key={approval.id}>
            <Entry approval={approval} isOpen={approval === open} />
          </li>
        ))}
        {onMore && (
          <li className="p-3 text-center">
            <Button onClick={onMore}>{t`Show more`}</Button>
          </li>
        )}
      </ul>
      {open && (
        <section key={open.id} aria-label={t`Question`} className="min-w-0 flex-1 overflow-y-auto">
          <div className="mx-auto max-w-2xl space-y-4 p-6">
            <header className="flex items-center gap-3 border-b pb-3">
              <div className="min-w-0 flex-1">
                <h2 className="truncate font-semibold text-[15px]">{`${open.flow} › ${open.step}`}</h2>
                <p className="text-muted text-sm">{t`Waiting since ${formatMoment(open.created_at)}`}</p>
              </div>
              <Link
                href={`${runAddress(open.sub_run_id ?? open.run_id)}?span=${open.span_id}`}
                className={buttonClass()}
              >
                <Activity size={14} />
                {t`Open the run`}
              </Link>
            </header>
            <AnswerForm id={open.id} question={open} />
          </div>
        </section>
      )}
    </div>
  );
}

function Entry({ approval, isOpen }: { approval: Approval; isOpen: boolean }) {
  const Icon = approval.tool === undefined ? UserRound : Wrench;
  return (
    <button
      type="button"
      aria-current={isOpen}
      onClick={() => replaceQuery({ approval: approval.id })}
      className="flex w-full gap-2.5 border-b px-4 py-2.5 text-left hover:bg-canvas aria-[current=true]:bg-accent-soft"
    >
      <Icon size={14} className="mt-[3px] text-muted" />
      <span className="min-w-0 flex-1">
        <span className="wrap-anywhere line-clamp-2 font-medium">{questionWords(approval)}</span>
        <span className="flex justify-between gap-2 text-muted text-sm">
          <span className="truncate">{`${approval.flow} › ${approval.step}`}</span>
          <time dateTime={approval.created_at} className="whitespace-nowrap">
            {formatAgo(approval.created_at)}
          </time>
        </span>
      </span>
    </button>
  );
}
