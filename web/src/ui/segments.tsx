import clsx from "clsx";
import { ToggleGroup } from "radix-ui";
import { useIsLocked } from "./locked.tsx";

interface SegmentsProps<Value extends string> {
  label: string;
  value: Value;
  options: Partial<Record<Value, string>>;
  onChange(value: Value): void;
  /** For the side of a label. */
  small?: boolean;
  /** Lists its options in the command palette. */
  commands?: boolean;
}

export function Segments<Value extends string>({
  label,
  value,
  options,
  onChange,
  small,
  commands,
}: SegmentsProps<Value>) {
  // A small one only chooses how a value is typed.
  if (useIsLocked())
    return small ? null : <p className="control flex items-center border-line! bg-canvas!">{options[value]}</p>;
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(next) => next && onChange(next as Value)}
      className="flex rounded-md bg-sunken p-0.5"
    >
      {Object.entries<string | undefined>(options).map(([option, title]) => (
        <ToggleGroup.Item
          key={option}
          value={option}
          data-command={commands ? "" : undefined}
          className={clsx(
            "flex-auto whitespace-nowrap rounded py-px font-medium text-muted data-[state=on]:bg-thumb data-[state=on]:text-ink data-[state=on]:shadow-card",
            small ? "px-1.5 text-xs" : "px-2 text-sm",
          )}
        >
          {title}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
