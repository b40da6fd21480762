import { create } from "zustand";
import { client, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";

/** What every page shows of the server's health. */
export const useHealthSummary = create(() => ({ level: 0, is_by_hand: false, dead_letters: 0 }));

export function followHealth(): () => void {
  const subscription = client.health.summary.subscribe(undefined, {
    onData(summary) {
      useHealthSummary.setState(summary);
      void outdate(queryClient, trpc.deadLetters.list.pathFilter());
    },
  });
  return () => subscription.unsubscribe();
}
