import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { useMemo, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { partTitle } from "../publishing/publications.ts";
import { hunksOf, type Line } from "./lines.ts";
import type { ChangedPart } from "./parts.ts";

const LINES_AT_ONCE = 500;

const LOOKS = {
  added: { sign: "+", row: "bg-good/10", piece: "bg-good/25" },
  removed: { sign: "−", row: "bg-bad/10", piece: "bg-bad/25" },
  same: { sign: "", row: "", piece: "" },
};

function Row({
  line: { change, before, after, pieces },
  opensHunk,
  numbered,
}: {
  line: Line;
  opensHunk: boolean;
  numbered: boolean;
}) {
  const { sign, row, piece } = LOOKS[change];
  return (
    <div data-line={change} className={clsx("flex", row, opensHunk && "mt-2 border-t border-dashed")}>
      {numbered && (
        <span aria-hidden className="flex shrink-0 select-none text-right text-muted">
          <span className="w-10">{before}</span>
          <span className="w-10">{after}</span>
        </span>
      )}
      <span className="w-7 shrink-0 select-none text-center">{sign}</span>
      <span className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap pr-3">
        {pieces.map(({ text, differs }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line's pieces never move.
          <span key={index} className={clsx(differs && ["rounded-xs", piece])}>
            {text}
          </span>
        ))}
      </span>
    </div>
  );
}

/** With `whole`, unchanged lines are all shown, and none is numbered. */
export function TextDifference({ before, after, whole }: { before: string; after: string; whole?: boolean }) {
  const [shown, setShown] = useState(LINES_AT_ONCE);
  const rows = useMemo(
    () =>
      hunksOf(before, after, whole ? Number.MAX_SAFE_INTEGER : undefined).flatMap((lines, hunk) =>
        lines.map((line, index) => ({ line, opensHunk: hunk > 0 && index === 0 })),
      ),
    [before, after, whole],
  );
  if (rows.length === 0) return <p className="px-3 py-2 text-muted">{t`Only the line endings differ.`}</p>;
  return (
    <div className="py-1.5">
      <code className="block text-sm leading-5">
        {rows.slice(0, shown).map((row) => (
          <Row key={`${row.line.before} ${row.line.after}`} {...row} numbered={!whole} />
        ))}
      </code>
      {rows.length > shown && (
        <Button className="m-2" onClick={() => setShown(shown + 4 * LINES_AT_ONCE)}>
          {t`Show more lines`}
        </Button>
      )}
    </div>
  );
}

export function PartDifferences({ flow, changes }: { flow: string; changes: ChangedPart[] }) {
  return (
    <div className="space-y-3">
      {changes.map(({ before, after, ...part }) => (
        <section
          key={`${part.type} ${part.name}`}
          aria-label={partTitle(part, flow)}
          className="overflow-hidden rounded-lg border bg-panel"
        >
          <p className="flex gap-2 border-b bg-canvas px-3 py-1.5 font-medium text-sm">
            {partTitle(part, flow)}
            <span className="font-normal text-muted">
              {before === undefined ? t`Added` : after === undefined && t`Removed`}
            </span>
          </p>
          <TextDifference before={before ?? ""} after={after ?? ""} />
        </section>
      ))}
    </div>
  );
}
