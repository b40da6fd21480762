import { type Hop, HopLog } from "@signalbox/shared/trace/hops";
import { useRun, useRunView } from "../run-store.ts";
import { type RunView, trafficKey } from "../run-view.ts";
import { useSelection } from "../selection.ts";
import { messageIdOf } from "../use-open.ts";

const logs = new WeakMap<RunView, HopLog>();

/** All the messages of the shown run. They are listed only once somebody looks, and from then on as they come. */
export function useHopLog(): HopLog | undefined {
  const [view, player] = [useRunView(), useRun((state) => state.player)];
  if (!view?.run || !player) return undefined;
  const log = logs.get(view) ?? new HopLog(view.trace, view.run.root);
  logs.set(view, log);
  log.update(player.journal);
  return log;
}

/** The place of the open message, or else of the selected span's reply; -1 for none. */
export function useSelectedHop(hops: Hop[]): number {
  const { span, message, via } = useSelection((selection) => selection);
  if (!span) return -1;
  return hops.findIndex(
    (hop) =>
      hop.record.span.span_id === span &&
      (message ? messageIdOf(hop) === message : hop.part === "reply") &&
      (!via || (hop.edge && trafficKey(hop.edge) === via)),
  );
}
