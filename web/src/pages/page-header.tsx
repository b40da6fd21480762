import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";

interface PageHeaderProps {
  title: string;
  parent?: { title: string; href: string };
  /** Beside the title. */
  details?: ReactNode;
  /** At the far end. */
  children?: ReactNode;
}

export function PageHeader({ title, parent, details, children }: PageHeaderProps) {
  useEffect(() => {
    document.title = `${title} · Signalbox`;
  }, [title]);
  return (
    <header className="flex h-12 shrink-0 items-center gap-2 border-b pr-2.5 pl-4">
      {parent && (
        <>
          <Link href={parent.href} className="max-w-1/4 shrink-0 truncate text-muted hover:text-ink">
            {parent.title}
          </Link>
          <span aria-hidden className="text-line-strong">
            /
          </span>
        </>
      )}
      <h1 title={title} className="truncate font-semibold text-[14px]">
        {title}
      </h1>
      <div className="mr-auto flex max-w-1/2 shrink-0 items-center gap-2">{details}</div>
      {children}
    </header>
  );
}
