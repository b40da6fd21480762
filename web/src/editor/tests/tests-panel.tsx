import type { FlowTestResult } from "@signalbox/shared/flow-tests/results";
import { t } from "@signalbox/shared/language/words";
import { useMutation, useQuery } from "@tanstack/react-query";
import { FileCode, FlaskConical, Play, Siren, Square } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { savedAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { onFilesChanged } from "../../api/changes.ts";
import { client, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";
import { showSavedRun } from "../../run/saved-run.ts";
import { Button, SMALL_BUTTON } from "../../ui/button.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { useControl } from "../debug/control.ts";
import { prepare } from "../debug/starting.ts";
import { useDocument, useDocumentStore } from "../document/document.ts";
import { edgeId } from "../graph/edges.ts";
import { CaseList } from "./case-list.tsx";
import { DiagnosticList } from "./diagnostic-list.tsx";
import { EditDialog, type Opened } from "./edit-dialog.tsx";
import { keepOutcome, type Outcome, useCoverage, useOutcomes } from "./outcomes.ts";
import { SaveAsTest } from "./save-as-test.tsx";

const FIRST_TEXT = `cases:
  - name: succeeds
    input: {}
    # mocks:
    #   - { step: ID, reply: { text: Hello } }
    expect:
      - { field: status, equal: succeeded }
`;

const refresh = () => outdate(queryClient, trpc.tests.get.pathFilter());

async function openRun(text: string): Promise<void> {
  const { readSavedRun } = await import("@signalbox/shared/trace/saved-run");
  const saved = readSavedRun(text);
  showSavedRun(saved);
  navigate(savedAddress(saved.run_id));
}

function useTesting(flow: string) {
  const [document, stopping] = [useDocumentStore(), useRef<AbortController>(undefined)];
  const { mutate, isPending } = useMutation({
    async mutationFn(index?: number) {
      stopping.current = new AbortController();
      const { signal } = stopping.current;
      const { flow: name } = await prepare(flow);
      const { text } = document.getState();
      const { revision } = await queryClient.fetchQuery(trpc.tests.get.queryOptions({ flow: name }));
      const { result, runs } = await client.tests.run.mutate({ flow: name, index }, { signal });
      keepOutcome(name, { result: result as FlowTestResult, runs, text, revision, index });
    },
    onError: (error) => stopping.current?.signal.aborted || showError(error),
  });
  return { run: (index?: number) => mutate(index), stop: () => stopping.current?.abort(), isBusy: isPending };
}

function Summary({ outcome: { result, text, index } }: { outcome: Outcome }) {
  const { passed, failed, coverage } = result;
  const isEdited = useDocument((state) => state.text !== text);
  const taken = coverage.filter(({ cases }) => cases > 0).length;
  return (
    <>
      <span className={passed > 0 ? "text-good" : "text-muted"}>{t`Passed: ${passed}`}</span>
      {failed > 0 && <span className="font-medium text-bad">{t`Failed: ${failed}`}</span>}
      {coverage.length > 0 && (
        <span className={`truncate ${taken < coverage.length && index === undefined ? "text-warn" : "text-muted"}`}>
          {t`Edges taken: ${taken} of ${coverage.length}`}
        </span>
      )}
      {isEdited && <span className="truncate rounded-full bg-warn-soft px-2 text-warn">{t`Edited since`}</span>}
    </>
  );
}

/** A flow's cases and their results. While it is in view, the canvas shows the edges that they took. */
export default function TestsPanel({ flow }: { flow: string }) {
  const { data, error, refetch } = useQuery(trpc.tests.get.queryOptions({ flow }));
  const outcome = useOutcomes(({ byFlow }) => {
    const kept = byFlow.get(flow);
    // Results of other cases than the file now has would stand against the wrong names.
    return kept && kept.revision === data?.revision ? kept : undefined;
  });
  const [opened, setOpened] = useState<Opened>();
  const [{ run, stop, isBusy }, control] = [useTesting(flow), useControl()];
  useEffect(() => onFilesChanged(refresh), []);
  useEffect(() => {
    const edges = outcome && new Map(outcome.result.coverage.map((edge) => [edgeId(edge.from, edge.port), edge]));
    useCoverage.setState({ edges, isWhole: outcome?.index === undefined });
    return () => useCoverage.setState({ edges: undefined });
  }, [outcome]);
  if (!data)
    return error ? <Failed title={t`The tests could not be loaded`} error={error} onRetry={refetch} /> : <Loading />;

  const { file, text, revision, cases, diagnostics } = data;
  const exists = revision !== null;
  const edit = (line: number) => setOpened({ file, revision, line, text: text ?? FIRST_TEXT });
  const results = (outcome?.result.cases ?? []).map((result, place) => {
    const saved = outcome?.runs[place];
    return { result, open: saved ? () => void openRun(saved).catch((thrown) => showError(thrown)) : undefined };
  });
  const small = { look: "quiet", className: SMALL_BUTTON } as const;
  return (
    <div className="flex h-full flex-col">
      <div className="flex h-9 shrink-0 items-center gap-1 border-b px-2 text-sm">
        {canEdit() && exists && (
          <Button
            data-command=""
            icon={isBusy ? Square : Play}
            disabled={cases.length === 0}
            className={`${SMALL_BUTTON} px-2!`}
            onClick={() => (isBusy ? stop() : run())}
          >
            {isBusy ? t`Stop the tests` : t`Test all cases`}
          </Button>
        )}
        <div role="status" className="flex min-w-0 flex-1 items-center gap-3 whitespace-nowrap px-2">
          {outcome && !isBusy && <Summary outcome={outcome} />}
        </div>
        <SaveAsTest flow={flow} />
        {canEdit() && (
          <Button {...small} icon={Siren} onClick={() => control.ask({ about: "drills" })}>{t`Drills`}</Button>
        )}
        {text !== null && (
          <Button {...small} icon={FileCode} title={file} onClick={() => edit(1)}>
            {canEdit() ? t`Edit the tests` : t`Read the tests`}
          </Button>
        )}
      </div>
      <div className="min-h-0 flex-1 overflow-y-auto">
        {exists ? (
          <>
            <DiagnosticList diagnostics={diagnostics} file={file} onOpen={(line) => text !== null && edit(line)} />
            {cases.length > 0 && (
              <CaseList cases={cases} results={results} run={canEdit() ? run : undefined} edit={edit} isBusy={isBusy} />
            )}
          </>
        ) : (
          <Empty
            icon={FlaskConical}
            title={t`This flow has no tests`}
            text={canEdit() ? t`Run the flow and choose Save as test, or write a case yourself.` : undefined}
          >
            {canEdit() && <Button icon={FileCode} onClick={() => edit(1)}>{t`Write a case`}</Button>}
          </Empty>
        )}
      </div>
      {opened && (
        <EditDialog
          flow={flow}
          opened={opened}
          onClose={() => setOpened(undefined)}
          onSaved={() => refresh().then(() => setOpened(undefined))}
        />
      )}
    </div>
  );
}
