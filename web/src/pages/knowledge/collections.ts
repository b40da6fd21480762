import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { type Outputs, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";
import { language } from "../../locales/language.ts";

export type Collection = Outputs["knowledge"]["collections"]["items"][number];

export const SEARCH_KEY = "knowledge search";
const BUSY_EVERY_MS = 1000;
const IDLE_EVERY_MS = 5000;

export const refreshCollections = () => outdate(queryClient, trpc.knowledge.collections.pathFilter());

/** Asked for again and again, since a command or another server may be ingesting or embedding. */
export function useCollections(isUploading: boolean) {
  return useQuery(
    trpc.knowledge.collections.queryOptions(undefined, {
      refetchInterval({ state: { data } }) {
        const isBusy = ({ ingesting, embedded, passages, error }: Collection) =>
          ingesting.length > 0 || (data?.model && embedded < passages && !error);
        return isUploading || data?.items.some(isBusy) ? BUSY_EVERY_MS : IDLE_EVERY_MS;
      },
    }),
  );
}

/** Fetches documents, passages and results again whenever the collection has changed. */
export function useFreshContents({ updated_at, embedded, passages }: Collection): void {
  const isEmbedded = embedded === passages;
  // biome-ignore lint/correctness/useExhaustiveDependencies: they are the signs of a change
  useEffect(() => {
    const { documents, passages, passage } = trpc.knowledge;
    for (const each of [documents, passages, passage]) void outdate(queryClient, each.pathFilter());
    void outdate(queryClient, { queryKey: [SEARCH_KEY] });
  }, [updated_at, isEmbedded]);
}

export const amount = (count: number) => count.toLocaleString(language);
export const documentCount = (count: number) => (count === 1 ? t`1 document` : t`${amount(count)} documents`);
export const passageCount = (count: number) => (count === 1 ? t`1 passage` : t`${amount(count)} passages`);
