import { t } from "@signalbox/shared/language/words";
import { Command } from "cmdk";
import { Check, type LucideIcon, PencilLine } from "lucide-react";
import { Popover } from "radix-ui";
import { type ReactNode, useState } from "react";
import { isComposing } from "./forms/typing.ts";

export interface PickerItem {
  value: string;
  group: string;
  hint?: string;
  icon: LucideIcon;
}

/** A panel beneath its trigger. `children` is rendered only while it is open. */
export function PickerPopover({
  trigger,
  label,
  children,
}: {
  trigger: ReactNode;
  label: string;
  children(close: () => void): ReactNode;
}) {
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>{trigger}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
          className="floating flex max-h-[min(24rem,var(--radix-popover-content-available-height))] w-80 flex-col"
        >
          {children(() => setOpen(false))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface PickerListProps {
  /** Of the search field. */
  label: string;
  items: PickerItem[];
  chosen: string[];
  notes: string[];
  onPick(value: string): void;
}

/** A list to search. What is typed can be picked too, for something that does not exist yet. */
export function PickerList({ label, items, chosen, notes, onPick }: PickerListProps) {
  const [typed, setTyped] = useState("");
  const search = typed.trim();
  const holds = (text = "") => text.toLowerCase().includes(search.toLowerCase());
  const named = items.filter(({ value }) => holds(value));
  const found = named.length > 0 ? named : items.filter(({ hint }) => holds(hint));
  const row = ({ value, hint, icon: Icon }: Omit<PickerItem, "group">) => (
    <Command.Item
      key={value}
      value={value}
      onSelect={() => onPick(value)}
      className="flex cursor-pointer gap-2 rounded-md px-2 py-1 data-[selected=true]:bg-sunken"
    >
      <Icon size={14} className="mt-[3px] text-muted" />
      <span className="min-w-0 flex-1">
        <span className="block truncate">{value}</span>
        {hint && <span className="block truncate text-muted text-xs">{hint}</span>}
      </span>
      {chosen.includes(value) && <Check size={14} role="img" aria-label={t`Chosen`} className="mt-[3px] text-accent" />}
    </Command.Item>
  );
  return (
    <Command label={label} shouldFilter={false} loop className="flex min-h-0 flex-col">
      <Command.Input
        value={typed}
        onValueChange={setTyped}
        placeholder={label}
        className="h-9 shrink-0 border-b px-3 outline-none placeholder:text-muted"
      />
      <Command.List label={t`Suggestions`} className="min-h-0 overflow-y-auto p-1">
        {[...new Set(found.map(({ group }) => group))].map((group) => (
          <Command.Group key={group} heading={<span className="caption block px-2 pt-1.5 pb-0.5">{group}</span>}>
            {found.filter((item) => item.group === group).map(row)}
          </Command.Group>
        ))}
        {search !== "" &&
          !items.some(({ value }) => value === search) &&
          row({ value: search, hint: t`Use it as typed`, icon: PencilLine })}
      </Command.List>
      {notes.map((note) => (
        <p key={note} role="status" className="wrap-anywhere shrink-0 border-t px-3 py-2 text-muted text-xs">
          {note}
        </p>
      ))}
    </Command>
  );
}
