import { t } from "@signalbox/shared/language/words";
import type { Hop } from "@signalbox/shared/trace/hops";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { GitBranchPlus, Play, Recycle } from "lucide-react";
import { client, type Outputs } from "../../api/client.ts";
import { useRun } from "../../run/run-store.ts";
import { usePayload } from "../../run/source.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Loading, Notice } from "../../ui/states.tsx";
import { useControl } from "./control.ts";
import { ONCE } from "./past-runs.tsx";
import { PayloadEditor, Refused, usePayloadDraft } from "./payload-editor.tsx";
import { prepare, showStarted } from "./starting.ts";

type Plan = Outputs["debug"]["planFork"];

const CAUSES: Record<Plan["rerun"][number]["cause"], string> = {
  forked: t`The fork starts here.`,
  changed: t`It has changed since that run.`,
  after: t`What comes before it may differ.`,
  unfinished: t`It did not finish in that run.`,
};

export function ForkDialog({ record, part, onClose }: Pick<Hop, "record" | "part"> & { onClose(): void }) {
  const control = useControl();
  const { run_id: run, span_id: span, kind, name } = record.span;
  const started = useRun(({ view }) => view?.trace.runs.get(run)?.tally.started);
  const isEditable = kind === "step" || kind === "item" || (kind === "run" && part === "request");
  const given = usePayload(isEditable ? record[part] : undefined);
  const draft = usePayloadDraft(given.value);
  // The flow would not make again a request that a person had edited.
  const wasEdited = isEditable && part === "request" && record.span.edited;
  const payload = draft.isEdited || wasEdited ? draft.value : undefined;

  async function point() {
    const { flow: _, ...aids } = await prepare(started?.flow ?? "");
    return { ...aids, run, span, part, payload };
  }
  // The plan depends on whether the payload is edited, and not on how.
  const plan = useQuery({
    queryKey: ["fork", run, span, part, payload !== undefined],
    async queryFn() {
      const asked = await point();
      return { ...(await client.debug.planFork.mutate(asked)), pinned: Object.keys(asked.pins) };
    },
    placeholderData: keepPreviousData,
    ...ONCE,
  });
  const fork = useMutation({
    mutationFn: async () => client.debug.fork.mutate(await point()),
    onSuccess: (forked) => showStarted(control, forked),
  });
  const canStart = plan.isSuccess && !plan.isPlaceholderData && !draft.problem && !fork.isPending;
  const typedFor = kind === "step" && part === "reply" && payload !== undefined ? name : undefined;
  return (
    <Dialog
      title={part === "request" ? t`Fork from the input of ${name}` : t`Fork from the output of ${name}`}
      description={t`A new run goes on from here, on the flow as it now stands. The first run is kept.`}
      onClose={onClose}
      onSubmit={() => canStart && fork.mutate()}
      actions={
        <Button type="submit" look="primary" icon={GitBranchPlus} disabled={!canStart}>
          {t`Start the fork`}
        </Button>
      }
    >
      {started?.parent && (
        <Notice severity="warning">{t`This message is inside the sub-flow ${started.flow}, so only that is forked.`}</Notice>
      )}
      {!isEditable ? (
        <p className="text-muted text-sm">{t`Only the run's input, or a message of a step or an item, can be edited.`}</p>
      ) : given.value === undefined && !given.error ? (
        <Loading />
      ) : (
        <PayloadEditor
          title={t`Payload`}
          description={t`Edit it to send that instead. If you leave it, the flow decides what is sent.`}
          draft={draft}
        />
      )}
      {plan.data ? <PlanView {...plan.data} typedFor={typedFor} /> : !plan.error && <Loading />}
      <Refused error={fork.error ?? plan.error ?? given.error} />
    </Dialog>
  );
}

function PlanView({ reused, rerun, pinned, typedFor }: Plan & { pinned: string[]; typedFor: string | undefined }) {
  const heading = "flex items-center gap-1.5 font-medium text-sm";
  const names = reused.map((step) => (step === typedFor ? t`${step} (with your output)` : step));
  return (
    <div className="divide-y rounded-lg border text-sm">
      <section aria-label={t`Reused`} className="space-y-1 p-2.5">
        <h3 className={heading}>
          <Recycle size={14} className="text-good" />
          {t`Reused, and not called again`}
        </h3>
        <p className="wrap-anywhere max-h-20 overflow-y-auto pl-5 text-muted">{names.join(", ") || t`No step.`}</p>
      </section>
      <section aria-label={t`Runs again`} className="space-y-1 p-2.5">
        <h3 className={heading}>
          <Play size={14} className="text-accent" />
          {t`Runs again, if the fork comes to it`}
        </h3>
        <ul className="grid max-h-32 grid-cols-[fit-content(50%)_1fr] gap-x-3 overflow-y-auto pl-5">
          {rerun.map(({ step, cause }) => (
            <li key={step} className="contents">
              <span className="truncate">{step}</span>
              <span className={cause === "changed" || pinned.includes(step) ? "text-warn" : "text-muted"}>
                {pinned.includes(step) ? t`It gives its pinned output.` : CAUSES[cause]}
              </span>
            </li>
          ))}
        </ul>
        <p className="pl-5 text-muted">{t`Steps that the first run did not reach run as usual.`}</p>
      </section>
    </div>
  );
}
