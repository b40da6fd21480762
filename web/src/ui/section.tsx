import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export function Section({ title, action, children }: { title?: string; action?: ReactNode; children?: ReactNode }) {
  return (
    <section aria-label={title} className="space-y-3 border-b px-3.5 py-3">
      {title && (
        <header className="flex h-5 items-center justify-between gap-2">
          <h3 className="truncate font-semibold text-sm">{title}</h3>
          {action}
        </header>
      )}
      {children}
    </section>
  );
}

export function PanelHeader({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}) {
  return (
    <header className="sticky top-0 z-10 flex h-10 items-center gap-2 border-b bg-panel pr-2 pl-3.5">
      <Icon size={15} className="text-muted" />
      <h2 className="min-w-0 flex-1 truncate font-semibold" title={title}>
        {title}
      </h2>
      {children}
    </header>
  );
}

/** Names and values in two columns. A fact with no value is left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1 text-sm">
      {facts.map(([name, value]) =>
        value === undefined ? null : (
          <div key={name} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ),
      )}
    </dl>
  );
}
