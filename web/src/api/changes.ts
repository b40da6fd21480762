import { useQuery } from "@tanstack/react-query";
import { type Catalog, client, queryClient, trpc } from "./client.ts";
import { outdate } from "./outdate.ts";

const fileListeners = new Set<() => void>();

export function onFilesChanged(listener: () => void): () => void {
  fileListeners.add(listener);
  return () => fileListeners.delete(listener);
}

export function refreshFiles(): void {
  void outdate(queryClient, trpc.flows.list.pathFilter());
  void outdate(queryClient, trpc.project.catalog.pathFilter());
  void outdate(queryClient, trpc.routes.wiring.pathFilter());
  void outdate(queryClient, trpc.history.list.pathFilter());
  // Not the parts of a version, which never change.
  for (const each of ["list", "draft", "versions", "figures"] as const)
    void outdate(queryClient, trpc.publications[each].pathFilter());
  void outdate(queryClient, trpc.triggers.published.pathFilter());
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
      outdate(queryClient, trpc.runs.list.pathFilter()),
      outdate(queryClient, trpc.approvals.pathFilter()),
      outdate(queryClient, trpc.routes.live.pathFilter()),
      outdate(queryClient, trpc.agents.list.pathFilter()),
      outdate(queryClient, trpc.keys.list.pathFilter()),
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
