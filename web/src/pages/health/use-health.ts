import { useMutation } from "@tanstack/react-query";
import { client, type Outputs, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";

export type Report = Outputs["health"]["report"];
export type Agent = Report["agents"][number];
export type Settings = Report["settings"];
export type History = Outputs["health"]["history"];
export type Point = History["agents"][number]["points"][number];
export type Change = Parameters<typeof client.health.change.mutate>[0];

/** Writes beneath `gateway` in signalbox.yaml. It is pending until the page shows the result. */
export function useGatewayChange(options: { onSuccess?(): void; onError?(error: Error): void }) {
  return useMutation({
    async mutationFn(change: Change) {
      await client.health.change.mutate(change);
      await outdate(queryClient, trpc.health.report.pathFilter());
    },
    ...options,
  });
}

/** A field's text as a setting: nothing removes it, and a number is written as one. */
export function settingOf(typed: string): string | number | null {
  const text = typed.normalize("NFKC").trim();
  if (text === "") return null;
  return /^\d{1,3}(,\d{3})+$|^\d+(\.\d+)?$/.test(text) ? Number(text.replaceAll(",", "")) : text;
}
