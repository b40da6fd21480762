import type { Passage } from "@signalbox/shared/language/knowledge";
import { t } from "@signalbox/shared/language/words";
import { skipToken, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { FileX, Trash2, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { passageAddress, replaceQuery } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { client, errorCode, trpc } from "../../api/client.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { showPlain } from "../../ui/forms/inline-value.ts";
import { Empty, Failed, Loading, Notice } from "../../ui/states.tsx";
import type { Deletion } from "./dialogs.tsx";
import { PassageText, placeOf } from "./passage-text.tsx";

interface DocumentPanelProps {
  collection: string;
  /** One of the two is given. */
  source?: string;
  passageId?: string;
  onDelete(deletion: Deletion): void;
}

const close = () => replaceQuery({ document: undefined, passage: undefined });

export function DocumentPanel({ collection, passageId, onDelete, ...given }: DocumentPanelProps) {
  const linked = useQuery(trpc.knowledge.passage.queryOptions(passageId ? { id: passageId } : skipToken));
  const source = linked.data?.source ?? given.source;
  const listed = useInfiniteQuery(
    trpc.knowledge.passages.infiniteQueryOptions(source === undefined ? skipToken : { collection, source }, {
      getNextPageParam: (page) => page.next_cursor ?? undefined,
    }),
  );
  const passages = listed.data?.pages.flatMap(({ items }) => items);
  const error = linked.error ?? listed.error;
  const deleteDocument = (name: string) =>
    onDelete({
      name,
      description: t`Its passages leave search at once. Your file and past runs stay as they are.`,
      remove: () => client.knowledge.removeDocuments.mutate({ collection, source: name }).then(close),
    });

  return (
    <aside aria-label={t`Document`} className="flex w-[34%] min-w-85 shrink-0 flex-col border-l">
      <header className="flex h-11 shrink-0 items-center gap-1 border-b pr-2.5 pl-4">
        <h2 className="flex-1 truncate font-semibold" title={source}>
          {source ?? t`Document`}
        </h2>
        {canEdit() && source !== undefined && !error && (
          <IconButton icon={Trash2} label={t`Delete the document`} onClick={() => deleteDocument(source)} />
        )}
        <IconButton icon={X} label={t`Close`} onClick={close} />
      </header>
      {errorCode(error) === "NOT_FOUND" && linked.data && !linked.error ? (
        <div className="min-h-0 flex-1 overflow-y-auto">
          <PassageApart passage={linked.data} isGone />
        </div>
      ) : errorCode(error) === "NOT_FOUND" ? (
        <Empty
          icon={FileX}
          title={t`It is not in the collection`}
          text={t`The document may have been changed or deleted. A past run still shows the passages that it found.`}
        />
      ) : error ? (
        <Failed
          title={t`The passages could not be loaded`}
          error={error}
          onRetry={linked.error ? linked.refetch : listed.refetch}
        />
      ) : passages ? (
        <div key={source} className="min-h-0 flex-1 overflow-y-auto">
          <Metadata of={passages[0]} />
          {linked.data && !passages.some(({ id }) => id === passageId) && (
            <>
              <PassageApart passage={linked.data} isGone={!listed.hasNextPage} />
              <h3 className="caption border-b bg-canvas px-4 py-1.5">{t`The document from its start`}</h3>
            </>
          )}
          {passages.map((passage) => (
            <PassageCard key={passage.id} passage={passage} isLinked={passage.id === passageId} />
          ))}
          {listed.hasNextPage && (
            <div className="p-3 text-center">
              <Button
                disabled={listed.isFetchingNextPage}
                onClick={() => listed.fetchNextPage()}
              >{t`Show more`}</Button>
            </div>
          )}
        </div>
      ) : (
        <Loading />
      )}
    </aside>
  );
}

function Metadata({ of }: { of?: Passage }) {
  const entries = Object.entries(of?.metadata ?? {});
  if (entries.length === 0) return null;
  return (
    <dl className="wrap-anywhere grid grid-cols-[fit-content(40%)_1fr] gap-x-3 gap-y-0.5 border-b px-4 py-2.5 text-sm">
      {entries.map(([key, value]) => (
        <div key={key} className="contents">
          <dt className="text-muted">{key}</dt>
          <dd>{showPlain(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A linked passage that is far down its document, or that only a stored run still holds. */
function PassageApart({ passage, isGone }: { passage: Passage; isGone: boolean }) {
  return (
    <>
      {isGone && (
        <div className="border-b p-3">
          <Notice severity="warning">{t`Search no longer finds this passage: its document has been changed or deleted.`}</Notice>
        </div>
      )}
      <PassageCard passage={passage} isLinked />
    </>
  );
}

function PassageCard({ passage, isLinked }: { passage: Passage; isLinked: boolean }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isLinked) card.current?.scrollIntoView({ block: "nearest" });
  }, [isLinked]);
  return (
    <article
      ref={card}
      data-passage={passage.id}
      aria-current={isLinked}
      className="border-b py-2.5 pr-2.5 pl-4 aria-[current=true]:bg-accent-soft"
    >
      <CopyButton
        label={t`Copy a link to this passage`}
        text={() => location.origin + passageAddress(passage.collection, passage.id)}
        className="float-right -mt-0.5 ml-2"
      />
      <p className="caption wrap-anywhere mb-1 empty:hidden">{placeOf(passage)}</p>
      <PassageText content={passage.content} />
    </article>
  );
}
