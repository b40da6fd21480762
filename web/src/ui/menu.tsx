import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";

export function Menu({ trigger, side, children }: { trigger: ReactNode; side?: "right"; children: ReactNode }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content align="end" side={side} sideOffset={6} className="floating min-w-40 p-1">
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** A menu that asks something at a point of the window. Open for as long as it is rendered. */
export function PointMenu({
  at,
  title,
  onClose,
  children,
}: {
  at: { x: number; y: number };
  title: string;
  onClose(): void;
  children: ReactNode;
}) {
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger
        aria-label={title}
        tabIndex={-1}
        className="fixed size-0"
        style={{ left: at.x, top: at.y }}
      />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="start"
          sideOffset={8}
          collisionPadding={8}
          // The gesture that opened it may still move the focus.
          onFocusOutside={(event) => event.preventDefault()}
          className="floating max-h-(--radix-dropdown-menu-content-available-height) w-72 overflow-y-auto p-1"
        >
          <DropdownMenu.Label className="caption wrap-anywhere px-2 py-1.5">{title}</DropdownMenu.Label>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  hint?: string;
  danger?: boolean;
  onSelect(): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, hint, danger, onSelect, children }: MenuItemProps) {
  return (
    <DropdownMenu.Item
      onSelect={onSelect}
      className={clsx(
        "flex cursor-pointer gap-2 rounded-md px-2 py-1.5 outline-none data-highlighted:bg-sunken",
        danger && "text-bad",
      )}
    >
      {Icon && <Icon size={14} className={clsx("mt-[3px]", !danger && "text-muted")} />}
      <span className="min-w-0 flex-1">
        {children}
        {hint && <span className="block text-muted text-sm">{hint}</span>}
      </span>
    </DropdownMenu.Item>
  );
}
