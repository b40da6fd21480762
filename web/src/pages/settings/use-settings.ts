import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { onFilesChanged, refreshFiles } from "../../api/changes.ts";
import { type Outputs, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";

export type Settings = Outputs["settings"]["get"];
export type SavedModel = Settings["models"][number];
export type Secret = Settings["secrets"][number];

/** The settings, kept in step with the files. */
export function useSettings() {
  useEffect(
    () =>
      onFilesChanged(() => {
        void outdate(queryClient, trpc.settings.get.pathFilter());
        void outdate(queryClient, trpc.tools.list.pathFilter());
      }),
    [],
  );
  return useQuery(trpc.settings.get.queryOptions());
}

/** A change that a dialog makes. If it is refused, the dialog stays open and has the reason. */
export function useChange(change: () => Promise<unknown>, onDone: () => void) {
  return useMutation({
    mutationFn: change,
    // What was typed may be a secret.
    gcTime: 0,
    onSuccess() {
      refreshFiles();
      onDone();
    },
  });
}
