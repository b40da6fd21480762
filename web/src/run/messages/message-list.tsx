import { t } from "@signalbox/shared/language/words";
import { carriedBy, type Hop } from "@signalbox/shared/trace/hops";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowRight, Mail, SearchX } from "lucide-react";
import { use, useDeferredValue, useState } from "react";
import { queryClient } from "../../api/client.ts";
import { retold } from "../../locales/retold.ts";
import { Button } from "../../ui/button.tsx";
import { formatElapsed } from "../../ui/format.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import { SearchBox } from "../../ui/search-box.tsx";
import { Empty, Loading } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { WindowedList } from "../../ui/windowed-list.tsx";
import { previewOf } from "../payload.tsx";
import { useRun } from "../run-store.ts";
import { payloadQuery, SourceContext } from "../source.ts";
import { MARK_LOOKS, outcomeOf, STATUSES, StatusIcon } from "../status.tsx";
import { useOpen } from "../use-open.ts";
import { filterHops, type HopFilter, searchableText } from "./search.ts";
import { useHopLog, useSelectedHop } from "./use-hops.ts";

const { pending: _, skipped: __, ...SPAN_STATUSES } = STATUSES;
const STATUS_OPTIONS = [
  { value: "", label: t`Any status` },
  ...Object.entries({ ...SPAN_STATUSES, ...MARK_LOOKS }).map(([value, { title }]) => ({ value, label: title })),
];

export const hopWords = (hop: Hop) =>
  carriedBy(hop) || !hop.record.span.error ? previewOf(carriedBy(hop)) : retold(hop.record.span.error.message);

export function MessageList() {
  const [log, source, open] = [useHopLog(), use(SourceContext), useOpen()];
  const start = useRun((state) => state.view?.run?.root.span.started_at ?? 0);
  const [filter, setFilter] = useState<HopFilter>({ text: "", party: "", status: "" });
  const [large, setLarge] = useState<ReadonlyMap<string, string>>(new Map());
  const hops = filterHops(log?.hops ?? [], useDeferredValue(filter), large);
  const selected = useSelectedHop(hops);
  const unread = new Map(
    (filter.text.trim() ? (log?.hops ?? []) : [])
      .flatMap((hop) => carriedBy(hop)?.ref ?? [])
      .flatMap((ref) => (large.has(ref.hash) ? [] : [[ref.hash, ref] as const])),
  );
  const readLarge = useMutation({
    async mutationFn() {
      for (const [hash, ref] of unread) {
        const text = searchableText(await queryClient.fetchQuery(payloadQuery(source, ref)));
        setLarge((known) => new Map(known).set(hash, text));
      }
    },
    onError: (error) => showError(error),
  });
  if (!log) return <Loading />;
  if (log.hops.length === 0) return <Empty icon={Mail} title={t`No message has been sent`} />;
  return (
    <div className="flex h-full flex-col text-sm">
      <search className="flex shrink-0 items-center gap-2 border-b px-2 py-1">
        <div className="flex w-64 min-w-24">
          <SearchBox
            label={t`Search the messages`}
            value={filter.text}
            onChange={(text) => setFilter({ ...filter, text })}
          />
        </div>
        <Select
          aria-label={t`Messages of step`}
          className="w-32"
          value={filter.party}
          options={[{ value: "", label: t`Any step` }, ...[...log.parties.keys()].map((value) => ({ value }))]}
          onChange={(party) => setFilter({ ...filter, party })}
        />
        <Select
          aria-label={t`Messages with status`}
          className="w-28"
          value={filter.status}
          options={STATUS_OPTIONS}
          onChange={(status) => setFilter({ ...filter, status })}
        />
        {unread.size > 0 && (
          <Button
            look="quiet"
            className="text-accent!"
            disabled={readLarge.isPending}
            onClick={() => readLarge.mutate()}
          >
            {t`Search large payloads too (${unread.size})`}
          </Button>
        )}
        <span className="ml-auto whitespace-nowrap pr-1.5 text-muted tabular-nums">
          {hops === log.hops ? hops.length : t`${hops.length} of ${log.hops.length}`}
        </span>
      </search>
      {hops.length === 0 ? (
        <Empty icon={SearchX} title={t`No message matches`} />
      ) : (
        <WindowedList
          count={hops.length}
          reveal={selected}
          row={(index) => {
            const hop = hops[index];
            return (
              hop && <Row hop={hop} start={start} isSelected={index === selected} onOpen={() => open.message(hop)} />
            );
          }}
        />
      )}
    </div>
  );
}

function Row({ hop, start, isSelected, onOpen }: { hop: Hop; start: number; isSelected: boolean; onOpen(): void }) {
  return (
    <button
      type="button"
      data-hop
      aria-current={isSelected}
      onClick={onOpen}
      className={clsx(
        "grid size-full grid-cols-[56px_14px_minmax(200px,30%)_minmax(0,1fr)] items-center gap-2.5 px-3.5 text-left",
        isSelected ? "bg-accent-soft" : "hover:bg-sunken",
      )}
    >
      <span className="text-right text-muted tabular-nums">{formatElapsed(hop.at - start)}</span>
      {hop.part === "reply" ? <StatusIcon isStill size={13} {...outcomeOf(hop.record.span)} /> : <span />}
      <span className="flex min-w-0 items-center gap-1.5 font-medium">
        <span className="truncate">{hop.from}</span>
        <ArrowRight size={12} className={hop.edge?.port === "error" ? "text-bad" : "text-muted"} />
        <span className="truncate">{hop.to}</span>
      </span>
      <code className="truncate text-muted text-xs">{hopWords(hop)}</code>
    </button>
  );
}
