import { t } from "@signalbox/shared/language/words";
import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { canEdit } from "../../../api/caller.ts";
import { IconButton } from "../../../ui/button.tsx";
import { DEBUG_COMMANDS } from "../../debug/commands.ts";
import type { Command } from "./command.ts";
import { COMMAND_GROUPS } from "./commands.ts";
import { KeyCaps } from "./key-caps.tsx";

type Row = [title: string, keys: string];

const forEditors = (...rows: Row[]) => (canEdit() ? rows : []);
const isOffered = (command: Command) => canEdit() || (command.isLooking && !DEBUG_COMMANDS.includes(command));

const groups = (): { name: string; rows: Row[] }[] => [
  ...COMMAND_GROUPS.map(({ name, commands }) => ({
    name,
    rows: commands.filter(isOffered).flatMap(({ title, keys }): Row[] => (keys?.[0] ? [[title, keys[0]]] : [])),
  })),
  {
    name: t`Get around`,
    rows: [
      [t`Select the step that way`, "Mod+ArrowRight"],
      [t`Select that step too`, "Mod+Shift+ArrowRight"],
      [t`Go through edges and steps`, "Tab"],
      ...forEditors([t`Move the selection`, "ArrowRight"], [t`Move it further`, "Shift+ArrowRight"]),
      [t`Leave the form, or deselect`, "Escape"],
    ],
  },
  {
    name: t`With the mouse`,
    rows: [
      [t`Select with a box`, `Shift+${t`Drag`}`],
      [t`Select one more`, `Mod+${t`Click`}`],
      [t`Zoom`, `Mod+${t`Scroll`}`],
      ...forEditors([t`Add a step there`, t`Double-click`]),
    ],
  },
];

export function ShortcutSheet({ onClose }: { onClose(): void }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => event.preventDefault()}
          className="floating fixed top-1/2 left-1/2 max-h-[92vh] w-[960px] max-w-[96vw] -translate-1/2 overflow-y-auto rounded-xl p-5"
        >
          <header className="mb-3 flex items-center justify-between">
            <Dialog.Title className="font-semibold text-[15px]">{t`Keyboard shortcuts`}</Dialog.Title>
            <IconButton icon={X} label={t`Close`} onClick={onClose} />
          </header>
          <div className="columns-3 gap-8">
            {groups()
              .filter(({ rows }) => rows.length > 0)
              .map(({ name, rows }) => (
                <section key={name} className="break-inside-avoid pb-4">
                  <h3 className="caption mb-1">{name}</h3>
                  <dl>
                    {rows.map(([title, keys]) => (
                      <div key={title} className="flex min-h-[26px] items-center justify-between gap-3">
                        <dt>{title}</dt>
                        <dd>
                          <KeyCaps keys={keys} />
                        </dd>
                      </div>
                    ))}
                  </dl>
                </section>
              ))}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
