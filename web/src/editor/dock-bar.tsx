import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { ChevronDown, ChevronUp } from "lucide-react";
import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { IconButton } from "../ui/button.tsx";

interface DockBarProps<Tab extends string> {
  label: string;
  tabs: readonly Tab[];
  titles: Record<Tab, string>;
  /** Counted on the tab named "problems". */
  problems: Diagnostic[];
  isOpen: boolean;
  onToggle(): void;
  /** After the tabs. */
  children: ReactNode;
}

/** The bar of a lower panel, inside its `Tabs.Root`. */
export function DockBar<Tab extends string>(props: DockBarProps<Tab>) {
  const { label, tabs, titles, problems, isOpen, onToggle, children } = props;
  return (
    <div className="@container flex h-9 shrink-0 items-center gap-2 border-b pr-2 pl-1.5">
      <Tabs.List aria-label={label} className="mr-auto flex h-full">
        {tabs.map((value) => (
          <Tabs.Trigger
            key={value}
            value={value}
            className="-mb-px flex items-center gap-1.5 whitespace-nowrap border-transparent border-b-2 px-2 font-medium text-muted -outline-offset-4 hover:text-ink data-[state=active]:border-ink data-[state=active]:text-ink"
          >
            {titles[value]}
            {value === "problems" && problems.length > 0 && (
              <span
                className={clsx(
                  "rounded-full px-1.5 text-xs",
                  problems.some(({ severity }) => severity === "error")
                    ? "bg-bad-soft text-bad"
                    : "bg-warn-soft text-warn",
                )}
              >
                {problems.length}
              </span>
            )}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {children}
      <IconButton
        icon={isOpen ? ChevronDown : ChevronUp}
        label={isOpen ? t`Hide the lower panel` : t`Show the lower panel`}
        onClick={onToggle}
      />
    </div>
  );
}
