import { t } from "@signalbox/shared/language/words";
import { Link } from "wouter";
import { retold } from "../../locales/retold.ts";
import { Notice } from "../../ui/states.tsx";
import { amount, type Collection } from "./collections.ts";
import { Progress } from "./progress.tsx";

export function EmbeddingState({ collection, model }: { collection: Collection; model: string | null }) {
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
  if (embedded >= passages) return <p className="text-muted text-sm">{t`Every passage is embedded with ${model}.`}</p>;
  if (error)
    return (
      <Notice severity="warning">
        {t`Embedding with ${model} stopped at ${amount(embedded)} of ${amount(passages)} passages, and will be tried again. Keywords find them all.`}{" "}
        {retold(error)}
      </Notice>
    );
  return (
    <div className="flex items-center gap-2 text-muted text-sm tabular-nums">
      <Progress label={t`Passages embedded`} done={embedded} total={passages} />
      {t`Embedding with ${model}: ${amount(embedded)} of ${amount(passages)}. Keywords already find them all.`}
    </div>
  );
}
