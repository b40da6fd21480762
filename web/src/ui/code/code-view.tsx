import { history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { yaml } from "@codemirror/lang-yaml";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import type { CodeEditorProps } from "./code-editor.tsx";
import { changeRawText, differences, shownText } from "./raw-text.ts";
import { basics, outerHistory } from "./setup.ts";

const LANGUAGES = { yaml, javascript };
const options = new Compartment();

export default function CodeView(props: Omit<CodeEditorProps, "lines">) {
  const { value, language, label, id, readOnly = false, extensions } = props;
  const [describedBy, invalid, hint] = [props["aria-describedby"], props["aria-invalid"], props.placeholder];
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  /** The text that the editor stands for. */
  const raw = useRef(value);
  const isUndoing = useRef(false);

  const onUpdate = useEffectEvent((update: ViewUpdate) => {
    if (update.focusChanged) (update.view.hasFocus ? props.onFocus : props.onBlur)?.();
    if (!update.docChanged || update.transactions.some((each) => each.annotation(Transaction.remote))) return;
    raw.current = changeRawText(raw.current, update.startState.doc, update.changes);
    props.onChange?.(raw.current);
  });
  const onHistory = useEffectEvent((direction: "undo" | "redo") => {
    isUndoing.current = true;
    flushSync(() => props.history?.[direction]());
    isUndoing.current = false;
  });
  const onView = useEffectEvent((shown: EditorView | undefined) => props.onView?.(shown));
  const ownHistory = props.history === undefined;

  useLayoutEffect(() => {
    const made = new EditorView({
      parent: parent.current ?? undefined,
      doc: shownText(raw.current),
      extensions: [options.of([]), basics, EditorView.updateListener.of((update) => onUpdate(update))],
    });
    view.current = made;
    onView(made);
    return () => {
      onView(undefined);
      made.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    view.current?.dispatch({
      effects: options.reconfigure([
        extensions ?? [],
        LANGUAGES[language](),
        ownHistory ? [history(), keymap.of(historyKeymap)] : outerHistory((direction) => onHistory(direction)),
        hint ? placeholder(hint) : [],
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({
          "aria-label": label,
          tabindex: "0",
          ...(id && { id }),
          ...(describedBy && { "aria-describedby": describedBy }),
          ...(invalid && { "aria-invalid": "true" }),
        }),
      ]),
    });
  }, [extensions, language, ownHistory, hint, readOnly, label, id, describedBy, invalid]);

  useLayoutEffect(() => {
    if (value === raw.current) return;
    const changes = differences(shownText(raw.current), shownText(value));
    const undone = isUndoing.current ? changes[0] : undefined;
    raw.current = value;
    view.current?.dispatch({
      changes,
      ...(undone && { selection: { anchor: undone.from + undone.insert.length }, scrollIntoView: true }),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [value]);

  return <div ref={parent} className="min-h-0 min-w-0" />;
}
