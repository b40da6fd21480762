import { Ban, Hourglass } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/states.tsx";
import { FailureNotice } from "./failure-notice.tsx";
import { Payload } from "./payload.tsx";
import { useRun } from "./run-store.ts";
import { useSelect } from "./selection.ts";

export function RunOutput() {
  const finished = useRun((state) => state.view?.run?.tally.finished);
  const select = useSelect();
  if (!finished) return <Empty icon={Hourglass} title="The output appears when the run ends" />;
  if (finished.status === "cancelled") return <Empty icon={Ban} title="The run was cancelled, so it has no output" />;
  const step = finished.error?.step;
  return (
    <div data-panel="output" className="h-full overflow-y-auto p-3.5">
      <div className="max-w-3xl space-y-2">
        {finished.error ? <FailureNotice failure={finished.error} /> : <Payload carried={finished} name="output" />}
        {step && <Button onClick={() => select({ steps: [step] })}>{`Show the step ${step}`}</Button>}
      </div>
    </div>
  );
}
