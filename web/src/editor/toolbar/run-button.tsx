import { isError } from "@signalbox/shared/language/diagnostics";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useState } from "react";
import { useCatalog } from "../../api/changes.ts";
import { client } from "../../api/client.ts";
import { RunDialog } from "../../run/run-dialog.tsx";
import type { ShownRun } from "../../run/run-store.ts";
import { useSelectionStore } from "../../run/selection.ts";
import { Button } from "../../ui/button.tsx";
import { showError } from "../../ui/toast.tsx";
import type { OpenFile } from "../document/open-file.ts";
import { usePanelsStore } from "../panels.ts";

export function RunButton({ file, onStarted }: { file: OpenFile; onStarted(run: ShownRun): void }) {
  const [catalog, panels, selection] = [useCatalog(), usePanelsStore(), useSelectionStore()];
  const [schema, setSchema] = useState<JsonObject>();
  const start = useMutation({
    async mutationFn(input: Json) {
      setSchema(undefined);
      if (!(await file.flush())) throw new Error("The flow could not be saved, so it was not run.");
      return client.runs.start.mutate({ flow: file.name, input });
    },
    onError: (error) => showError(error),
    onSuccess({ run_id, trace_id }) {
      selection.setState({ span: undefined, message: undefined, via: undefined });
      panels.setState(({ tab }) => ({ dock: true, face: "result", tab: tab === "problems" ? "trace" : tab }));
      onStarted({ run_id, trace_id, status: "running", startedHere: true });
    },
  });

  function begin() {
    file.document.getState().check(catalog);
    const { diagnostics, graph } = file.document.getState();
    if (diagnostics.some(isError)) {
      panels.setState({ dock: true, tab: "problems" });
      showError("The flow cannot run until its errors are mended.");
    } else if (isObject(graph?.flow.input)) setSchema(graph.flow.input);
    else start.mutate({});
  }

  const last = start.variables;
  return (
    <>
      <Button look="primary" icon={Play} disabled={start.isPending} onClick={begin}>
        Run
      </Button>
      {schema && (
        <RunDialog
          flow={file.name}
          schema={schema}
          last={isObject(last) && Object.keys(last).length === 0 ? undefined : last}
          onRun={start.mutate}
          onClose={() => setSchema(undefined)}
        />
      )}
    </>
  );
}
