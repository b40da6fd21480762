import { t } from "@signalbox/shared/language/words";
import { Popover } from "radix-ui";
import type { ReactNode } from "react";
import type { Suggestion } from "./template-help.ts";

interface SuggestionListProps {
  id: string;
  items: Suggestion[];
  active: number;
  /** The list opens beneath this. */
  anchor: ReactNode;
  onPick(item: Suggestion): void;
}

const keepFocus = (event: { preventDefault(): void }) => event.preventDefault();
const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: "nearest" });

/** It never takes the focus: its field handles the keys. */
export function SuggestionList({ id, items, active, anchor, onPick }: SuggestionListProps) {
  return (
    <Popover.Root open>
      <Popover.Anchor asChild>{anchor}</Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          id={id}
          role="listbox"
          aria-label={t`Suggestions`}
          align="start"
          alignOffset={-12}
          sideOffset={6}
          collisionPadding={8}
          onOpenAutoFocus={keepFocus}
          onCloseAutoFocus={keepFocus}
          onMouseDown={keepFocus}
          className="floating max-h-[min(16rem,var(--radix-popover-content-available-height))] w-88 overflow-y-auto p-1"
        >
          {items.map((item, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus, and has the keys
            <div
              key={item.label}
              id={`${id}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              ref={index === active ? reveal : undefined}
              onClick={() => onPick(item)}
              className="flex h-6 cursor-pointer items-center gap-3 rounded px-2 text-sm hover:bg-sunken aria-selected:bg-accent-soft"
            >
              <span className="truncate font-mono">{item.label}</span>{" "}
              <span className="min-w-0 flex-1 truncate text-right text-muted text-xs">{item.detail}</span>
            </div>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
