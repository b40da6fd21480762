import { t } from "@signalbox/shared/language/words";
import { CircleCheck, X } from "lucide-react";
import { Button, IconButton, SMALL_BUTTON } from "../../ui/button.tsx";
import { SeverityIcon } from "../../ui/states.tsx";
import { amount, type Collection } from "./collections.ts";
import { Progress } from "./progress.tsx";
import { type Batch, dismissUploads, stopUploads, useUploads } from "./uploads.ts";

function summaryOf({ counts: { added, updated, unchanged, refused, stopped } }: Batch): string {
  const parts = [
    added > 0 && t`${amount(added)} added`,
    updated > 0 && t`${amount(updated)} updated`,
    unchanged > 0 && t`${amount(unchanged)} unchanged`,
    refused > 0 && t`${amount(refused)} refused`,
    stopped > 0 && t`${amount(stopped)} not sent`,
  ];
  return parts.filter(Boolean).join(" · ") || t`There was no file to read.`;
}

/** How far the files have come, and then what became of them. */
export function UploadReport({ collection: { name, ingesting } }: { collection: Collection }) {
  const batch = useUploads((all) => all.get(name));
  if (!batch) return null;
  const { waiting, counts, problems, passedOver } = batch;
  const current = waiting[0];
  const done = counts.added + counts.updated + counts.unchanged + counts.refused;
  const total = done + waiting.length;
  const written = ingesting.find(({ file }) => file === current?.path);
  return (
    <section aria-label={t`Added files`} className="shrink-0 border-b bg-canvas">
      <div className="flex h-9 items-center gap-2 pr-2.5 pl-4">
        {current ? (
          <>
            <Progress
              label={t`Files read`}
              done={done + (written?.total ? written.done / written.total : 0)}
              total={total}
            />
            <span className="shrink-0 tabular-nums">{t`File ${amount(done + 1)} of ${amount(total)}`}</span>
            <span className="min-w-0 flex-1 truncate text-muted">{current.path}</span>
            {waiting.length > 1 && (
              <Button look="quiet" className={SMALL_BUTTON} onClick={() => stopUploads(name)}>{t`Stop`}</Button>
            )}
          </>
        ) : (
          <>
            {counts.refused === 0 && done > 0 && <CircleCheck size={14} className="text-good" />}
            <p role="status" className="flex-1 font-medium">
              {summaryOf(batch)}
            </p>
            <IconButton small icon={X} label={t`Dismiss`} onClick={() => dismissUploads(name)} />
          </>
        )}
      </div>
      {problems.length + passedOver.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div tabIndex={0} className="wrap-anywhere max-h-44 space-y-1 overflow-y-auto px-4 pb-2.5 text-sm">
          {problems.map(({ path, severity, message }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the list only grows
            <p key={index} data-problem={severity} className="flex gap-2">
              <SeverityIcon severity={severity} className="mt-0.5" />
              <span>
                <span className="mr-1 font-medium">{path}</span> <span className="text-muted">{message}</span>
              </span>
            </p>
          ))}
          {passedOver.length > 0 && (
            <details className="text-muted">
              <summary className="cursor-pointer">{t`Files of other kinds, left out: ${amount(passedOver.length)}`}</summary>
              <p className="whitespace-pre-line pl-3.5">{passedOver.join("\n")}</p>
            </details>
          )}
        </div>
      )}
    </section>
  );
}
