import { Search } from "lucide-react";

export function SearchBox({ label, value, onChange }: { label: string; value: string; onChange(value: string): void }) {
  return (
    <div className="relative min-w-0 flex-1">
      <Search size={13} className="pointer-events-none absolute top-2 left-2 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="control pl-7"
      />
    </div>
  );
}
