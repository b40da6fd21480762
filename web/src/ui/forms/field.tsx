import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { type ReactNode, useId } from "react";
import type { FieldProblem } from "./binding.ts";

export interface Labelling {
  title: string;
  description?: string;
  placeholder?: string;
}

interface FieldProps extends Labelling {
  problems?: FieldProblem[];
  /** Beside the label. */
  action?: ReactNode;
  required?: boolean;
  children(control: { id: string; "aria-describedby": string; "aria-invalid": boolean }): ReactNode;
}

export function Field({ title, description, problems = [], action, required, children }: FieldProps) {
  const id = useId();
  return (
    <div className="space-y-1">
      <div className="flex items-center justify-between gap-2">
        <label htmlFor={id} className="truncate font-medium text-sm">
          {title}
        </label>
        {required && <span className="mr-auto shrink-0 text-muted text-xs">{t`required`}</span>}
        {action}
      </div>
      {children({
        id,
        "aria-describedby": `${id}-help`,
        "aria-invalid": problems.some(({ severity }) => severity === "error"),
      })}
      <Help id={`${id}-help`} description={description} problems={problems} />
    </div>
  );
}

/** Fields that belong together. */
export function FieldGroup({ title, description, children }: Labelling & { children: ReactNode }) {
  return (
    <fieldset className="min-w-0 space-y-3 rounded-lg border p-2.5 pt-1">
      <legend className="m-0 px-1 font-medium text-sm">{title}</legend>
      <Help description={description} />
      {children}
    </fieldset>
  );
}

/** A field's problems or, when it has none, its description. */
export function Help({
  id,
  description,
  problems = [],
}: {
  id?: string;
  description?: string;
  problems?: FieldProblem[];
}) {
  const distinct = [...new Map(problems.map((problem) => [problem.message, problem])).values()];
  return (
    <div id={id} className="wrap-anywhere text-muted text-xs empty:hidden">
      {distinct.length === 0
        ? description
        : distinct.map(({ message, severity }) => (
            <p key={message} className={clsx(severity === "error" ? "text-bad" : "text-warn")}>
              {message}
            </p>
          ))}
    </div>
  );
}

export function Checkbox({
  title,
  description,
  checked,
  problems,
  onChange,
}: Labelling & { checked: boolean; problems?: FieldProblem[]; onChange(checked: boolean): void }) {
  const id = useId();
  return (
    <div className="flex gap-2">
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-help`}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="mt-0.5 size-3.5 shrink-0 accent-accent-solid"
      />
      <div className="min-w-0">
        <label htmlFor={id} className="block font-medium text-sm">
          {title}
        </label>
        <Help id={`${id}-help`} description={description} problems={problems} />
      </div>
    </div>
  );
}
