import { t } from "@signalbox/shared/language/words";
import { useState } from "react";
import { SearchBox } from "../ui/search-box.tsx";
import { useBoard } from "./canvas/board.ts";
import { addStepNearby, TARGET_DRAG } from "./canvas/gestures/adding.ts";
import { useTargets } from "./targets.ts";

export function Palette() {
  const [search, setSearch] = useState("");
  const board = useBoard();
  const wanted = search.trim().toLowerCase();
  const found = [...useTargets().values()].filter(({ name, title, help }) =>
    `${name} ${title} ${help}`.toLowerCase().includes(wanted),
  );
  return (
    <aside aria-label={t`Palette`} className="flex h-full flex-col">
      <div className="flex p-2">
        <SearchBox label={t`Search steps`} value={search} onChange={setSearch} />
      </div>
      <div className="min-h-0 flex-1 space-y-3 overflow-y-auto px-2 pb-2">
        {[...new Set(found.map(({ group }) => group))].map((group) => (
          <section key={group}>
            <h2 className="caption px-1.5 py-1">{group}</h2>
            {found
              .filter((target) => target.group === group)
              .map((target) => (
                <button
                  key={target.name}
                  type="button"
                  title={target.help}
                  draggable
                  onDragStart={({ dataTransfer }) => dataTransfer.setData(TARGET_DRAG, JSON.stringify(target.newStep))}
                  onClick={() => addStepNearby(board, target.newStep)}
                  className="flex h-8 w-full cursor-grab! items-center gap-2 rounded-md px-1.5 text-left hover:bg-sunken"
                >
                  <span className="grid size-5.5 shrink-0 place-items-center rounded-md border bg-raised text-muted">
                    <target.icon size={13} />
                  </span>
                  <span className="truncate">{target.title}</span>
                </button>
              ))}
          </section>
        ))}
        {found.length === 0 && <p className="px-1.5 text-muted text-sm">{t`No kind or agent matches.`}</p>}
      </div>
    </aside>
  );
}
