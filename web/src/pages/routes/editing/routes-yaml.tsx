import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { useEffect, useRef, useState } from "react";
import { canEdit } from "../../../api/caller.ts";
import { useDocument, useDocumentStore } from "../../../editor/document/document.ts";
import { CodeEditor } from "../../../ui/code/code-editor.tsx";
import { useDesk, useDeskStore } from "../desk.ts";

const EXAMPLE = "routes:\n  - id: orders\n    topic: order.query\n    to: order_agent";

export default function RoutesYaml({ problems }: { problems: Diagnostic[] }) {
  const [document, text] = [useDocumentStore(), useDocument((state) => state.text)];
  const [desk, reveal] = [useDeskStore(), useDesk((state) => state.reveal)];
  const [view, setView] = useState<EditorView>();
  /** A run of typing is one undo step. It ends with its line, or when the caret is moved. */
  const typing = useRef({});
  const [extensions] = useState(() => [
    lintGutter(),
    EditorView.updateListener.of(({ transactions, state, startState }) => {
      if (transactions.some((each) => each.isUserEvent("select")) || state.doc.lines !== startState.doc.lines)
        typing.current = {};
    }),
  ]);

  useEffect(() => {
    const { text: typed, checkedText } = document.getState();
    if (!view || typed !== checkedText) return;
    const { doc } = view.state;
    const shown = problems.map(({ line, column, severity, message }) => {
      const { from, to } = doc.line(Math.min(line, doc.lines));
      return { from: Math.min(from + column - 1, to), to, severity, message };
    });
    view.dispatch(setDiagnostics(view.state, shown));
  }, [view, document, problems]);

  useEffect(() => {
    if (!view || !reveal) return;
    const anchor = view.state.doc.line(Math.min(reveal.line, view.state.doc.lines)).to;
    view.focus();
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    desk.setState({ reveal: undefined });
  }, [view, reveal, desk]);

  return (
    <CodeEditor
      language="yaml"
      label={t`The routes' YAML`}
      lines="fill"
      placeholder={EXAMPLE}
      value={text}
      readOnly={!canEdit()}
      history={document.getState()}
      extensions={extensions}
      onView={setView}
      onChange={(typed) => document.getState().type(typed, typing.current)}
    />
  );
}
