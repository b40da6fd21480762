import { ToggleGroup } from "radix-ui";

interface SegmentsProps<Value extends string> {
  label: string;
  value: Value;
  options: Partial<Record<Value, string>>;
  onChange(value: Value): void;
}

export function Segments<Value extends string>({ label, value, options, onChange }: SegmentsProps<Value>) {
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
          className="flex-auto whitespace-nowrap rounded px-2 py-px font-medium text-muted text-sm data-[state=on]:bg-thumb data-[state=on]:text-ink data-[state=on]:shadow-card"
        >
          {title}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
