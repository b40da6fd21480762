import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { foldGutter, foldKeymap } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { completionsAt, wordStart } from "./completions.ts";
import { helpAt } from "./help.ts";
import { outlineOf } from "./outline.ts";
import type { Surroundings } from "./schema-walk.ts";

const element = (tag: string, className: string, textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });

const dot = (color: string) => ({ content: "normal", borderRadius: "50%", background: `var(--color-${color})` });

const look = EditorView.theme({
  ".cm-gutter-lint": { width: "12px" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "5px 0 0 4px" },
  ".cm-lint-marker": { width: "8px", height: "8px" },
  ".cm-lint-marker-error": dot("bad"),
  ".cm-lint-marker-warning": dot("warn"),
  ".cm-foldGutter span": { opacity: "0", padding: "0" },
  ".cm-gutters:hover .cm-foldGutter span": { opacity: "1" },
  ".cm-line": { paddingRight: "40px" },
});

/** The canvas has this key too, but it is not there in the YAML view. */
function pressRun(): boolean {
  document.querySelector<HTMLElement>('[data-command="run"]')?.click();
  return true;
}

/** Completion, hover help, search and folding for a flow's text. */
export function assistance(surroundings: () => Surroundings): Extension {
  function complete({ state, pos, explicit }: CompletionContext) {
    const text = state.doc.toString();
    const invites = /(: |- |\.|\{[{%] ?|\| ?)$/.test(state.sliceDoc(Math.max(pos - 3, 0), pos));
    const isWanted = explicit || invites || wordStart(text, pos) < pos;
    return (isWanted && completionsAt(text, pos, surroundings())) || null;
  }

  const help = hoverTooltip(({ state }, offset) => {
    const found = helpAt(outlineOf(state.doc.toString()), offset, surroundings());
    if (!found) return null;
    const dom = element("div", "px-2.5 py-2");
    dom.append(element("p", "font-medium", found.title), element("p", "text-muted", found.description));
    return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) };
  });

  return [
    autocompletion({ override: [complete], activateOnCompletion: ({ type }) => type === "key" }),
    help,
    lintGutter(),
    search({ top: true }),
    keymap.of([{ key: "Mod-Enter", run: pressRun }, ...searchKeymap, ...foldKeymap, ...lintKeymap]),
    foldGutter(),
    look,
  ];
}
