import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { CircleCheck, Wrench } from "lucide-react";
import { useMemo } from "react";
import { Button } from "../ui/button.tsx";
import { Empty, SeverityIcon } from "../ui/states.tsx";
import { useRemedy } from "./document/use-remedy.ts";
import { showInText, usePanelsStore } from "./panels.ts";

/** `onOpen` shows a problem on the canvas and in the forms. */
export function ProblemList({ problems, onOpen }: { problems: Diagnostic[]; onOpen(problem: Diagnostic): void }) {
  const panels = usePanelsStore();
  if (problems.length === 0) return <Empty icon={CircleCheck} title={t`No problems`} />;
  function open(problem: Diagnostic) {
    if (panels.getState().view === "canvas" && problem.path.length > 0) onOpen(problem);
    else showInText(panels, problem);
  }
  return (
    <ul aria-label={t`Problems`} className="max-h-full overflow-y-auto py-1 text-sm">
      {problems.map((problem) => (
        <li
          key={`${problem.line}:${problem.column}:${problem.path.join("/")}:${problem.message}`}
          className="flex items-start gap-2 pr-2 hover:bg-sunken"
        >
          <button
            type="button"
            onClick={() => open(problem)}
            className="flex min-w-0 flex-1 items-start gap-2 py-[5px] pl-3.5 text-left"
          >
            <SeverityIcon severity={problem.severity} className="mt-0.5" />
            {problem.step !== null && (
              <span className="max-w-40 shrink-0 truncate rounded bg-sunken px-1.5 font-medium">{problem.step}</span>
            )}
            <span className="wrap-anywhere flex-1">
              {problem.message} <code className="ml-1 whitespace-nowrap text-muted text-xs">{problem.code}</code>
            </span>
          </button>
          <RemedyButton problem={problem} />
          <button
            type="button"
            title={t`Show in the YAML`}
            onClick={() => showInText(panels, problem)}
            className="min-w-18 whitespace-nowrap px-1.5 py-[5px] text-right text-muted tabular-nums hover:text-ink hover:underline"
          >
            {t`line ${problem.line}:${problem.column}`}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function RemedyButton({ problem, onDone }: { problem: Diagnostic; onDone?(): void }) {
  const remedyOf = useRemedy();
  const remedy = useMemo(() => remedyOf(problem), [remedyOf, problem]);
  const { mutate, isPending } = useMutation({ mutationFn: async () => (await remedy?.run()) && onDone?.() });
  if (!remedy) return null;
  return (
    <Button icon={Wrench} disabled={isPending} className="my-0.5 h-6! max-w-64 px-2!" onClick={() => mutate()}>
      <span className="truncate">{remedy.title}</span>
    </Button>
  );
}
