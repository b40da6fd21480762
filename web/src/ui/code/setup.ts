import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { t } from "@signalbox/shared/language/words";
import { theme } from "./theme.ts";
import { wrapping } from "./wrapping.ts";

/** CodeMirror's own labels, by the names that it gives them. */
const phrases = EditorState.phrases.of({
  Find: t`Find`,
  Replace: t`Replace`,
  next: t`Next`,
  previous: t`Previous`,
  all: t`All`,
  "match case": t`Match case`,
  regexp: t`Regular expression`,
  "by word": t`Whole words`,
  replace: t`Replace`,
  "replace all": t`Replace all`,
  close: t`Close`,
  "Go to line": t`Go to line`,
  go: t`Go`,
  Completions: t`Completions`,
  Diagnostics: t`Problems`,
  "No diagnostics": t`No problems`,
  "Fold line": t`Fold`,
  "Unfold line": t`Unfold`,
  unfold: t`Unfold`,
  "folded code": t`Folded lines`,
});

export const basics: Extension = [
  theme,
  phrases,
  Prec.high(lineNumbers()),
  wrapping,
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ icons: false }),
  // Escape and then Tab leaves the editor.
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, { key: "Tab", run: acceptCompletion }, indentWithTab]),
];

/** Sends the keys and the browser's menu for undo and redo to a history that is kept elsewhere. */
export function outerHistory(go: (direction: "undo" | "redo") => void): Extension {
  const command = (direction: "undo" | "redo") => () => {
    go(direction);
    return true;
  };
  const [undo, redo] = [command("undo"), command("redo")];
  return [
    keymap.of([
      { key: "Mod-z", run: undo, shift: redo },
      { key: "Mod-y", run: redo },
    ]),
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }) => (inputType === "historyUndo" ? undo() : inputType === "historyRedo" && redo()),
    }),
  ];
}
