import { t } from "@signalbox/shared/language/words";
import { Ban, Hourglass } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { Empty, Notice } from "../ui/states.tsx";
import { FailureNotice } from "./failure-notice.tsx";
import { Payload } from "./payload.tsx";
import { useRun } from "./run-store.ts";
import { useSelect } from "./selection.ts";
import { Outcome } from "./why/why.tsx";

export function RunOutput() {
  const finished = useRun((state) => state.view?.run?.tally.finished);
  const root = useRun((state) => state.view?.run?.root);
  const select = useSelect();
  if (!finished) return <Empty icon={Hourglass} title={t`The output appears when the run ends`} />;
  if (finished.status === "cancelled")
    return <Empty icon={Ban} title={t`The run was cancelled, so it has no output`} />;
  const step = finished.error?.step;
  return (
    <div data-panel="output" className="h-full overflow-y-auto p-3.5">
      <div className="max-w-3xl space-y-2">
        {root?.span.marks && (
          <Notice severity="warning">
            <Outcome record={root} />
          </Notice>
        )}
        {finished.error ? <FailureNotice failure={finished.error} /> : <Payload carried={finished} name="output" />}
        {step && <Button onClick={() => select({ steps: [step] })}>{t`Show the step ${step}`}</Button>}
      </div>
    </div>
  );
}
