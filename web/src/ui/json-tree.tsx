import type { Json } from "@signalbox/shared/language/json";
import { revealed } from "@signalbox/shared/language/unseen";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import { Button } from "./button.tsx";
import { CopyButton } from "./copy-button.tsx";
import { type JsonRow, jsonRows } from "./json-rows.ts";
import { SearchBox } from "./search-box.tsx";
import { toggled as withToggled } from "./toggled.ts";

const PAGE = 200;
const LONGEST_TEXT = 2000;

/** `name` is the template variable that copied paths start with. */
export function JsonTree({ value, name }: { value: Json; name: string }) {
  const [typed, setTyped] = useState("");
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const [limit, setLimit] = useState(PAGE);
  const search = useDeferredValue(typed);
  const rows = useMemo(() => jsonRows(value, name, { toggled, search, limit }), [value, name, toggled, search, limit]);
  return (
    <div className="space-y-2">
      <div className="flex items-center gap-1">
        <SearchBox label={t`Search keys and values`} value={typed} onChange={setTyped} />
        <CopyButton label={t`Copy as JSON`} text={() => JSON.stringify(value, null, 2)} />
      </div>
      <ul className="-mx-1.5 font-mono text-sm">
        {rows.map((row) => (
          <Row key={row.path} row={row} onToggle={() => setToggled(withToggled(toggled, row.path))} />
        ))}
      </ul>
      {rows.length === 0 && <p className="text-muted text-sm">{t`Nothing matches.`}</p>}
      {rows.length >= limit && <Button onClick={() => setLimit(limit * 2)}>{t`Show more`}</Button>}
    </div>
  );
}

function Row({ row: { name, path, depth, value, open }, onToggle }: { row: JsonRow; onToggle(): void }) {
  return (
    <li
      className="group relative flex rounded py-px pr-1 hover:bg-sunken"
      style={{ paddingLeft: Math.min(depth, 12) * 12 + 2 }}
    >
      {open === undefined ? (
        <span className="w-3.5 shrink-0" />
      ) : (
        <button
          type="button"
          aria-expanded={open}
          aria-label={path}
          onClick={onToggle}
          className="h-[18px] w-3.5 shrink-0 text-muted"
        >
          <ChevronRight size={12} className={clsx(open && "rotate-90")} />
        </button>
      )}
      <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">
        <span className="text-muted">{revealed(String(name))}: </span>
        {(!open || Array.isArray(value)) && <Value value={value} />}
      </span>
      <CopyButton
        label={t`Copy the path ${path}`}
        text={() => path}
        className="absolute -top-0.5 right-0 bg-sunken opacity-0 focus-visible:opacity-100 group-hover:opacity-100"
      />
    </li>
  );
}

function Value({ value }: { value: Json }) {
  const [whole, setWhole] = useState(false);
  if (Array.isArray(value)) return <span className="text-muted">{value.length > 0 ? `[${value.length}]` : "[]"}</span>;
  if (value !== null && typeof value === "object")
    return <span className="text-muted">{Object.keys(value).length > 0 ? "{…}" : "{}"}</span>;
  if (typeof value !== "string") return <span className="text-accent">{String(value)}</span>;
  if (whole || value.length <= LONGEST_TEXT) return <>"{revealed(value)}"</>;
  return (
    <>
      "{revealed(value.slice(0, LONGEST_TEXT))}…{" "}
      <button type="button" className="font-sans text-accent" onClick={() => setWhole(true)}>
        {t`Show all`}
      </button>
    </>
  );
}
