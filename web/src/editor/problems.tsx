import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { CircleCheck, FileWarning } from "lucide-react";
import { Empty, SeverityIcon } from "../ui/states.tsx";

export function ProblemList({ problems, onOpen }: { problems: Diagnostic[]; onOpen?(problem: Diagnostic): void }) {
  if (problems.length === 0) return <Empty icon={CircleCheck} title="No problems" />;
  const Row = onOpen ? "button" : "div";
  return (
    <ul aria-label="Problems" className="max-h-full overflow-y-auto py-1 text-sm">
      {problems.map((problem) => (
        <li key={`${problem.line}:${problem.column}:${problem.path.join("/")}:${problem.message}`}>
          <Row
            onClick={() => onOpen?.(problem)}
            className="flex w-full items-start gap-2 px-3.5 py-1 text-left enabled:hover:bg-sunken"
          >
            <SeverityIcon severity={problem.severity} className="mt-0.5" />
            {problem.step !== null && (
              <span className="max-w-40 shrink-0 truncate rounded bg-sunken px-1.5 font-medium">{problem.step}</span>
            )}
            <span className="wrap-anywhere flex-1">{problem.message}</span>
            <code className="text-muted text-xs leading-[18px]">{problem.code}</code>
            <span className="whitespace-nowrap text-muted tabular-nums">{`line ${problem.line}:${problem.column}`}</span>
          </Row>
        </li>
      ))}
    </ul>
  );
}

const LINES_AROUND = 4;

/** Stands in for the canvas while the file cannot be read as a flow. */
export function UnreadableFlow({ text, problems }: { text: string | null; problems: Diagnostic[] }) {
  const faulty = problems[0]?.line ?? 1;
  const first = Math.max(faulty - LINES_AROUND, 1);
  const lines = text?.trim()
    ? text
        .split(/\r?\n/, faulty + LINES_AROUND)
        .slice(first - 1)
        .map((line, index) => ({ number: first + index, line }))
    : [];
  return (
    <div className="flex flex-1 flex-col items-center justify-center overflow-y-auto bg-canvas p-6">
      <div>
        <Empty
          icon={FileWarning}
          title="This file cannot be drawn"
          text="Mend it in a text editor. This page follows the file, and draws it as soon as it can be read."
        />
      </div>
      <div className="w-full max-w-2xl overflow-hidden rounded-lg border bg-panel">
        {problems.length > 0 && <ProblemList problems={problems} />}
        {lines.length > 0 && (
          <pre className="overflow-x-auto border-t py-2 text-sm">
            {lines.map(({ number, line }) => (
              <div key={number} className={number === faulty ? "bg-bad-soft" : undefined}>
                <span className="mr-4 inline-block w-10 select-none text-right text-muted">{number}</span>
                {line.slice(0, 300)}
              </div>
            ))}
          </pre>
        )}
      </div>
    </div>
  );
}
