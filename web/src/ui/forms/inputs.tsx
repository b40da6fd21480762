import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import {
  type ChangeEvent,
  type ComponentProps,
  type CompositionEvent,
  type KeyboardEvent,
  useRef,
  useState,
} from "react";
import { isComposing } from "./typing.ts";

type TextElement = HTMLInputElement | HTMLTextAreaElement;

export interface TextInputProps
  extends Pick<
    ComponentProps<"input">,
    "id" | "placeholder" | "readOnly" | "required" | "className" | "aria-label" | "aria-invalid" | "aria-describedby"
  > {
  value: string;
  onCommit(text: string): void;
  /** Commit on Enter or on leaving, for a name whose half-typed forms should not exist. */
  whenDone?: boolean;
  /** At least this many lines, growing with the text. */
  lines?: number;
  mono?: boolean;
  onLeave?(): void;
}

/** Shows what was typed until the caret leaves, and never commits half of an IME composition. */
export function TextInput({ value, onCommit, whenDone, lines, mono, onLeave, className, ...rest }: TextInputProps) {
  const [draft, setDraft] = useState<string>();
  const composing = useRef(false);
  function finish() {
    if (whenDone && draft !== undefined && draft !== value) onCommit(draft);
    setDraft(undefined);
    onLeave?.();
  }
  const props = {
    ...rest,
    value: draft ?? value,
    spellCheck: false,
    autoComplete: "off",
    className: clsx("control", mono && "py-1 font-mono text-sm", className),
    onChange({ target }: ChangeEvent<TextElement>) {
      setDraft(target.value);
      if (!whenDone && !composing.current) onCommit(target.value);
    },
    onCompositionStart() {
      composing.current = true;
    },
    onCompositionEnd({ currentTarget }: CompositionEvent<TextElement>) {
      composing.current = false;
      if (!whenDone) onCommit(currentTarget.value);
    },
    onBlur: finish,
  };
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    if (whenDone || isComposing(event)) event.preventDefault();
    if (whenDone && !isComposing(event)) finish();
  }
  if (lines === undefined) return <input {...props} onKeyDown={onKeyDown} />;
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
      <ChevronDown size={13} className="pointer-events-none absolute top-2 right-1.5 text-muted" />
    </div>
  );
}
