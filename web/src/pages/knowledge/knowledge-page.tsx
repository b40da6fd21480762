import { t } from "@signalbox/shared/language/words";
import { BookOpen, Plus } from "lucide-react";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { collectionAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { FileDrop } from "../flows/file-drop.tsx";
import { PageHeader } from "../page-header.tsx";
import { AddFiles } from "./add-files.tsx";
import { CollectionView } from "./collection-view.tsx";
import { type Collection, documentCount, useCollections } from "./collections.ts";
import { NewCollectionDialog } from "./dialogs.tsx";
import { type Brought, droppedFiles } from "./dropped-files.ts";
import { upload, useIsUploading } from "./uploads.ts";

export function KnowledgePage({ name }: { name?: string }) {
  const { data, error, refetch } = useCollections(useIsUploading(name));
  const [creating, setCreating] = useState<Brought[]>();
  if (!data)
    return (
      <>
        <PageHeader title={t`Knowledge`} />
        {error ? (
          <Failed title={t`The collections could not be loaded`} error={error} onRetry={refetch} />
        ) : (
          <Loading />
        )}
      </>
    );
  const [first] = data.items;
  if (name === undefined && first) return <Redirect replace to={collectionAddress(first.name)} />;
  const collection = data.items.find((each) => each.name === name);
  const add = (files: Brought[]) => (collection ? void upload(collection.name, files) : setCreating(files));
  return (
    <>
      <PageHeader title={t`Knowledge`}>{canEdit() && <AddFiles onFiles={add} />}</PageHeader>
      <div className="flex min-h-0 flex-1">
        {first && <CollectionList collections={data.items} shown={name} onNew={() => setCreating([])} />}
        {collection ? (
          <CollectionView key={name} collection={collection} model={data.model} />
        ) : (
          <Empty
            icon={BookOpen}
            title={name === undefined ? t`Give your flows something to cite` : t`There is no collection ${name}`}
            text={t`Drop files or a folder here: Markdown, text, HTML, PDF, DOCX, CSV or JSONL. A retrieve step finds their passages in Chinese or English, with no model needed.`}
          >
            {canEdit() && <Button icon={Plus} onClick={() => setCreating([])}>{t`New collection`}</Button>}
          </Empty>
        )}
      </div>
      {canEdit() && (
        <FileDrop
          text={
            collection
              ? t`Drop files or folders to add them to ${collection.name}`
              : t`Drop files or folders to make a collection`
          }
          onFiles={(_, transfer) => droppedFiles(transfer).then(add, showError)}
        />
      )}
      {creating && <NewCollectionDialog files={creating} onClose={() => setCreating(undefined)} />}
    </>
  );
}

function CollectionList({ collections, shown, onNew }: { collections: Collection[]; shown?: string; onNew(): void }) {
  return (
    <nav aria-label={t`Collections`} className="flex w-52 shrink-0 flex-col border-r">
      <div className="flex h-11 shrink-0 items-center justify-between pr-2 pl-4">
        <h2 className="caption">{t`Collections`}</h2>
        {canEdit() && <IconButton icon={Plus} label={t`New collection`} onClick={onNew} />}
      </div>
      <div className="min-h-0 flex-1 overflow-y-auto px-2 pb-2">
        {collections.map(({ name, documents }) => (
          <Link
            key={name}
            href={collectionAddress(name)}
            aria-current={name === shown ? "page" : undefined}
            className="block rounded-md px-2 py-1.5 hover:bg-sunken aria-[current]:bg-accent-soft"
          >
            <span className="block truncate font-medium">{name}</span>
            <span className="block text-muted text-sm">{documentCount(documents)}</span>
          </Link>
        ))}
      </div>
    </nav>
  );
}
