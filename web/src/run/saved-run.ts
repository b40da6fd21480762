import type { SavedRun } from "@signalbox/shared/trace/saved-run";
import { create } from "zustand";

/** The saved run that is open. It lives in this page alone, and the server never sees it. */
export const useSavedRun = create<{ saved?: SavedRun; opened: number }>(() => ({ opened: 0 }));

export const showSavedRun = (saved: SavedRun) => useSavedRun.setState(({ opened }) => ({ saved, opened: opened + 1 }));
