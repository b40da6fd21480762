import { type Diagnostic, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { deleteValue, insertItem, setValue } from "@signalbox/shared/language/edits/yaml-edits";
import { useMemo } from "react";
import { useDocument, useDocumentStore } from "../../../editor/document/document.ts";
import { useEdit } from "../../../editor/document/use-edit.ts";
import type { Binding } from "../../../ui/forms/binding.ts";
import { show, useDesk, useDeskStore } from "../desk.ts";
import type { Wiring } from "../map/network.ts";
import { adviceOn } from "./advice.ts";
import { routesIn, topicsIn } from "./route-file.ts";

export function useProblems(wiring: Wiring): Diagnostic[] {
  const [source, errors] = [useDocument((state) => state.source), useDocument((state) => state.diagnostics)];
  const file = useDesk((state) => state.file);
  return useMemo(() => {
    const advice = adviceOn(routesIn(source.value), `routes/${file}`, wiring);
    return [...errors, ...advice.map((problem) => toDiagnostic(problem, source.locate(problem.path)))];
  }, [source, errors, file, wiring]);
}

export function useFileBinding(problems: Diagnostic[]): Binding {
  const edit = useEdit();
  return {
    value: useDocument((state) => state.source.value),
    problems,
    write: (path, value) =>
      edit((text) => (value === undefined ? deleteValue(text, path) : setValue(text, path, value)), { typed: true }),
  };
}

function firstFree(nameOf: (suffix: string) => string, taken: unknown[]): string {
  let number = 1;
  while (taken.includes(nameOf(number > 1 ? `_${number}` : ""))) number++;
  return nameOf(number > 1 ? `_${number}` : "");
}

/** What is added is valid, since a file with an error cannot be applied. */
export function useAdding(wiring: Wiring) {
  const [document, desk, edit] = [useDocumentStore(), useDeskStore(), useEdit()];
  const value = () => document.getState().source.value;
  return {
    route() {
      const routes = routesIn(value());
      const id = firstFree(
        (suffix) => `route${suffix}`,
        routes.map((route) => route.id),
      );
      // On a topic of its own, it takes no message from another until it has been filled in.
      const route = { id, topic: `new.${id}`, broadcast: true };
      if (edit((text) => insertItem(text, ["routes"], routes.length, route)))
        show(desk, { route: id, index: routes.length }, { tab: "routes" });
    },
    topic() {
      const taken = [...Object.keys(topicsIn(value())), ...wiring.topics.map(({ name }) => name)];
      const topic = firstFree((suffix) => `new.topic${suffix}`, taken);
      if (edit((text) => setValue(text, ["topics", topic], {}))) show(desk, { topic }, { tab: "topics" });
    },
  };
}

/** The place of the route that the side panel edits, or -1. */
export function useShownRoute(): number {
  const routes = routesIn(useDocument((state) => state.source.value));
  const subject = useDesk((state) => state.subject);
  if (!subject || !("route" in subject)) return -1;
  const { route: id, index = -1 } = subject;
  const isIt = (route: (typeof routes)[number] | undefined) => route !== undefined && String(route.id ?? "") === id;
  return isIt(routes[index]) ? index : routes.findIndex(isIt);
}
