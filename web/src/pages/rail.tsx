import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import {
  Activity,
  BookOpen,
  Bot,
  HeartPulse,
  Inbox,
  KeyRound,
  type LucideIcon,
  MailX,
  Monitor,
  Moon,
  Settings,
  Sun,
  Waypoints,
  Workflow,
} from "lucide-react";
import { Link, useLocation } from "wouter";
import { trpc } from "../api/client.ts";
import logo from "../logo.svg";
import { IconButton } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { type Theme, useTheme } from "../ui/theme.ts";
import { useHealthSummary } from "./health/summary.ts";
import { LanguageMenu } from "./language-menu.tsx";

const THEMES: Record<Theme, { title: string; icon: LucideIcon }> = {
  system: { title: t`As the system`, icon: Monitor },
  light: { title: t`Light`, icon: Sun },
  dark: { title: t`Dark`, icon: Moon },
};

export function Rail() {
  const waiting = useQuery(trpc.approvals.count.queryOptions()).data;
  const deadLetters = useHealthSummary((summary) => summary.dead_letters);
  const { theme } = useTheme();
  return (
    <nav aria-label={t`Pages`} className="flex w-18 shrink-0 flex-col items-center gap-1 border-r bg-canvas pb-2">
      <img src={logo} alt="Signalbox" className="my-3 size-6" />
      <Place href="/" title={t`Flows`} icon={Workflow} covers={/^\/($|flows)/} />
      <Place href="/runs" title={t`Runs`} icon={Activity} covers={/^\/(runs|saved|compare)/} />
      <Place href="/inbox" title={t`Inbox`} icon={Inbox} covers={/^\/inbox/} count={waiting} />
      <Place href="/agents" title={t`Agents`} icon={Bot} covers={/^\/agent/} />
      <Place href="/routes" title={t`Routes`} icon={Waypoints} covers={/^\/routes/} />
      <Place href="/knowledge" title={t`Knowledge`} icon={BookOpen} covers={/^\/knowledge/} />
      <Place href="/health" title={t`Health`} icon={HeartPulse} covers={/^\/health/} />
      <Place
        href="/dead-letters"
        title={t`Dead letters`}
        icon={MailX}
        covers={/^\/dead-letters/}
        count={deadLetters}
        className="px-2 text-center leading-3.5"
      />
      <Place href="/access" title={t`Access`} icon={KeyRound} covers={/^\/access/} className="mt-auto" />
      <Place href="/settings" title={t`Settings`} icon={Settings} covers={/^\/settings/} />
      <LanguageMenu />
      <Menu side="right" trigger={<IconButton icon={THEMES[theme].icon} label={t`Theme`} />}>
        {Object.entries(THEMES).map(([value, { title, icon }]) => (
          <MenuItem key={value} icon={icon} onSelect={() => useTheme.setState({ theme: value as Theme })}>
            {title}
          </MenuItem>
        ))}
      </Menu>
    </nav>
  );
}

interface PlaceProps {
  href: string;
  title: string;
  icon: LucideIcon;
  /** The addresses that belong to it. */
  covers: RegExp;
  count?: number;
  className?: string;
}

function Place({ href, title, icon: Icon, covers, count = 0, className }: PlaceProps) {
  const [location] = useLocation();
  return (
    <Link
      href={href}
      data-command=""
      aria-label={count > 0 ? t`${title}, ${count} waiting` : undefined}
      aria-current={covers.test(location) ? "page" : undefined}
      className={clsx(
        "relative flex w-16.5 flex-col items-center gap-0.5 rounded-lg py-1.5 font-medium text-muted text-xs hover:text-ink aria-[current]:bg-line aria-[current]:text-ink",
        className,
      )}
    >
      <Icon size={16} />
      {title}{" "}
      {count > 0 && (
        <span className="absolute -top-0.5 left-9 min-w-4 rounded-full bg-accent-solid px-1 text-center font-semibold text-[10px] text-on-accent tabular-nums">
          {count > 99 ? "99+" : count}
        </span>
      )}
    </Link>
  );
}
