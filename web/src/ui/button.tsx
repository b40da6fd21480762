import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { useIsLocked } from "./locked.tsx";

const LOOKS = {
  primary: "bg-accent-solid text-on-accent shadow-card enabled:hover:brightness-110",
  plain: "border border-line-strong bg-raised shadow-card hover:bg-sunken",
  quiet: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border border-bad/40 bg-bad-soft text-bad hover:border-bad",
};

/** For a quiet button among fields. */
export const SMALL_BUTTON = "h-6! px-1.5! text-sm";

export function buttonClass(look: keyof typeof LOOKS = "plain"): string {
  return clsx(
    "inline-flex h-7 shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md px-2.5 font-medium disabled:pointer-events-none disabled:opacity-45",
    LOOKS[look],
  );
}

type ButtonProps = ComponentProps<"button"> & { look?: keyof typeof LOOKS; icon?: LucideIcon };

export function Button({ look, icon: Icon, className, children, ...props }: ButtonProps) {
  if (useIsLocked()) return null;
  return (
    <button type="button" className={clsx(buttonClass(look), className)} {...props}>
      {Icon && <Icon size={14} />}
      {children}
    </button>
  );
}

type IconButtonProps = ComponentProps<"button"> & { icon: LucideIcon; label: string; small?: boolean };

export function IconButton({ icon: Icon, label, small, className, ...props }: IconButtonProps) {
  if (useIsLocked()) return null;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-md text-muted enabled:hover:bg-sunken enabled:hover:text-ink disabled:opacity-35",
        small ? "size-6" : "size-7",
        className,
      )}
      {...props}
    >
      <Icon size={small ? 13 : 15} />
    </button>
  );
}
