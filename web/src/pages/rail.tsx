import { Activity, type LucideIcon, Monitor, Moon, Sun, Workflow } from "lucide-react";
import { Link, useLocation } from "wouter";
import logo from "../logo.svg";
import { IconButton } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { type Theme, useTheme } from "../ui/theme.ts";

const PLACES = [
  { href: "/", title: "Flows", icon: Workflow, covers: /^\/($|flows)/ },
  { href: "/runs", title: "Runs", icon: Activity, covers: /^\/runs/ },
];

const THEMES: Record<Theme, { title: string; icon: LucideIcon }> = {
  system: { title: "As the system", icon: Monitor },
  light: { title: "Light", icon: Sun },
  dark: { title: "Dark", icon: Moon },
};

export function Rail() {
  const [location] = useLocation();
  const { theme } = useTheme();
  return (
    <nav aria-label="Pages" className="flex w-14 shrink-0 flex-col items-center gap-1 border-r bg-canvas pb-2">
      <img src={logo} alt="Signalbox" className="my-3 size-6" />
      {PLACES.map(({ href, title, icon: Icon, covers }) => (
        <Link
          key={href}
          href={href}
          aria-current={covers.test(location) ? "page" : undefined}
          className="flex w-11 flex-col items-center gap-0.5 rounded-lg py-1.5 font-medium text-muted text-xs hover:text-ink aria-[current]:bg-line aria-[current]:text-ink"
        >
          <Icon size={16} />
          {title}
        </Link>
      ))}
      <Menu side="right" trigger={<IconButton icon={THEMES[theme].icon} label="Theme" className="mt-auto" />}>
        {Object.entries(THEMES).map(([value, { title, icon }]) => (
          <MenuItem key={value} icon={icon} onSelect={() => useTheme.setState({ theme: value as Theme })}>
            {title}
          </MenuItem>
        ))}
      </Menu>
    </nav>
  );
}
