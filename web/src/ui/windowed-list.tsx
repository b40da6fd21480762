import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useEffect, useRef } from "react";

const ROW_HEIGHT = 26;
/** So many rows are all in the page, where the browser's search and scripts find them. */
const SHORT_LIST = 50;

interface WindowedListProps {
  count: number;
  /** A row to bring into view when it changes; -1 for none. */
  reveal: number;
  row(index: number): ReactNode;
}

/** Of a long list, renders only the rows that can be seen. */
export function WindowedList({ count, reveal, row }: WindowedListProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: count <= SHORT_LIST ? SHORT_LIST : 12,
  });
  useEffect(() => {
    if (reveal >= 0) list.scrollToIndex(reveal);
  }, [reveal, list]);
  return (
    <div ref={scroller} className="min-h-0 flex-1 overflow-y-auto overflow-x-hidden">
      <div className="relative" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <div key={index} className="absolute inset-x-0" style={{ top: start, height: ROW_HEIGHT }}>
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
