import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Path } from "@signalbox/shared/language/json";
import type { Selection } from "../../run/selection.ts";
import { edgeId, type GraphEdge } from "../graph/edges.ts";
import type { FlowGraph } from "../graph/graph.ts";
import { type Entry, outlineOf } from "./outline.ts";

type Chosen = Pick<Selection, "steps" | "edges">;

function edgePath({ kind, port }: GraphEdge): Path {
  return kind === "serial" ? ["next"] : kind === "error" ? ["on_error"] : [kind, port];
}

export function entriesOf({ steps, edges }: Chosen, graph: FlowGraph, doc: Text): Entry[] {
  const within = (id: string, path: Path) => {
    const step = graph.steps.get(id);
    return (step && outlineOf(doc.toString()).at(["steps", step.index, ...path])) ?? [];
  };
  return [
    ...steps.flatMap((id) => within(id, [])),
    ...edges.flatMap((id) => graph.edges.get(id) ?? []).flatMap((edge) => within(edge.from, edgePath(edge))),
  ];
}

/** The step that the caret is in; or the edge, in a case of a branch or an arm of a parallel. */
export function chosenAt(offset: number, graph: FlowGraph, doc: Text): Chosen {
  // A line's indentation, its dash and its comment belong to what it holds.
  const line = doc.lineAt(offset);
  const start = line.from + (/^\s*(- +)*/.exec(line.text)?.[0].length ?? 0);
  const pathAt = (at: number) => outlineOf(doc.toString()).around(at).at(-1)?.path ?? [];
  const exact = pathAt(Math.max(offset, start));
  const [root, index, key, port] = exact.length > 1 ? exact : pathAt(start);
  const step = [...graph.steps.values()].find((each) =>
    root === "steps" ? each.index === index : root === "layout" && each.id === index,
  );
  const edge = step && (key === "branch" || key === "parallel") && graph.edges.get(edgeId(step.id, Number(port)));
  return edge ? { steps: [], edges: [edge.id] } : { steps: step ? [step.id] : [], edges: [] };
}

export const markLines = StateEffect.define<Entry[]>();
const MARKED = Decoration.line({ class: "cm-selected-line" });

export const selectedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const entries = effects.findLast((effect) => effect.is(markLines))?.value as Entry[] | undefined;
    if (!entries) return marks.map(changes);
    const starts = new Set<number>();
    for (const { from, to } of entries)
      for (let at = newDoc.lineAt(from).from; at <= to; at = newDoc.lineAt(at).to + 1) starts.add(at);
    return Decoration.set(
      [...starts].map((at) => MARKED.range(at)),
      true,
    );
  },
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.theme({
      ".cm-selected-line": {
        background: "color-mix(in srgb, var(--color-accent-soft) 55%, transparent)",
        boxShadow: "inset 2px 0 var(--color-accent)",
      },
    }),
  ],
});
