import { createStore } from "zustand";
import { storeContext } from "../ui/store-context.ts";

export type DockTab = "messages" | "trace" | "output" | "problems";

/** Which panels round the canvas are open. */
export interface Panels {
  palette: boolean;
  inspector: boolean;
  dock: boolean;
  tab: DockTab;
  /** What the inspector shows of a step while there is a run. */
  face: "result" | "settings";
}

export const [PanelsContext, usePanels, usePanelsStore] = storeContext<Panels>("panels");

export const createPanels = (withRun: boolean) =>
  createStore<Panels>(() => ({ palette: true, inspector: true, dock: withRun, tab: "trace", face: "result" }));
