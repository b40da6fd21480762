import { isError } from "@signalbox/shared/language/diagnostics";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useCatalog } from "../../api/changes.ts";
import { RunDialog } from "../../run/run-dialog.tsx";
import { type ShownRun, useRunStore } from "../../run/run-store.ts";
import { useSelectionStore } from "../../run/selection.ts";
import { Button } from "../../ui/button.tsx";
import { showError } from "../../ui/toast.tsx";
import { AidsButton, DrillsButton, RunAgainButton } from "../debug/buttons.tsx";
import { useControl } from "../debug/control.ts";
import { asShown, startRun } from "../debug/starting.ts";
import type { OpenFile } from "../document/open-file.ts";
import { usePanelsStore } from "../panels.ts";

export function RunButton({ file, onStarted }: { file: OpenFile; onStarted(run: ShownRun): void }) {
  const [catalog, panels, selection, runStore] = [useCatalog(), usePanelsStore(), useSelectionStore(), useRunStore()];
  const control = useControl();
  const [schema, setSchema] = useState<JsonObject>();

  function show(run: ShownRun) {
    selection.setState({ span: undefined, message: undefined, via: undefined });
    panels.setState(({ tab }) => ({
      dock: true,
      face: "result",
      tab: tab === "problems" || tab === "tests" ? "trace" : tab,
    }));
    onStarted(run);
  }

  const start = useMutation({
    async mutationFn(input: Json): Promise<ShownRun> {
      setSchema(undefined);
      return asShown(await startRun(control, file.name, input));
    },
    onError: (error) => showError(error),
    onSuccess: show,
  });

  function compiles(): boolean {
    file.document.getState().check(catalog);
    if (!file.document.getState().diagnostics.some(isError)) return true;
    panels.setState({ dock: true, tab: "problems" });
    showError(t`The flow cannot run until its errors are mended.`);
    return false;
  }

  function begin() {
    if (!compiles()) return;
    const input = file.document.getState().graph?.flow.input;
    if (isObject(input)) setSchema(input);
    else start.mutate({});
  }

  // The chat panel runs the flow in just the way that this button does.
  const launch = useEffectEvent(async (input: Json) =>
    compiles() ? start.mutateAsync(input).catch(() => undefined) : undefined,
  );
  const showRun = useEffectEvent(show);
  const flow = file.name;
  useEffect(() => {
    runStore.setState({ launcher: { flow, start: (input) => launch(input), show: (run) => showRun(run) } });
    return () => runStore.setState({ launcher: undefined });
  }, [runStore, flow]);

  const last = start.variables;
  return (
    <>
      <AidsButton />
      <DrillsButton />
      <RunAgainButton />
      <Button data-command="run" look="primary" icon={Play} disabled={start.isPending} onClick={begin}>
        {t`Run`}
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
