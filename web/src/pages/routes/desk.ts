import { createStore, type StoreApi } from "zustand";
import { replaceQuery } from "../../api/addresses.ts";
import { storeContext } from "../../ui/store-context.ts";
import type { DeliveryFilter } from "./deliveries/delivery-list.tsx";
import type { Wiring } from "./map/network.ts";
import type { Draft } from "./trial/draft-fields.tsx";

export const TABS = ["routes", "topics", "messages", "trace", "problems"] as const;
export const FIRST_FILE = "main.yaml";

/** What the Routes page shows. */
export interface Desk {
  /** The name of the open file, which may not have been saved yet. */
  file: string;
  view: "map" | "yaml";
  tab: (typeof TABS)[number];
  hasDock: boolean;
  hasPanel: boolean;
  /** What the side panel edits. With none, it tries a message. A route's id may be missing or doubled, so `index` comes first. */
  subject?: { route: string; index?: number } | { topic: string };
  filter: DeliveryFilter;
  trial: Draft;
  /** A place in the text to go to. */
  reveal?: { line: number };
}

export const [DeskContext, useDesk, useDeskStore] = storeContext<Desk>("desk");

const fileNameOf = (file: string) => file.replace(/^routes\//, "");

export function createDesk({ files, topics }: Wiring): StoreApi<Desk> {
  const query = new URLSearchParams(location.search);
  const [route, topic] = [query.get("route"), query.get("topic")];
  const desk = createStore<Desk>(() => ({
    file: query.get("file") ?? files[0]?.name ?? FIRST_FILE,
    view: query.get("view") === "yaml" ? "yaml" : "map",
    tab: TABS.find((tab) => tab === query.get("tab")) ?? "routes",
    hasDock: true,
    hasPanel: true,
    subject: route !== null ? { route } : topic !== null ? { topic } : undefined,
    filter: {},
    trial: { topic: query.get("try") ?? topics[0]?.name ?? "" },
  }));
  desk.subscribe(({ file, view, tab, subject }) =>
    replaceQuery({
      file: file === (files[0]?.name ?? FIRST_FILE) ? undefined : file,
      view: view === "map" ? undefined : view,
      tab: tab === "routes" ? undefined : tab,
      route: subject && "route" in subject ? subject.route : undefined,
      topic: subject && "topic" in subject ? subject.topic : undefined,
      try: undefined,
    }),
  );
  return desk;
}

/** A new `subject` or `trial` is a wish to see it, even if it says the same as the last. */
export function show(desk: StoreApi<Desk>, subject: Desk["subject"], rest: Partial<Desk> = {}): void {
  desk.setState(({ trial }) => ({ subject, hasPanel: true, trial: { ...trial }, ...rest }));
}

export function showRoute(desk: StoreApi<Desk>, { file, definition }: Wiring["routes"][number]): void {
  show(desk, { route: definition.id }, { file: fileNameOf(file), tab: "routes" });
}

export function tryTopic(desk: StoreApi<Desk>, topic: string): void {
  const { trial } = desk.getState();
  show(desk, undefined, topic === trial.topic ? {} : { trial: { ...trial, topic, payload: undefined } });
}
