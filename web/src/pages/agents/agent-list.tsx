import { t } from "@signalbox/shared/language/words";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { SearchBox } from "../../ui/search-box.tsx";
import { agentAddress, KEYS_ADDRESS } from "./address.ts";
import { type Agent, Presence } from "./presence.tsx";

const ROW = "block rounded-md px-2 py-1.5 hover:bg-sunken aria-[current]:bg-accent-soft";

/** `shown` is undefined while the keys are. */
export function AgentList({ agents, shown }: { agents: Agent[]; shown: string | undefined }) {
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = agents.filter(({ name, description, actions, consumes }) =>
    [name, description, ...actions, ...consumes].join(" ").toLowerCase().includes(wanted),
  );
  const groups = { remote: t`Remote agents`, file: t`Project agents` };
  return (
    <nav aria-label={t`Agents`} className="flex w-64 shrink-0 flex-col border-r">
      <div className="flex p-2">
        <SearchBox label={t`Search agents`} value={search} onChange={setSearch} />
      </div>
      <div className="min-h-0 flex-1 space-y-3 overflow-y-auto px-2 pb-2">
        {Object.entries(groups).map(([source, title]) => {
          const own = found.filter((agent) => agent.source === source);
          if (own.length === 0 && (source === "file" || wanted)) return null;
          return (
            <section key={source}>
              <h2 className="caption px-2 py-1">{title}</h2>
              {own.map((agent) => (
                <Link
                  key={agent.name}
                  href={agentAddress(agent.name)}
                  aria-current={agent.name === shown ? "page" : undefined}
                  className={ROW}
                >
                  <span className="flex items-center justify-between gap-2">
                    <span className="truncate font-medium">{agent.name}</span>
                    <Presence agent={agent} />
                  </span>
                  <span className="block truncate text-muted text-sm">{agent.description}</span>
                </Link>
              ))}
              {own.length === 0 && (
                <Link href={KEYS_ADDRESS} className="block px-2 text-accent text-sm hover:underline">
                  {t`None yet. Connect one`}
                </Link>
              )}
            </section>
          );
        })}
        {found.length === 0 && wanted && <p className="px-2 text-muted text-sm">{t`No agent matches.`}</p>}
      </div>
      <div className="border-t p-2">
        <Link
          href={KEYS_ADDRESS}
          aria-current={shown === undefined ? "page" : undefined}
          className={`${ROW} flex items-center gap-2 font-medium`}
        >
          <KeyRound size={14} className="text-muted" />
          {t`Keys of remote agents`}
        </Link>
      </div>
    </nav>
  );
}
