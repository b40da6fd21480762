import type { JournalEvent } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import type { RunStatus, RunSummary } from "@signalbox/shared/trace/report";
import { useEffect, useMemo } from "react";
import { createStore, type StoreApi } from "zustand";
import { storeContext } from "../ui/store-context.ts";
import { Player } from "./player.ts";
import type { RunView } from "./run-view.ts";

/** The run that a page shows. */
export interface ShownRun extends Pick<RunSummary, "run_id" | "journal_id" | "status"> {
  /** It was started from this page, so its messages move even if it has already ended. */
  startedHere?: boolean;
  /** The whole journal of a run that comes from a file. The server is then not asked. */
  events?: JournalEvent[];
}

/** How a page that can run its flow does so. */
export interface Launcher {
  flow: string;
  /** Saves the flow, runs it and shows the run. Undefined if it could not, and the user has been told why. */
  start(input: Json): Promise<ShownRun | undefined>;
  show(run: ShownRun): void;
}

export interface RunState {
  /** Undefined when no run is shown. It changes in place, and `frame` counts the changes. */
  view?: RunView;
  frame: number;
  status?: RunStatus;
  error?: string;
  player?: Player;
  /** There while the view stands at an earlier moment of the run. */
  replay?: { now: number; isPlaying: boolean };
  launcher?: Launcher;
}

export const [RunContext, useRun, useRunStore] = storeContext<RunState>("run");

/** The view, for a component that shows any part of it and so follows every frame. */
export function useRunView(): RunView | undefined {
  useRun((state) => state.frame);
  return useRun((state) => state.view);
}

/** A store that follows the run's journal, and tells its readers at most once a frame. */
export function useFollowedRun(shown: ShownRun | undefined): StoreApi<RunState> {
  const store = useMemo(() => createStore<RunState>(() => ({ frame: 0 })), []);
  useEffect(() => shown && new Player(store, shown).follow(), [store, shown]);
  return store;
}
