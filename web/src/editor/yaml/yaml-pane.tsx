import { setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Diagnostic, Position } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { isScalar } from "yaml";
import { useCatalog } from "../../api/changes.ts";
import { CodeEditor } from "../../ui/code/code-editor.tsx";
import { useDocument, useDocumentStore } from "../document/document.ts";
import { useRemedy } from "../document/use-remedy.ts";
import { usePanels, usePanelsStore } from "../panels.ts";
import { assistance } from "./assistance.ts";
import { outlineOf } from "./outline.ts";
import { selectedLines } from "./selected-lines.ts";
import { useSharedSelection } from "./use-shared-selection.ts";

function offsetOf({ line, column }: Position, doc: Text): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

/** The key and its value as far as they are on the line; or the key alone, if that is what is wrong. */
function rangeOf(problem: Diagnostic, doc: Text) {
  const from = offsetOf(problem, doc);
  const entry = problem.path.length > 0 ? outlineOf(doc.toString()).around(from).at(-1) : undefined;
  const isKey = problem.code === "unknown_key" || !isScalar(entry?.value);
  const end = (isKey ? entry?.keyEnd : undefined) ?? entry?.to ?? Infinity;
  return { from, to: Math.min(end, doc.lineAt(from).to) };
}

export default function YamlPane() {
  const [document, panels, catalog, remedyOf] = [useDocumentStore(), usePanelsStore(), useCatalog(), useRemedy()];
  const [text, readOnly] = [useDocument((state) => state.text), useDocument((state) => state.readOnly)];
  const [diagnostics, reveal] = [useDocument((state) => state.diagnostics), usePanels((state) => state.reveal)];
  const [view, setView] = useState<EditorView>();
  const followCaret = useSharedSelection(view);
  /** A run of typing is one undo step. It ends with its line, or when the caret is moved. */
  const typing = useRef({});
  const caretHasMoved = useRef(false);

  const onCaret = useEffectEvent(() => {
    if (caretHasMoved.current && view?.hasFocus) followCaret();
  });
  const onUpdate = useEffectEvent(({ transactions, startState, state }: ViewUpdate) => {
    const [moved, changed] = [["select"], ["input", "delete"]].map((events) =>
      transactions.some((each) => events.some((event) => each.isUserEvent(event))),
    );
    const isApart = transactions.some((each) =>
      ["input.paste", "input.drop", "delete.cut"].some(each.isUserEvent, each),
    );
    if (moved || isApart || state.doc.lines > startState.doc.lines) typing.current = {};
    caretHasMoved.current ||= Boolean(moved || changed);
    if (moved) followCaret();
  });
  const surroundings = useEffectEvent(() => ({ flow: document.getState().graph?.flow, catalog }));
  const [extensions] = useState(() => [
    assistance(() => surroundings()),
    selectedLines,
    EditorView.updateListener.of((update) => onUpdate(update)),
  ]);

  useEffect(() => {
    const { text, checkedText } = document.getState();
    if (!view || text !== checkedText) return;
    const shown = diagnostics.map((problem) => {
      const remedy = remedyOf(problem);
      const actions = remedy ? [{ name: remedy.title, apply: () => void remedy.run() }] : [];
      return { ...rangeOf(problem, view.state.doc), severity: problem.severity, message: problem.message, actions };
    });
    view.dispatch(setDiagnostics(view.state, shown));
    onCaret();
  }, [view, document, diagnostics, remedyOf]);

  useEffect(() => {
    if (!view || !reveal) return;
    const anchor = offsetOf(reveal, view.state.doc);
    view.focus();
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      userEvent: "select",
    });
    panels.setState({ reveal: undefined });
  }, [view, reveal, panels]);

  return (
    <CodeEditor
      language="yaml"
      label={t`The flow's YAML`}
      lines="fill"
      value={text}
      readOnly={readOnly}
      history={document.getState()}
      extensions={extensions}
      onView={setView}
      onChange={(typed) => document.getState().type(typed, typing.current)}
      onBlur={() => {
        caretHasMoved.current = false;
      }}
    />
  );
}
