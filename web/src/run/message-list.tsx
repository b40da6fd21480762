import clsx from "clsx";
import { ArrowRight, Mail } from "lucide-react";
import { formatElapsed } from "../ui/format.ts";
import { Empty, Loading } from "../ui/states.tsx";
import { WindowedList } from "../ui/windowed-list.tsx";
import { selectionOf } from "./message-chip.tsx";
import { previewOf } from "./payload.tsx";
import { useRunView } from "./run-store.ts";
import { trafficKey } from "./run-view.ts";
import { useSelect, useSelection } from "./selection.ts";

export function MessageList() {
  const view = useRunView();
  const { span, via } = useSelection((selection) => selection);
  const select = useSelect();
  if (!view?.run) return <Loading />;
  const { passages, root } = view.run;
  if (passages.length === 0) return <Empty icon={Mail} title="No messages have gone along an edge" />;
  const selected = span
    ? passages.findIndex((passage) => passage.span_id === span && (!via || trafficKey(passage) === via))
    : -1;
  return (
    <div className="flex h-full flex-col text-sm">
      <WindowedList
        count={passages.length}
        reveal={selected}
        row={(index) => {
          const passage = passages[index];
          if (!passage) return null;
          return (
            <button
              type="button"
              aria-current={index === selected}
              onClick={() => select(selectionOf(view.trace.id, passage))}
              className={clsx(
                "grid size-full grid-cols-[56px_minmax(200px,26%)_minmax(0,1fr)] items-center gap-4 px-3.5 text-left",
                index === selected ? "bg-accent-soft" : "hover:bg-sunken",
              )}
            >
              <span className="text-right text-muted tabular-nums">
                {formatElapsed(passage.at - root.span.started_at)}
              </span>
              <span className="flex min-w-0 items-center gap-1.5 font-medium">
                <span className="truncate">{passage.from}</span>
                <ArrowRight size={12} className={passage.port === "error" ? "text-bad" : "text-muted"} />
                <span className="truncate">{passage.to}</span>
              </span>
              <code className="truncate text-muted text-xs">
                {previewOf(view.trace.records.get(passage.span_id)?.reply)}
              </code>
            </button>
          );
        }}
      />
    </div>
  );
}
