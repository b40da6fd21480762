import type { EditorView } from "@codemirror/view";
import { t } from "@signalbox/shared/language/words";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useCallback, useEffect, useRef, useState } from "react";
import { canEdit } from "../../api/caller.ts";
import { client } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { CodeEditor } from "../../ui/code/code-editor.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/states.tsx";
import { DiagnosticList } from "./diagnostic-list.tsx";

const SETTLE_MS = 300;

export interface Opened {
  file: string;
  text: string;
  /** Null for a file that is not there yet. */
  revision: string | null;
  line: number;
}

function goTo(view: EditorView | undefined, line: number): void {
  if (!view) return;
  const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
  view.focus();
}

interface EditProps {
  flow: string;
  opened: Opened;
  onSaved(): void;
  onClose(): void;
}

export function EditDialog({ flow, opened, onSaved, onClose }: EditProps) {
  const [text, setText] = useState(opened.text);
  const [settled, setSettled] = useState(text);
  const view = useRef<EditorView>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data: diagnostics = [] } = useQuery({
    queryKey: ["test diagnostics", flow, settled],
    queryFn: () => client.tests.check.mutate({ flow, text: settled }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: () => client.tests.save.mutate({ flow, text, base: opened.revision }),
    onSuccess: onSaved,
  });
  const onView = useCallback(
    (made: EditorView | undefined) => {
      view.current = made;
      goTo(made, opened.line);
    },
    [opened.line],
  );
  return (
    <Dialog
      wide
      title={opened.file}
      onClose={onClose}
      // Escape must not throw an edit away.
      onDismiss={() => text === opened.text && onClose()}
      closeLabel={canEdit() ? undefined : t`Close`}
      onSubmit={() => save.mutate()}
      actions={canEdit() && <Button look="primary" type="submit" disabled={save.isPending}>{t`Save`}</Button>}
    >
      <div className="h-[46vh] overflow-hidden rounded-md border border-line-strong">
        <CodeEditor
          language="yaml"
          lines="fill"
          label={t`The tests' YAML`}
          value={text}
          readOnly={!canEdit()}
          onChange={setText}
          onView={onView}
        />
      </div>
      <div className="max-h-24 overflow-y-auto empty:hidden">
        <DiagnosticList diagnostics={diagnostics} file={opened.file} onOpen={(line) => goTo(view.current, line)} />
      </div>
      {save.error && <Notice severity="error">{save.error.message}</Notice>}
    </Dialog>
  );
}
