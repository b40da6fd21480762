import { t } from "@signalbox/shared/language/words";
import { useMutation, useQuery } from "@tanstack/react-query";
import { refreshFiles } from "../../api/changes.ts";
import { type Outputs, trpc } from "../../api/client.ts";
import { showError } from "../../ui/toast.tsx";

export type Publication = Outputs["publications"]["list"][number];
export type Version = Outputs["publications"]["versions"][number];
export type Part = Outputs["publications"]["parts"][number];

export const usePublications = () => useQuery(trpc.publications.list.queryOptions(undefined, { staleTime: 1000 }));

/** Undefined if the flow is not published, and until that is known. */
export const usePublication = (name: string) => usePublications().data?.find(({ flow }) => flow === name);

export const CHANGES_PUBLICATION = { onSuccess: refreshFiles, onError: (error: unknown) => showError(error) };

export const useRollBack = () => useMutation(trpc.publications.rollBack.mutationOptions(CHANGES_PUBLICATION));

export function partTitle({ type, name }: Pick<Part, "type" | "name">, flow: string): string {
  if (type === "limits") return t`Default limits`;
  return type === "agent" ? t`Agent ${name}` : name === flow ? t`This flow` : t`Sub-flow ${name}`;
}
