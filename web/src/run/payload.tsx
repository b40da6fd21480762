import type { Carried, PayloadRef } from "@signalbox/shared/language/events";
import { excerpt, type Json } from "@signalbox/shared/language/json";
import { useQuery } from "@tanstack/react-query";
import { client } from "../api/client.ts";
import { JsonTree } from "../ui/json-tree.tsx";
import { Failed, Loading } from "../ui/states.tsx";

export const previewOf = (carried: Carried | undefined) =>
  carried?.ref?.preview ?? excerpt(carried?.payload ?? null, 200);

export function Payload({ carried, name = "payload" }: { carried: Carried; name?: string }) {
  return carried.ref ? (
    <StoredPayload stored={carried.ref} name={name} />
  ) : (
    <JsonTree value={carried.payload ?? null} name={name} />
  );
}

function StoredPayload({ stored: { hash }, name }: { stored: PayloadRef; name: string }) {
  const query = useQuery({
    queryKey: ["payload", hash],
    queryFn: async () => (await client.payloads.get.query({ hash })) as Json,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 30_000,
  });
  if (query.isError)
    return <Failed title="The payload could not be loaded" error={query.error} onRetry={query.refetch} />;
  return query.isPending ? <Loading /> : <JsonTree value={query.data} name={name} />;
}
