import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps } from "react";
import { useIsLocked } from "../locked.tsx";
import { type Drafting, useDraft } from "./use-draft.ts";

export interface TextInputProps
  extends Drafting,
    Pick<
      ComponentProps<"input">,
      "id" | "placeholder" | "readOnly" | "required" | "className" | "aria-label" | "aria-invalid" | "aria-describedby"
    > {
  /** At least this many lines, growing with the text. */
  lines?: number;
  mono?: boolean;
  onLeave?(): void;
}

export function TextInput({ value, onCommit, whenDone, lines, mono, onLeave, className, ...rest }: TextInputProps) {
  const draft = useDraft({ value, onCommit, whenDone });
  const props = {
    ...rest,
    ...draft,
    // A locked field cannot be scrolled to its end.
    title: useIsLocked() ? value : undefined,
    className: clsx("control", mono && "py-1 font-mono text-sm", className),
    onBlur() {
      draft.onBlur();
      onLeave?.();
    },
  };
  if (lines === undefined) return <input {...props} />;
  return (
    <textarea
      {...props}
      rows={lines}
      style={{ minHeight: `calc(${lines}lh + 10px)` }}
      className={clsx(props.className, "field-sizing-content max-h-96 resize-none")}
    />
  );
}

export type Option = { value: string; label?: string; group?: string };

interface SelectProps extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  value: string;
  options: Option[];
  onChange(value: string): void;
}

/** A value that is not among the options is still shown, so a mistake in a file can be seen. */
export function Select({ value, options, onChange, className, ...props }: SelectProps) {
  const all = options.some((option) => option.value === value) ? options : [{ value }, ...options];
  const list = (group?: string) =>
    all
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label ?? option.value}
        </option>
      ));
  return (
    <div className={clsx("relative min-w-0", className)}>
      <select
        {...props}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="control appearance-none truncate pr-6"
      >
        {list()}
        {[...new Set(all.flatMap(({ group }) => group ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {list(group)}
          </optgroup>
        ))}
      </select>
      {!useIsLocked() && <ChevronDown size={13} className="pointer-events-none absolute top-2 right-1.5 text-muted" />}
    </div>
  );
}
