import { createStore } from "zustand";
import { replaceQuery } from "../api/addresses.ts";
import { storeContext } from "../ui/store-context.ts";

/** What the canvas, the lists and the side panel all point at. */
export interface Selection {
  steps: string[];
  edges: string[];
  span?: string;
  /** The open message. Its span is selected with it. */
  message?: string;
  /** The edge on which the open message was clicked, whose other messages are then at hand. */
  via?: string;
}

const NOTHING: Selection = { steps: [], edges: [], span: undefined, message: undefined, via: undefined };

export const [SelectionContext, useSelection, useSelectionStore] = storeContext<Selection>("selection");

/** Replaces the whole selection. */
export function useSelect(): (selection: Partial<Selection>) => void {
  const store = useSelectionStore();
  return (selection) => store.setState({ ...NOTHING, ...selection });
}

export function selectionFromAddress() {
  const query = new URLSearchParams(location.search);
  const message = query.get("message") ?? undefined;
  // A message's id ends with its span's.
  const span = message?.slice(16) ?? query.get("span") ?? undefined;
  const via = query.get("via") ?? undefined;
  return createStore<Selection>(() => ({ ...NOTHING, steps: query.getAll("step"), span, message, via }));
}

export function writeToAddress({ steps, span, message, via }: Selection): void {
  replaceQuery({ step: steps.length === 1 ? steps[0] : undefined, span: message ? undefined : span, message, via });
}
