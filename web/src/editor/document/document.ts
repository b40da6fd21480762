import { compileSource } from "@signalbox/shared/compiler/compile";
import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import type { Source } from "@signalbox/shared/language/source";
import { createStore, type StoreApi } from "zustand";
import type { Catalog } from "../../api/client.ts";
import { storeContext } from "../../ui/store-context.ts";
import { type FlowGraph, readGraph } from "../graph/graph.ts";

const HISTORY_DEPTH = 200;

/** The text is the document. Everything else here is read from it. */
export interface DocumentState {
  text: string;
  readOnly: boolean;
  source: Source;
  /** Undefined while the text is not a map with a list of steps. */
  graph: FlowGraph | undefined;
  /** From the last `check`, which follows an edit by a moment. */
  diagnostics: Diagnostic[];
  /** The senders of each join, as of the last text that compiled. */
  joins: Map<string, string[]>;
  past: string[];
  future: string[];
  /** Edits in a row that name the same `gesture` are one undo step. */
  edit(change: (text: string) => string, gesture?: object): void;
  undo(): void;
  redo(): void;
  /** Takes a text from elsewhere. The history is dropped, so that an undo cannot remove somebody else's work. */
  replace(text: string): void;
  check(catalog: Catalog | undefined): void;
}

export type DocumentStore = StoreApi<DocumentState>;

export const [DocumentContext, useDocument, useDocumentStore] = storeContext<DocumentState>("document");

function read(text: string, earlier?: FlowGraph) {
  const source = parseFlowSource(text);
  return { text, source, graph: readGraph(source.value, earlier) };
}

export function createDocument(initial: string, readOnly = false): DocumentStore {
  let lastGesture: object | undefined;
  return createStore<DocumentState>((set, get) => {
    function show(text: string, history: Pick<DocumentState, "past" | "future">, gesture?: object): void {
      lastGesture = gesture;
      set({ ...read(text, get().graph), ...history });
    }
    return {
      ...read(initial),
      readOnly,
      diagnostics: [],
      joins: new Map(),
      past: [],
      future: [],
      edit(change, gesture) {
        const { text, past } = get();
        const next = readOnly ? text : change(text);
        if (next === text) return;
        show(
          next,
          { past: gesture && gesture === lastGesture ? past : [...past, text].slice(-HISTORY_DEPTH), future: [] },
          gesture,
        );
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
        // A past run is not judged by today's project.
        const { diagnostics, plan } = compileSource(get().source, readOnly ? undefined : catalog);
        if (!plan) return set({ diagnostics });
        const joins = new Map<string, string[]>(plan.steps.filter((step) => step.isJoin).map((step) => [step.id, []]));
        for (const step of plan.steps)
          for (const to of new Set(step.edges.map((edge) => edge.to.id))) joins.get(to)?.push(step.id);
        set({ diagnostics, joins });
      },
    };
  });
}
