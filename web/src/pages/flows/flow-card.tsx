import { isError } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { Copy, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Link } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { refreshFiles } from "../../api/changes.ts";
import { client, type FlowEntry, trpc } from "../../api/client.ts";
import { moveAids } from "../../editor/debug/aid-storage.ts";
import { needsModel } from "../../editor/document/needs-model.ts";
import { usePublication } from "../../editor/publishing/publications.ts";
import { PublishedBadge } from "../../editor/publishing/published-badge.tsx";
import { retold } from "../../locales/retold.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { formatAgo } from "../../ui/format.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { SeverityIcon } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { RenameDialog } from "./name-dialog.tsx";

// Drawing one takes the YAML parser and the layout, which the list need not wait for.
const FlowPicture = lazy(async () => ({ default: (await import("../../editor/graph/flow-picture.tsx")).FlowPicture }));

const OUTCOME = { onSuccess: refreshFiles, onError: (error: unknown) => showError(error) };

export function FlowCard({
  flow: { name, file, description, steps, problems: found, updated_at, text },
}: {
  flow: FlowEntry;
}) {
  const [asking, setAsking] = useState<"rename" | "delete">();
  const duplicate = useMutation(trpc.flows.duplicate.mutationOptions(OUTCOME));
  const remove = useMutation(
    trpc.flows.remove.mutationOptions({ ...OUTCOME, onSettled: (_, error) => error ?? moveAids(name) }),
  );
  const publication = usePublication(name);
  const close = () => setAsking(undefined);
  const problems = found.filter((problem) => !needsModel(problem));
  const error = problems.find(isError);
  return (
    <li
      aria-label={name}
      className="relative flex flex-col overflow-hidden rounded-xl border bg-panel shadow-card transition-colors hover:border-track has-[a:focus-visible]:border-accent"
    >
      <div className="flex h-36 border-b bg-canvas">
        <Suspense>
          <FlowPicture text={text} />
        </Suspense>
      </div>
      <div className="flex flex-1 flex-col gap-1 p-3.5 pt-2.5">
        <div className="flex items-center gap-2">
          <Link
            href={flowAddress(name)}
            className="min-w-0 flex-1 truncate font-semibold text-[14px] outline-none after:absolute after:inset-0"
          >
            {name}
          </Link>
          {publication && <PublishedBadge publication={publication} />}
          {canEdit() && (
            <Menu trigger={<IconButton icon={Ellipsis} label={t`Actions for ${name}`} className="relative -mr-1.5" />}>
              <MenuItem icon={Pencil} onSelect={() => setAsking("rename")}>
                {t`Rename`}
              </MenuItem>
              <MenuItem icon={Copy} onSelect={() => duplicate.mutate({ name })}>
                {t`Duplicate`}
              </MenuItem>
              <MenuItem icon={Trash2} danger onSelect={() => setAsking("delete")}>
                {t`Delete`}
              </MenuItem>
            </Menu>
          )}
        </div>
        <p className={`wrap-anywhere line-clamp-2 min-h-10 ${error ? "text-bad" : "text-muted"}`}>
          {error ? t`Line ${error.line}: ${retold(error.message)}` : description}
        </p>
        <p className="mt-auto flex items-center gap-3 pt-1.5 text-muted text-sm">
          {steps > 0 && <span>{steps === 1 ? t`1 step` : t`${steps} steps`}</span>}
          {problems.length > 0 && (
            <span className="flex items-center gap-1">
              <SeverityIcon severity={error ? "error" : "warning"} />
              {problems.length === 1 ? t`1 problem` : t`${problems.length} problems`}
            </span>
          )}
          {found.some(needsModel) && (
            <Link href="/settings" className="relative rounded-full bg-warn-soft px-2 text-warn hover:underline">
              {t`Needs a model`}
            </Link>
          )}
          <span className="ml-auto">{t`Edited ${formatAgo(updated_at)}`}</span>
        </p>
      </div>
      {asking === "rename" && (
        <RenameDialog
          name={name}
          onName={async (to) => moveAids(name, (await client.flows.rename.mutate({ name, to })).name)}
          onClose={close}
        />
      )}
      {asking === "delete" && (
        <Dialog
          title={t`Delete ${name}?`}
          description={
            publication
              ? t`The file ${file} will be removed. Callers still get version ${publication.version} until you unpublish it.`
              : t`The file ${file} will be removed. Its past runs are kept.`
          }
          onClose={close}
          onSubmit={() => remove.mutate({ name }, { onSettled: close })}
          actions={
            <Button type="submit" look="danger" disabled={remove.isPending}>
              {t`Delete`}
            </Button>
          }
        />
      )}
    </li>
  );
}
