import { isLive } from "@signalbox/shared/trace/report";
import { use, useEffect, useReducer } from "react";
import { useRun } from "./run-store.ts";
import { SourceContext } from "./source.ts";

/** The time in the shown run: a replay's, a saved or paused run's last, or the present, with a new render as it passes. */
export function useNow(): number {
  const { isReadOnly } = use(SourceContext);
  const fixed = useRun(
    ({ replay, player, view }) =>
      replay?.now ?? (isReadOnly || view?.isPaused ? player?.journal.at(-1)?.at : undefined),
  );
  const lag = useRun(({ view }) => view?.lag ?? 0);
  const pause = useRun(({ status }) => isLive(status) && fixed === undefined && (status === "waiting" ? 1000 : 100));
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!pause) return;
    const timer = setInterval(tick, pause);
    return () => clearInterval(timer);
  }, [pause]);
  return fixed ?? Date.now() - lag;
}
