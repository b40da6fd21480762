import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import { replaceQuery } from "../../../api/addresses.ts";
import { type Outputs, trpc } from "../../../api/client.ts";
import { RunContext, useFollowedRun } from "../../../run/run-store.ts";
import { SelectionContext, selectionFromAddress, writeToAddress } from "../../../run/selection.ts";

interface OpenDelivery {
  /** The id of the run that delivers the open message. */
  id?: string;
  run?: Outputs["runs"]["get"];
  error?: unknown;
  open(id: string | undefined): void;
}

const DeliveryContext = createContext<OpenDelivery>({ open() {} });

export const useDelivery = () => use(DeliveryContext);

/** Follows one delivery at a time, so that a run's message panel and waterfall work inside it. */
export function DeliveryScope({ children }: { children: ReactNode }) {
  const [selection] = useState(selectionFromAddress);
  const [opened, setOpened] = useState({ id: new URLSearchParams(location.search).get("delivery") ?? undefined });
  const { id } = opened;
  const { data: run, error } = useQuery(
    trpc.runs.get.queryOptions({ id: id ?? "" }, { enabled: id !== undefined, staleTime: Infinity }),
  );
  const store = useFollowedRun(run);
  const routed = useStore(store, ({ view }) => (view?.runId === id ? view?.run?.root.chain.routed : undefined));

  useEffect(() => {
    replaceQuery({ delivery: opened.id });
    const { span, message = routed?.envelope.id } = selection.getState();
    // An address gives only a message's id, and a routed message's does not name its span.
    const isNamed = selection.getState().message !== undefined || span === undefined;
    if (routed && isNamed && message === routed.envelope.id)
      selection.setState({ span: routed.span, message: routed.envelope.id });
  }, [opened, routed, selection]);
  useEffect(
    () =>
      selection.subscribe((state) => {
        writeToAddress(state);
        // The panel's own button closes it by selecting nothing.
        if (!state.span && state.steps.length === 0) setOpened({ id: undefined });
      }),
    [selection],
  );

  const delivery = useMemo(() => {
    function open(next: string | undefined) {
      selection.setState({ steps: [], edges: [] }, true);
      setOpened({ id: next });
    }
    return { id, run, error, open };
  }, [id, run, error, selection]);
  return (
    <DeliveryContext value={delivery}>
      <RunContext value={store}>
        <SelectionContext value={selection}>{children}</SelectionContext>
      </RunContext>
    </DeliveryContext>
  );
}
