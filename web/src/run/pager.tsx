import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "../ui/button.tsx";

/** Steps through the passes of a step, or the messages of an edge. */
export function Pager({
  label,
  index,
  count,
  onChange,
}: {
  label: string;
  index: number;
  count: number;
  onChange(index: number): void;
}) {
  if (count < 2 || index < 0) return null;
  return (
    <div className="flex items-center justify-between border-b px-2 py-1 text-sm tabular-nums">
      <IconButton icon={ChevronLeft} label="Earlier" disabled={index === 0} onClick={() => onChange(index - 1)} />
      {label}
      <IconButton
        icon={ChevronRight}
        label="Later"
        disabled={index === count - 1}
        onClick={() => onChange(index + 1)}
      />
    </div>
  );
}
