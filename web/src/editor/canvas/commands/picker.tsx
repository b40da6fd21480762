import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Command } from "cmdk";
import { type LucideIcon, Search } from "lucide-react";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { isComposing } from "../../../ui/forms/typing.ts";
import type { Point } from "../../graph/geometry.ts";
import { KeyCaps } from "./key-caps.tsx";
import { type Searchable, search } from "./search.ts";

export interface Choice extends Searchable {
  id: string;
  icon: LucideIcon;
  group: string;
  hint?: string;
  keys?: string;
  choose(): void;
}

const MOST_SHOWN = 80;
const SMALL = { width: 340, height: 350 };

interface PickerProps {
  title: string;
  /** A point of the window. Without one it opens large, in the middle. */
  at?: Point;
  choices: Choice[];
  onClose(choice?: Choice): void;
}

/** A list to search and choose from. Open for as long as it is rendered. */
export function Picker({ title, at, choices, onClose }: PickerProps) {
  const [query, setQuery] = useState("");
  const found = search(choices, query);
  const shown = found.slice(0, MOST_SHOWN);
  const within = (start: number, size: number, room: number) => Math.max(8, Math.min(start, room - size - 8));
  const place = at && {
    left: within(at.x, SMALL.width, innerWidth),
    top: within(at.y - 20, SMALL.height, innerHeight),
    width: SMALL.width,
  };
  return (
    <Dialog.Root open onOpenChange={() => onClose()}>
      <Dialog.Portal>
        <Dialog.Overlay className={clsx("fixed inset-0 z-40", !at && "bg-scrim")} />
        <Dialog.Content
          aria-describedby={undefined}
          style={place}
          className={clsx(
            "floating fixed overflow-hidden",
            !at && "top-[14vh] left-1/2 w-[540px] -translate-x-1/2 rounded-xl",
          )}
          onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <Dialog.Title className="sr-only">{title}</Dialog.Title>
          <Command label={title} shouldFilter={false} vimBindings={false} loop>
            <div className="flex items-center gap-2 border-b px-3">
              <Search size={14} className="text-muted" />
              <Command.Input
                value={query}
                onValueChange={setQuery}
                placeholder={title}
                className="h-10 min-w-0 flex-1 outline-none placeholder:text-muted"
              />
            </div>
            <Command.List
              label={title}
              className={clsx("scroll-py-1 overflow-y-auto p-1", at ? "max-h-[306px]" : "max-h-[56vh]")}
            >
              {[...new Set(shown.map(({ group }) => group))].map((group) => (
                <Command.Group key={group} heading={<span className="caption block px-2 pt-1.5 pb-1">{group}</span>}>
                  {shown
                    .filter((choice) => choice.group === group)
                    .map((choice) => (
                      <Command.Item
                        key={choice.id}
                        value={choice.id}
                        onSelect={() => onClose(choice)}
                        className="flex h-8 cursor-pointer items-center gap-2 rounded-md px-2 data-[selected=true]:bg-accent-soft"
                      >
                        <choice.icon size={14} className="text-muted" />
                        <span className="max-w-3/4 shrink-0 truncate">{choice.title}</span>
                        <span title={choice.hint} className="min-w-0 flex-1 truncate text-muted text-sm">
                          {choice.hint}
                        </span>
                        {choice.keys && <KeyCaps keys={choice.keys} />}
                      </Command.Item>
                    ))}
                </Command.Group>
              ))}
            </Command.List>
            {found.length === 0 && (
              <p role="status" className="px-3 pt-2 pb-4 text-center text-muted">{t`Nothing matches.`}</p>
            )}
            {found.length > shown.length && (
              <p className="border-t px-3 py-1.5 text-muted text-sm">{t`The first ${shown.length} of ${found.length}. Type to narrow them down.`}</p>
            )}
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
