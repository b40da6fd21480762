import { excerpt, formatPath, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { changesBetween } from "@signalbox/shared/trace/difference";
import { useMemo, useState } from "react";
import { Button } from "../ui/button.tsx";

const AT_FIRST = 12;
const SHOWN_LENGTH = 300;
/** Of the start that two long texts share, this much is shown before the place where they part. */
const LEAD = 40;

function shown(value: Json, other: Json | undefined): string {
  if (typeof value !== "string" || typeof other !== "string") return excerpt(value, SHOWN_LENGTH);
  let same = 0;
  while (same < value.length && value[same] === other[same]) same++;
  return same > SHOWN_LENGTH / 2
    ? `…${excerpt(value.slice(same - LEAD), SHOWN_LENGTH).slice(1)}`
    : excerpt(value, SHOWN_LENGTH);
}

interface ChangesProps {
  before: Json | undefined;
  after: Json | undefined;
  /** What the paths start with. */
  name: string;
}

export function Changes({ before, after, name }: ChangesProps) {
  const [limit, setLimit] = useState(AT_FIRST);
  const changes = useMemo(() => changesBetween(before, after, limit + 1), [before, after, limit]);
  if (changes.length === 0) return <p className="text-muted text-sm">{t`Nothing changed.`}</p>;
  const line = "block rounded-sm px-1.5 no-underline";
  return (
    <>
      <ul className="wrap-anywhere space-y-1.5 font-mono text-xs">
        {changes.slice(0, limit).map(({ path, before, after }) => (
          <li key={JSON.stringify(path)} className="space-y-px">
            <span className="text-muted">{formatPath([name, ...path])}</span>
            {before !== undefined && <del className={`${line} bg-bad-soft`}>− {shown(before, after)}</del>}
            {after !== undefined && <ins className={`${line} bg-good/12`}>+ {shown(after, before)}</ins>}
          </li>
        ))}
      </ul>
      {changes.length > limit && <Button onClick={() => setLimit(limit * 5)}>{t`Show more`}</Button>}
    </>
  );
}
