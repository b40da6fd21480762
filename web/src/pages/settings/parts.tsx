import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { type LucideIcon, Trash2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { canEdit } from "../../api/caller.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { isComposing } from "../../ui/forms/typing.ts";
import { Refused } from "../../ui/states.tsx";
import { useChange } from "./use-settings.ts";

interface GroupProps {
  title: string;
  text: string;
  action?: ReactNode;
  /** Shown while there are no rows. */
  empty: ReactNode;
  rows: ReactNode[];
}

export function Group({ title, text, action, empty, rows }: GroupProps) {
  return (
    <section aria-label={title} className="space-y-2.5">
      <header className="flex items-end justify-between gap-6">
        <div>
          <h2 className="font-semibold text-[14px]">{title}</h2>
          <p className="text-muted">{text}</p>
        </div>
        {canEdit() && action}
      </header>
      {rows.length > 0 ? (
        <ul className="divide-y rounded-lg border bg-raised shadow-card">{rows}</ul>
      ) : (
        <div className="rounded-lg border border-line-strong border-dashed p-4 text-center text-muted">{empty}</div>
      )}
    </section>
  );
}

interface RowProps {
  icon: LucideIcon;
  name: string;
  tags?: ReactNode;
  details?: ReactNode;
  /** Beneath the details. */
  note?: ReactNode;
  /** At the far end. */
  children?: ReactNode;
}

export function Row({ icon: Icon, name, tags, details, note, children }: RowProps) {
  return (
    <li aria-label={name} className="flex items-start gap-3 py-2.5 pr-2.5 pl-3.5">
      <Icon size={15} className="mt-[3px] text-muted" />
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2">
          <h3 className="truncate font-medium">{name}</h3>
          {tags}
        </div>
        <div className="wrap-anywhere line-clamp-2 text-muted text-sm">{details}</div>
        {note && <div className="mt-2">{note}</div>}
      </div>
      {canEdit() && <div className="flex items-center gap-1 pt-[5px]">{children}</div>}
    </li>
  );
}

export function Tag({ warns, children }: { warns?: boolean; children: ReactNode }) {
  return (
    <span
      className={clsx("rounded px-1.5 font-medium text-xs", warns ? "bg-warn-soft text-warn" : "bg-line text-muted")}
    >
      {children}
    </span>
  );
}

export function SecretInput({ onText, ...props }: ComponentProps<"input"> & { onText(text: string): void }) {
  return (
    <input
      {...props}
      type="password"
      autoComplete="new-password"
      className="control"
      onChange={({ target }) => onText(target.value)}
      onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
    />
  );
}

interface RemoveProps {
  name: string;
  consequence: string;
  remove(): Promise<unknown>;
}

function RemoveDialog({ name, consequence, remove, onClose }: RemoveProps & { onClose(): void }) {
  const removal = useChange(remove, onClose);
  return (
    <Dialog
      title={t`Remove ${name}?`}
      description={consequence}
      onClose={onClose}
      onSubmit={removal.mutate}
      actions={
        <Button type="submit" look="danger" disabled={removal.isPending}>
          {t`Remove`}
        </Button>
      }
    >
      {removal.error && <Refused error={removal.error} />}
    </Dialog>
  );
}

export function RemoveButton(props: RemoveProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon={Trash2} label={t`Remove ${props.name}`} onClick={() => setAsking(true)} />
      {isAsking && <RemoveDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
