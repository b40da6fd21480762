import type { Carried, PayloadRef } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { runAddress } from "../api/addresses.ts";
import { queryClient, trpc } from "../api/client.ts";
import { fetchStored } from "../api/files.ts";

/** Where the parts of a run come from that are not in its events: the server, or a saved file. */
export interface RunSource {
  /** Keeps one source's answers apart from another's in the cache. */
  key: string;
  /** Nothing in it can be answered or cancelled. */
  isReadOnly: boolean;
  bytes(hash: string): Promise<Uint8Array<ArrayBuffer>>;
  flowText(runId: string): Promise<string>;
  address(runId: string): string;
}

export const SourceContext = createContext<RunSource>({
  key: "server",
  isReadOnly: false,
  bytes: fetchStored,
  flowText: async (id) =>
    (await queryClient.fetchQuery(trpc.runs.get.queryOptions({ id }, { staleTime: Infinity }))).text,
  address: runAddress,
});

export const STORED = { staleTime: Infinity, gcTime: 30_000, retry: false, structuralSharing: false } as const;

export const payloadQuery = (source: RunSource, ref: PayloadRef | undefined) =>
  queryOptions({
    queryKey: ["payload", source.key, ref?.hash],
    queryFn: async (): Promise<Json> => JSON.parse(new TextDecoder().decode(await source.bytes(ref?.hash ?? ""))),
    enabled: ref !== undefined,
    ...STORED,
  });

/** A payload's value. It is undefined while a large one is being fetched. */
export function usePayload(carried: Carried | undefined) {
  const { data, error, refetch } = useQuery(payloadQuery(use(SourceContext), carried?.ref));
  return { value: carried?.ref ? data : (carried?.payload ?? null), error, refetch };
}
