import type { Position } from "@signalbox/shared/language/diagnostics";
import { createStore, type StoreApi } from "zustand";
import { replaceQuery } from "../api/addresses.ts";
import { storeContext } from "../ui/store-context.ts";

export type DockTab = "chat" | "messages" | "trace" | "sequence" | "output" | "tests" | "problems";

export type View = "canvas" | "split" | "yaml";

/** Which panels round the canvas are open. */
export interface Panels {
  view: View;
  /** A place for the YAML pane to put its caret at. The pane clears it. */
  reveal?: Position;
  palette: boolean;
  inspector: boolean;
  dock: boolean;
  tab: DockTab;
  /** What the inspector shows of a step while there is a run. */
  face: "result" | "settings";
}

export const [PanelsContext, usePanels, usePanelsStore] = storeContext<Panels>("panels");

/** The text takes the room of the palette and the inspector, until they are asked for. */
const roomFor = (view: View) => ({ view, palette: view === "canvas", inspector: view === "canvas" });

export function createPanels(withRun: boolean, isBroken = false) {
  const asked = new URLSearchParams(location.search).get("view");
  const view = asked === "split" || asked === "yaml" ? asked : isBroken ? "yaml" : "canvas";
  const tab = isBroken ? "problems" : "trace";
  return createStore<Panels>(() => ({ ...roomFor(view), dock: withRun || isBroken, tab, face: "result" }));
}

export function showView(panels: StoreApi<Panels>, view: View): void {
  panels.setState(roomFor(view));
  replaceQuery({ view: view === "canvas" ? undefined : view });
}

export function showInText(panels: StoreApi<Panels>, { line, column }: Position): void {
  if (panels.getState().view === "canvas") showView(panels, "split");
  panels.setState({ reveal: { line, column } });
}
