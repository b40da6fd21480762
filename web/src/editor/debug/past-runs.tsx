import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { client } from "../../api/client.ts";
import { useRun } from "../../run/run-store.ts";
import { STATUSES } from "../../run/status.tsx";
import { formatMoment } from "../../ui/format.ts";
import { Field } from "../../ui/forms/field.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { useControlState } from "./control.ts";

const MOST_OFFERED = 20;

/** For an answer that holds for as long as its dialog is open, and no longer. */
export const ONCE = { gcTime: 0, staleTime: Infinity, retry: false } as const;

/** A choice among the flow's runs: at first the shown one, or else the latest. */
export function usePastRun() {
  const [flow, shown] = [useControlState((state) => state.flow), useRun((state) => state.view?.runId)];
  const [picked, pick] = useState(shown);
  const { data, error, isPending } = useQuery({
    queryKey: ["runs to take from", flow],
    queryFn: async () => (await client.runs.list.query({ flow, cursor: null, limit: MOST_OFFERED })).items,
    ...ONCE,
  });
  const options = [
    ...(shown ? [{ value: shown, label: t`The run that is shown` }] : []),
    ...(data ?? [])
      .filter(({ run_id }) => run_id !== shown)
      .map(({ run_id, started_at, status, input_preview }) => ({
        value: run_id,
        label: [formatMoment(started_at), STATUSES[status].title, input_preview].filter(Boolean).join(" · "),
      })),
  ];
  const id = picked ?? options[0]?.value;
  return { id, isShown: id === shown, isKnown: id !== undefined || !isPending, options, error, pick };
}

export function PastRunField({ past, onPick }: { past: ReturnType<typeof usePastRun>; onPick(): void }) {
  if (past.id === undefined) return null;
  function onChange(id: string) {
    past.pick(id);
    onPick();
  }
  return (
    <Field title={t`Take it from`}>
      {(field) => <Select {...field} value={past.id ?? ""} options={past.options} onChange={onChange} />}
    </Field>
  );
}
