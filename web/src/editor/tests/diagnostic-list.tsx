import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { retold } from "../../locales/retold.ts";
import { SeverityIcon } from "../../ui/states.tsx";

interface ListProps {
  diagnostics: (Pick<Diagnostic, "severity" | "message" | "line" | "column"> & { file: string })[];
  /** The tests' file. Any other is the flow's own. */
  file: string;
  onOpen(line: number): void;
}

export function DiagnosticList({ diagnostics, file, onOpen }: ListProps) {
  if (diagnostics.length === 0) return null;
  return (
    <ul aria-label={t`Problems of the tests`} className="py-1 text-sm">
      {diagnostics.map(({ severity, message, line, column, file: place }) => (
        <li key={`${place}:${line}:${column}:${message}`}>
          <button
            type="button"
            disabled={place !== file}
            onClick={() => onOpen(line)}
            className="flex w-full items-start gap-2 px-3.5 py-[5px] text-left enabled:hover:bg-sunken"
          >
            <SeverityIcon severity={severity} className="mt-0.5" />
            <span className="wrap-anywhere flex-1">{retold(message)}</span>
            <span className="whitespace-nowrap text-muted tabular-nums">
              {place === file ? t`line ${line}:${column}` : `${place}:${line}`}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
