import type { JournalEvent } from "@signalbox/shared/language/events";
import type { RunStatus, RunSummary } from "@signalbox/shared/trace/report";
import { useEffect, useMemo } from "react";
import { createStore, type StoreApi } from "zustand";
import { client } from "../api/client.ts";
import { storeContext } from "../ui/store-context.ts";
import { RunView } from "./run-view.ts";

/** The run that a page shows. */
export interface ShownRun extends Pick<RunSummary, "run_id" | "trace_id" | "status"> {
  /** It was started from this page, so its messages move even if it has already ended. */
  startedHere?: boolean;
}

export interface RunState {
  /** Undefined when no run is shown. It changes in place, and `frame` counts the changes. */
  view?: RunView;
  frame: number;
  status?: RunStatus;
  error?: string;
}

export const [RunContext, useRun, useRunStore] = storeContext<RunState>("run");

export const isLive = (status: string | undefined) => status === "running" || status === "waiting";

/** The view, for a component that shows any part of it and so follows every frame. */
export function useRunView(): RunView | undefined {
  useRun((state) => state.frame);
  return useRun((state) => state.view);
}

function follow(store: StoreApi<RunState>, shown: ShownRun): () => void {
  const view = new RunView(shown.run_id, shown.trace_id);
  let pending: JournalEvent[] = [];
  let seen = 0;
  let request = 0;
  let live = Boolean(shown.startedHere);

  function flush(): void {
    request = 0;
    view.apply(pending, live);
    pending = [];
    live ||= isLive(shown.status);
    store.setState(({ frame }) => ({ frame: frame + 1, status: view.run?.tally.status ?? shown.status }));
  }

  store.setState({ view, status: shown.status, error: undefined });
  const subscription = client.runs.events.subscribe(
    { trace_id: shown.trace_id },
    {
      onData({ data }) {
        const { seq, events } = data as { seq: number; events: JournalEvent[] };
        for (const event of events.slice(Math.max(0, seen - (seq - events.length)))) pending.push(event);
        seen = Math.max(seen, seq);
        request ||= requestAnimationFrame(flush);
      },
      onError: (error) => store.setState({ error: error.message }),
    },
  );
  return () => {
    subscription.unsubscribe();
    cancelAnimationFrame(request);
    store.setState({ view: undefined, status: undefined, error: undefined });
  };
}

/** A store that follows the run's journal, and tells its readers at most once a frame. */
export function useFollowedRun(shown: ShownRun | undefined): StoreApi<RunState> {
  const store = useMemo(() => createStore<RunState>(() => ({ frame: 0 })), []);
  useEffect(() => shown && follow(store, shown), [store, shown]);
  return store;
}
