import { compileSource } from "@signalbox/shared/compiler/compile";
import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import type { Source } from "@signalbox/shared/language/source";
import { t } from "@signalbox/shared/language/words";
import { createStore, type StoreApi } from "zustand";
import type { Catalog } from "../../api/client.ts";
import { storeContext } from "../../ui/store-context.ts";
import { type FlowGraph, readGraph } from "../graph/graph.ts";

const HISTORY_DEPTH = 200;

/** The text is the document. Everything else here is read from it. */
export interface DocumentState {
  text: string;
  readOnly: boolean;
  /** It is a flow as it once was, rather than the file. */
  isPast: boolean;
  source: Source;
  /** Of the last text that was a map with a list of steps. Undefined until there has been one. */
  graph: FlowGraph | undefined;
  /** The text cannot be drawn, so `graph` is of an earlier one and takes no gestures. */
  broken: boolean;
  /** From the last `check`, which follows an edit by a moment. */
  diagnostics: Diagnostic[];
  /** The text that `diagnostics` are about. */
  checkedText: string | undefined;
  /** The senders of each join, as of the last text that compiled. */
  joins: Map<string, string[]>;
  past: string[];
  future: string[];
  /** Edits in a row that name the same `gesture` are one undo step. */
  edit(change: (text: string) => string, gesture?: object): void;
  /** Takes the text as it is being typed. A large flow is slow to read, so that waits for the next `check` or `edit`. */
  type(text: string, gesture?: object): void;
  undo(): void;
  redo(): void;
  /** Takes a text from elsewhere. The history is dropped, so that an undo cannot remove somebody else's work. */
  replace(text: string): void;
  check(catalog: Catalog | undefined): void;
}

type History = Partial<Pick<DocumentState, "past" | "future">>;

export type DocumentStore = StoreApi<DocumentState>;

export const [DocumentContext, useDocument, useDocumentStore] = storeContext<DocumentState>("document");

/** How one kind of file is read and checked. */
export interface Language {
  read(text: string, earlier?: FlowGraph): Pick<DocumentState, "source" | "graph" | "broken">;
  check(state: DocumentState, catalog: Catalog | undefined): Partial<Pick<DocumentState, "diagnostics" | "joins">>;
}

const FLOW: Language = {
  read(text, earlier) {
    const source = parseFlowSource(text);
    const graph = readGraph(source.value, earlier);
    return { source, graph: graph ?? earlier, broken: !graph };
  },
  check({ source, isPast }, catalog) {
    // A past run is not judged by today's project.
    const { diagnostics, plan } = compileSource(source, isPast ? undefined : catalog);
    if (!plan) return { diagnostics };
    const joins = new Map<string, string[]>(plan.steps.filter((step) => step.isJoin).map((step) => [step.id, []]));
    for (const step of plan.steps)
      for (const to of new Set(step.edges.map((edge) => edge.to.id))) joins.get(to)?.push(step.id);
    return { diagnostics, joins };
  },
};

export function createDocument(initial: string, isPast = false, language = FLOW, readOnly = isPast): DocumentStore {
  let lastGesture: object | undefined;
  let isUnread = false;
  return createStore<DocumentState>((set, get) => {
    function show(text: string, history: History, gesture?: object): void {
      lastGesture = gesture;
      isUnread = false;
      set({ text, ...language.read(text, get().graph), ...history });
    }
    function catchUp(): void {
      if (isUnread) show(get().text, {}, lastGesture);
    }
    function historyAfter(gesture: object | undefined): History {
      const { text, past } = get();
      return { past: gesture && gesture === lastGesture ? past : [...past, text].slice(-HISTORY_DEPTH), future: [] };
    }
    return {
      text: initial,
      ...language.read(initial),
      readOnly,
      isPast,
      diagnostics: [],
      checkedText: undefined,
      joins: new Map(),
      past: [],
      future: [],
      edit(change, gesture) {
        if (readOnly) return;
        catchUp();
        const { text, broken } = get();
        if (broken) throw new Error(t`The YAML has an error. Mend it first.`);
        const next = change(text);
        if (next !== text) show(next, historyAfter(gesture), gesture);
      },
      type(text, gesture) {
        if (readOnly || text === get().text) return;
        const history = historyAfter(gesture);
        [lastGesture, isUnread] = [gesture, true];
        set({ text, ...history });
      },
      undo() {
        const { text, past, future } = get();
        const earlier = past.at(-1);
        if (earlier !== undefined) show(earlier, { past: past.slice(0, -1), future: [text, ...future] });
      },
      redo() {
        const {
          text,
          past,
          future: [later, ...future],
        } = get();
        if (later !== undefined) show(later, { past: [...past, text], future });
      },
      replace: (text) => show(text, { past: [], future: [] }),
      check(catalog) {
        catchUp();
        set({ ...language.check(get(), catalog), checkedText: get().text });
      },
    };
  });
}
