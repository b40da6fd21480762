import { SEARCH_MODES, type SearchMode } from "@signalbox/shared/language/knowledge";
import { t } from "@signalbox/shared/language/words";
import { Trash2, Upload } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { replaceQuery } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { client } from "../../api/client.ts";
import { IconButton } from "../../ui/button.tsx";
import { SearchBox } from "../../ui/search-box.tsx";
import { Segments } from "../../ui/segments.tsx";
import { Empty, Loading } from "../../ui/states.tsx";
import { type Collection, documentCount, passageCount, refreshCollections, useFreshContents } from "./collections.ts";
import { DeleteDialog, type Deletion } from "./dialogs.tsx";
import { DocumentPanel } from "./document-panel.tsx";
import { DocumentTable } from "./document-table.tsx";
import { EmbeddingState } from "./embedding-state.tsx";
import { Results } from "./results.tsx";
import { UploadReport } from "./upload-report.tsx";
import { dismissUploads, useIsUploading } from "./uploads.ts";
import { useSettled } from "./use-settled.ts";

export function CollectionView({ collection, model }: { collection: Collection; model: string | null }) {
  const { name, documents, passages } = collection;
  const [address] = useSearchParams();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState(address.get("q") ?? "");
  const [deletion, setDeletion] = useState<Deletion>();
  const query = useSettled(typed.trim());
  const mode = (model && SEARCH_MODES.find((each) => each === address.get("by"))) || "hybrid";
  const [source, passage] = [address.get("document") ?? undefined, address.get("passage") ?? undefined];
  const isUploading = useIsUploading(name);
  useFreshContents(collection);
  useEffect(() => replaceQuery({ q: query || undefined }), [query]);

  const deleteCollection = () =>
    setDeletion({
      name,
      description: t`Its documents leave search, and steps that name it will fail. Your files and past runs stay as they are.`,
      async remove() {
        await client.knowledge.remove.mutate({ collection: name });
        dismissUploads(name);
        await refreshCollections();
        navigate("/knowledge", { replace: true });
      },
    });

  return (
    <>
      <div className="flex min-w-0 flex-1 flex-col">
        <div className="flex h-11 shrink-0 items-center gap-2 pr-2.5 pl-4">
          <h2 className="truncate font-semibold">{name}</h2>
          <span className="flex-1 shrink-0 truncate text-muted">{`${documentCount(documents)} · ${passageCount(passages)}`}</span>
          {canEdit() && (
            <IconButton
              icon={Trash2}
              label={t`Delete the collection`}
              disabled={isUploading}
              onClick={deleteCollection}
            />
          )}
        </div>
        <div className="shrink-0 space-y-2 border-b px-4 pb-2.5">
          <div className="flex items-center gap-2">
            <SearchBox label={t`Search the passages, as a retrieve step would`} value={typed} onChange={setTyped} />
            {model && (
              <Segments<SearchMode>
                label={t`Search by`}
                value={mode}
                options={{ hybrid: t`Hybrid`, keyword: t`Keywords`, vector: t`Vectors` }}
                onChange={(by) => replaceQuery({ by: by === "hybrid" ? undefined : by })}
              />
            )}
          </div>
          <EmbeddingState collection={collection} model={model} />
        </div>
        <UploadReport collection={collection} />
        {documents === 0 && isUploading ? (
          <Loading />
        ) : documents === 0 ? (
          <Empty
            icon={Upload}
            title={t`No documents yet`}
            text={t`Drop files or folders here, or add them by command:`}
          >
            <code className="rounded-md bg-sunken px-2 py-1 text-sm">{`signalbox ingest ${name} PATH`}</code>
          </Empty>
        ) : query ? (
          <Results collection={name} query={query} mode={mode} open={passage} />
        ) : (
          <DocumentTable collection={name} open={source} onDelete={setDeletion} />
        )}
      </div>
      {(source ?? passage) !== undefined && (
        <DocumentPanel collection={name} source={source} passageId={passage} onDelete={setDeletion} />
      )}
      {deletion && <DeleteDialog {...deletion} onClose={() => setDeletion(undefined)} />}
    </>
  );
}
