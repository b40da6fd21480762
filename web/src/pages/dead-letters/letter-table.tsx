import { t } from "@signalbox/shared/language/words";
import type { DeadLetter } from "@signalbox/shared/trace/dead-letter";
import { replaceQuery } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { retold } from "../../locales/retold.ts";
import { formatAgo, formatMoment } from "../../ui/format.ts";
import { toggled } from "../../ui/toggled.ts";

const CHECKBOX = "relative z-10 block size-3.5 accent-accent-solid";

interface LetterTableProps {
  letters: DeadLetter[];
  open: string | null;
  ticked: ReadonlySet<string>;
  onTick(ticked: ReadonlySet<string>): void;
}

export function LetterTable({ letters, open, ticked, onTick }: LetterTableProps) {
  const areAllTicked = letters.every(({ id }) => ticked.has(id));
  return (
    <table className="w-full table-fixed text-left [&_td]:truncate [&_td]:px-2.5 [&_th]:px-2.5 [&_th]:font-medium">
      <thead className="caption sticky top-0 z-20 h-8 bg-canvas shadow-[0_1px_var(--color-line)]">
        <tr>
          <th className={canEdit() ? "w-10 pr-0! pl-4!" : "w-1.5 p-0!"}>
            {canEdit() && (
              <input
                type="checkbox"
                aria-label={t`Select all that are listed`}
                checked={areAllTicked}
                onChange={() => onTick(new Set(areAllTicked ? [] : letters.map(({ id }) => id)))}
                className={CHECKBOX}
              />
            )}
          </th>
          <th className="w-[19%]">{t`Topic`}</th>
          <th className="w-[15%]">{t`Target`}</th>
          <th className="w-34">{t`Reason`}</th>
          <th>{t`What happened`}</th>
          <th className="w-30">{t`Given up`}</th>
        </tr>
      </thead>
      <tbody>
        {letters.map(({ id, message, to, reason, detail, created_at }) => (
          <tr
            key={id}
            data-letter={id}
            className="relative h-9 border-b text-muted hover:bg-canvas has-aria-[current=true]:bg-accent-soft"
          >
            <td className={canEdit() ? "pr-0! pl-4!" : "p-0!"}>
              {canEdit() && (
                <input
                  type="checkbox"
                  aria-label={t`Select the dead letter ${id.slice(-8)}`}
                  checked={ticked.has(id)}
                  onChange={() => onTick(toggled(ticked, id))}
                  className={CHECKBOX}
                />
              )}
            </td>
            <td>
              <button
                type="button"
                aria-current={id === open}
                onClick={() => replaceQuery({ letter: id })}
                className="block max-w-full truncate font-medium text-ink after:absolute after:inset-0"
              >
                {message.topic}
              </button>
            </td>
            <td>{to ?? "–"}</td>
            <td>
              <code className="text-bad text-sm">{reason}</code>
            </td>
            <td>{retold(detail)}</td>
            <td>
              <time dateTime={created_at} title={formatMoment(created_at)} className="relative">
                {formatAgo(created_at)}
              </time>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
