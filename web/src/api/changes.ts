import { useQuery } from "@tanstack/react-query";
import { type Catalog, client, queryClient, trpc } from "./client.ts";

const fileListeners = new Set<() => void>();

export function onFilesChanged(listener: () => void): () => void {
  fileListeners.add(listener);
  return () => fileListeners.delete(listener);
}

export function refreshFiles(): void {
  void queryClient.invalidateQueries(trpc.flows.list.pathFilter());
  void queryClient.invalidateQueries(trpc.project.catalog.pathFilter());
  void queryClient.invalidateQueries(trpc.routes.wiring.pathFilter());
  void refreshRuns();
  for (const listener of fileListeners) listener();
}

let runsChanged = false;
let refreshingRuns = false;

/** One fetch at a time, or a busy server would keep the list from ever loading. A change during it brings another. */
async function refreshRuns(): Promise<void> {
  runsChanged = true;
  if (refreshingRuns) return;
  refreshingRuns = true;
  while (runsChanged) {
    runsChanged = false;
    await Promise.all([
      queryClient.invalidateQueries(trpc.runs.list.pathFilter()),
      queryClient.invalidateQueries(trpc.approvals.pathFilter()),
      queryClient.invalidateQueries(trpc.routes.live.pathFilter()),
      queryClient.invalidateQueries(trpc.agents.list.pathFilter()),
      queryClient.invalidateQueries(trpc.keys.list.pathFilter()),
    ]);
  }
  refreshingRuns = false;
}

/** Keeps what the page shows in step with the server. */
export function followProject(): () => void {
  const subscription = client.project.changes.subscribe(undefined, {
    // Also called after a reconnection, when changes may have been missed.
    onStarted: refreshFiles,
    onData: ({ topic }) => (topic === "files" ? refreshFiles() : refreshRuns()),
  });
  return () => subscription.unsubscribe();
}

export function useCatalog(): Catalog | undefined {
  return useQuery(trpc.project.catalog.queryOptions(undefined, { refetchOnMount: false })).data;
}
