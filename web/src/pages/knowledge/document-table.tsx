import { t } from "@signalbox/shared/language/words";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { replaceQuery } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { client, trpc } from "../../api/client.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { formatAgo, formatMoment } from "../../ui/format.ts";
import { SearchBox } from "../../ui/search-box.tsx";
import { Failed, Loading } from "../../ui/states.tsx";
import { amount } from "./collections.ts";
import type { Deletion } from "./dialogs.tsx";
import { useSettled } from "./use-settled.ts";

interface DocumentTableProps {
  collection: string;
  open?: string;
  onDelete(deletion: Deletion): void;
}

export function DocumentTable({ collection, open, onDelete }: DocumentTableProps) {
  const [typed, setTyped] = useState("");
  const text = useSettled(typed.trim());
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery(
    trpc.knowledge.documents.infiniteQueryOptions(
      { collection, text },
      { getNextPageParam: (page) => page.next_cursor ?? undefined, placeholderData: keepPreviousData },
    ),
  );
  if (!data)
    return error ? (
      <Failed title={t`The documents could not be loaded`} error={error} onRetry={refetch} />
    ) : (
      <Loading />
    );
  const deleteFile = (file: string) =>
    onDelete({
      name: file,
      description: t`Every document that came from this file leaves search at once. Your file and past runs stay as they are.`,
      remove: () => client.knowledge.removeDocuments.mutate({ collection, file }),
    });
  const documents = data.pages.flatMap(({ items }) => items);
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <table className="w-full table-fixed text-left [&_td]:truncate [&_td]:px-4 [&_th]:px-4 [&_th]:font-medium">
        <thead className="caption sticky top-0 z-20 h-10 bg-panel shadow-[0_1px_var(--color-line)]">
          <tr>
            <th>
              <div className="flex items-center gap-3">
                <span className="shrink-0">{t`Document`}</span>
                <div className="flex max-w-48 flex-1 font-normal">
                  <SearchBox label={t`Filter by name`} value={typed} onChange={setTyped} />
                </div>
              </div>
            </th>
            <th className="w-24 text-right">{t`Passages`}</th>
            <th className="w-40">{t`Updated`}</th>
          </tr>
        </thead>
        <tbody>
          {documents.map(({ source, title, file, passages, updated_at }) => (
            <tr
              key={source}
              data-document={source}
              className="group relative h-9 border-b text-muted hover:bg-canvas has-aria-[current=true]:bg-accent-soft"
            >
              <td>
                <button
                  type="button"
                  aria-current={source === open}
                  onClick={() => replaceQuery({ document: source, passage: undefined })}
                  className="block max-w-full truncate after:absolute after:inset-0"
                >
                  <span className="mr-1 font-medium text-ink">{source}</span> {title ?? (file !== source && file)}
                </button>
              </td>
              <td className="text-right tabular-nums">{amount(passages)}</td>
              <td className="pr-2.5!">
                <div className="flex items-center justify-between">
                  <span className="truncate" title={formatMoment(updated_at)}>
                    {formatAgo(updated_at)}
                  </span>
                  {canEdit() && (
                    <IconButton
                      small
                      icon={Trash2}
                      label={t`Delete the file ${file}`}
                      onClick={() => deleteFile(file)}
                      className="relative z-10 opacity-0 focus-visible:opacity-100 group-hover:opacity-100"
                    />
                  )}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {documents.length === 0 && text && (
        <p className="p-4 text-muted">{t`No document's name or title has these letters.`}</p>
      )}
      {hasNextPage && (
        <div className="p-3 text-center">
          <Button disabled={isFetchingNextPage} onClick={() => fetchNextPage()}>{t`Show more`}</Button>
        </div>
      )}
    </div>
  );
}
