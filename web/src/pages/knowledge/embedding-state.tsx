import { t } from "@signalbox/shared/language/words";
import { Link } from "wouter";
import { retold } from "../../locales/retold.ts";
import { usageWords } from "../../run/usage.ts";
import { Notice } from "../../ui/states.tsx";
import { amount, type Collection } from "./collections.ts";
import { Progress } from "./progress.tsx";

interface EmbeddingProps {
  collection: Collection;
  model: string | null;
}

export function EmbeddingState(props: EmbeddingProps) {
  const { usage } = props.collection;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 empty:hidden">
      <Standing {...props} />
      {usage.input_tokens > 0 && (
        <p className="text-muted text-sm tabular-nums">{t`Embedding has used ${usageWords(usage)}`}</p>
      )}
    </div>
  );
}

function Standing({ collection, model }: EmbeddingProps) {
  const { embedded, passages, error } = collection;
  if (!model)
    return (
      <p className="text-muted text-sm">
        {t`Search is by keywords.`}{" "}
        <Link href="/settings" className="text-accent underline">
          {t`Add an embedding model to search by meaning too`}
        </Link>
      </p>
    );
  if (passages === 0) return null;
  if (embedded >= passages)
    return <p className="text-muted text-sm">{t`Every passage is embedded with the model "${model}".`}</p>;
  if (error)
    return (
      <Notice severity="warning">
        {t`Embedding with "${model}" stopped at ${amount(embedded)} of ${amount(passages)} passages, and will be tried again. Keywords find them all.`}{" "}
        {retold(error)}
      </Notice>
    );
  return (
    <div className="flex items-center gap-2 text-muted text-sm tabular-nums">
      <Progress label={t`Passages embedded`} done={embedded} total={passages} />
      {t`Embedding with "${model}": ${amount(embedded)} of ${amount(passages)}. Keywords already find them all.`}
    </div>
  );
}
