import type { Query, QueryClient, QueryFilters } from "@tanstack/react-query";

/** Fetches again what has changed on the server. */
export async function outdate(queries: QueryClient, filter: QueryFilters): Promise<void> {
  // React Query lets a query's first fetch stand for the new one, though its answer may be from before the change.
  const loading = queries
    .getQueryCache()
    .findAll({ ...filter, fetchStatus: "fetching" })
    .filter(({ state }) => state.data === undefined);
  await queries.invalidateQueries(filter);
  if (loading.length > 0) await queries.invalidateQueries({ predicate: (query: Query) => loading.includes(query) });
}
