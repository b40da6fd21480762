import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { parseField } from "@signalbox/shared/language/variables";
import { type Shape, shapeAt } from "./shape.ts";
import { describe } from "./suggest.ts";

const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
const TYPED = /(?<![\p{L}\p{N}_$.'"`\])])((?:[\p{L}_$][\p{L}\p{N}_$]*(?:\[[^[\]]*\])*\.)*)([\p{L}\p{N}_$]*)$/u;

/** Completes a script's variables and their keys. */
export function scriptCompletion(variables: () => Shape): Extension {
  function autocomplete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const [typed, parent = "", word = ""] =
      TYPED.exec(state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - 200), pos)) ?? [];
    const path = parent === "" ? [] : parseField(parent.slice(0, -1));
    if (typed === undefined || (typed === "" && !explicit) || !path) return null;
    const options = (shapeAt(variables(), path)?.keys?.() ?? []).map(([label, shape]) => ({
      label,
      detail: describe(shape),
      ...(!IDENTIFIER.test(label) && {
        apply(view: EditorView, _: unknown, from: number, to: number) {
          const insert = `[${JSON.stringify(label)}]`;
          view.dispatch({ changes: { from: from - 1, to, insert }, selection: { anchor: from - 1 + insert.length } });
        },
      }),
    }));
    return { from: pos - word.length, options };
  }
  return javascriptLanguage.data.of({ autocomplete });
}
