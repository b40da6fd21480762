import { t } from "@signalbox/shared/language/words";
import type { Hop, HopLog } from "@signalbox/shared/trace/hops";
import { useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import { ArrowRightLeft } from "lucide-react";
import { useEffect, useRef } from "react";
import { formatElapsed } from "../../ui/format.ts";
import { Empty, Loading } from "../../ui/states.tsx";
import { useRun } from "../run-store.ts";
import { lookOf, markOf, outcomeOf } from "../status.tsx";
import { useOpen } from "../use-open.ts";
import { hopWords } from "./message-list.tsx";
import { useHopLog, useSelectedHop } from "./use-hops.ts";

const [LANE, ROW, HEAD, GUTTER] = [124, 28, 30, 64];

/** A sequence diagram: a lifeline for each step, model and tool, and an arrow for each message, in order of time. */
export function Sequence() {
  const log = useHopLog();
  if (!log) return <Loading />;
  if (log.hops.length === 0) return <Empty icon={ArrowRightLeft} title={t`No message has been sent`} />;
  return <Diagram log={log} />;
}

function Diagram({ log: { hops, parties } }: { log: HopLog }) {
  const [open, selected] = [useOpen(), useSelectedHop(hops)];
  const start = useRun((state) => state.view?.run?.root.span.started_at ?? 0);
  const scroller = useRef<HTMLDivElement>(null);
  const common = { getScrollElement: () => scroller.current, overscan: 6 };
  const rows = useVirtualizer({
    ...common,
    count: hops.length,
    estimateSize: () => ROW,
    paddingStart: HEAD,
    scrollPaddingStart: HEAD,
  });
  const lanes = useVirtualizer({
    ...common,
    horizontal: true,
    count: parties.size,
    estimateSize: () => LANE,
    paddingStart: GUTTER,
  });
  const selectedLane = parties.get(hops[selected]?.from ?? "") ?? -1;
  useEffect(() => {
    if (selected < 0) return;
    rows.scrollToIndex(selected);
    lanes.scrollToIndex(selectedLane);
  }, [selected, selectedLane, rows, lanes]);
  const names = [...parties.keys()];
  const middleOf = (party: string) => GUTTER + ((parties.get(party) ?? 0) + 0.5) * LANE;
  return (
    <div ref={scroller} data-panel="sequence" className="h-full overflow-auto text-xs">
      <div
        className="relative min-h-full min-w-full"
        style={{ width: lanes.getTotalSize(), height: rows.getTotalSize() }}
      >
        {lanes.getVirtualItems().map(({ index, start }) => (
          <span
            key={index}
            className="absolute inset-y-0 border-line-strong border-l"
            style={{ left: start + LANE / 2 }}
          />
        ))}
        <div className="sticky top-0 z-20 border-b bg-panel" style={{ height: HEAD }}>
          {lanes.getVirtualItems().map(({ index, start }) => (
            <span
              key={index}
              title={names[index]}
              className="absolute top-1 truncate rounded-md bg-sunken px-1.5 py-0.5 text-center font-medium"
              style={{ left: start + 4, width: LANE - 8 }}
            >
              {names[index]}
            </span>
          ))}
        </div>
        {rows.getVirtualItems().map(({ index, start: top }) => {
          const hop = hops[index];
          return (
            hop && (
              <button
                key={index}
                type="button"
                aria-current={index === selected}
                onClick={() => open.message(hop)}
                className="absolute inset-x-0 flex items-center hover:bg-ink/5 aria-[current=true]:bg-accent/12"
                style={{ top, height: ROW }}
              >
                <span className="sr-only">{t`Message from ${hop.from} to ${hop.to}`}</span>
                <span className="w-16 pr-1 text-right text-muted tabular-nums">{formatElapsed(hop.at - start)}</span>
                <Arrow hop={hop} from={middleOf(hop.from)} to={middleOf(hop.to)} />
              </button>
            )
          );
        })}
      </div>
    </div>
  );
}

/** As in any sequence diagram, a dashed arrow is a return to the caller. */
function Arrow({ hop, from, to }: { hop: Hop; from: number; to: number }) {
  const { span } = hop.record;
  const look = hop.part === "reply" && (span.error || markOf(span)) ? lookOf(outcomeOf(span)) : undefined;
  const isLoop = from === to;
  return (
    <span
      className={clsx(
        "absolute bottom-1.5 border-current",
        isLoop ? "top-1.5 rounded-r-md border border-l-0" : "top-1 border-b",
        hop.part === "reply" && !hop.edge && "border-dashed",
        look?.tone ?? "text-muted",
      )}
      style={{ left: Math.min(from, to), width: isLoop ? LANE * 0.8 : Math.abs(to - from) }}
    >
      <code className={clsx("block truncate px-2.5", to > from ? "text-left" : "text-right")}>
        {look && <b className="mr-1 font-medium font-sans">{look.title}</b>}
        {hopWords(hop)}
      </code>
      <span
        className={clsx(
          "absolute -bottom-[4.5px] border-4 border-transparent",
          to > from
            ? "right-0 border-r-0 border-l-7 border-l-current"
            : "left-0 border-r-7 border-r-current border-l-0",
        )}
      />
    </span>
  );
}
