import { createStore } from "zustand";
import { storeContext } from "../ui/store-context.ts";

export type DockTab = "messages" | "trace" | "output" | "problems";

/** Which panels round the canvas are open. */
export interface Panels {
  palette: boolean;
  inspector: boolean;
  dock: boolean;
  tab: DockTab;
}

export const [PanelsContext, usePanels, usePanelsStore] = storeContext<Panels>("panels");

export const createPanels = (withRun: boolean) =>
  createStore<Panels>(() => ({ palette: true, inspector: true, dock: withRun, tab: "trace" }));
