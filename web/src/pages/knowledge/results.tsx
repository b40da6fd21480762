import type { FoundPassage, SearchMode } from "@signalbox/shared/language/knowledge";
import { t } from "@signalbox/shared/language/words";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { replaceQuery } from "../../api/addresses.ts";
import { client } from "../../api/client.ts";
import { retold } from "../../locales/retold.ts";
import { Empty, Failed, Loading, Notice } from "../../ui/states.tsx";
import { SEARCH_KEY } from "./collections.ts";
import { MarkedText } from "./marked-text.tsx";
import { PassageText, placeOf } from "./passage-text.tsx";

const SHOWN = 20;
const REASON = "rounded bg-sunken px-1.5 py-px";

interface ResultsProps {
  collection: string;
  query: string;
  mode: SearchMode;
  /** The id of the passage that the panel shows. */
  open?: string;
}

export function Results({ collection, query, mode, open }: ResultsProps) {
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: [SEARCH_KEY, collection, query, mode],
    queryFn: () => client.knowledge.search.mutate({ collections: collection, query, mode, top_k: SHOWN }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
  if (error) return <Failed title={t`The search failed`} error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  return (
    <section
      aria-label={t`Results`}
      aria-busy={isPlaceholderData}
      className="flex min-h-0 flex-1 flex-col overflow-y-auto"
    >
      {data.failed.map(({ source, stage, message }) => (
        <div key={`${source} ${stage}`} className="px-4 pt-3">
          <Notice severity="warning">
            {t`These results may lack what ${source} would have found.`} {retold(message)}
          </Notice>
        </div>
      ))}
      {data.documents.length === 0 ? (
        <Empty icon={SearchX} title={t`No passage matches`} text={t`Try other words.`} />
      ) : (
        <ol>
          {data.documents.map((passage) => (
            <Result key={passage.id} passage={passage} isOpen={passage.id === open} />
          ))}
        </ol>
      )}
    </section>
  );
}

function Result({ passage, isOpen }: { passage: FoundPassage; isOpen: boolean }) {
  const { id, source, content, score, matched } = passage;
  const { keyword, vector } = matched;
  return (
    <li data-result={id} className="space-y-1.5 border-b px-4 py-3 has-aria-[current=true]:bg-canvas">
      <div className="flex items-baseline gap-3">
        <button
          type="button"
          aria-current={isOpen}
          onClick={() => replaceQuery({ passage: id, document: undefined })}
          className="group min-w-0 flex-1 truncate text-left text-muted"
        >
          <span className="mr-1 font-medium text-ink group-hover:underline">{source}</span>{" "}
          <MarkedText text={placeOf(passage)} terms={keyword?.terms} />
        </button>
        <span className="shrink-0 font-medium tabular-nums">{t`Score ${score.toFixed(2)}`}</span>
      </div>
      <PassageText content={content} terms={keyword?.terms} />
      <p className="flex flex-wrap gap-1.5 text-muted text-sm tabular-nums">
        {keyword && (
          <span className={REASON}>
            {t`No. ${keyword.rank} by keywords, BM25 ${keyword.score.toFixed(2)}: ${keyword.terms.join(", ")}`}
          </span>
        )}
        {vector && (
          <span className={REASON}>{t`No. ${vector.rank} by meaning, cosine ${vector.score.toFixed(2)}`}</span>
        )}
      </p>
    </li>
  );
}
