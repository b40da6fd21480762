import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "../../api/client.ts";
import type { Part, Version } from "../../editor/publishing/publications.ts";
import { formatMoment } from "../../ui/format.ts";

type Edit = Outputs["history"]["list"][number];

/** A state of the flow that can be looked at: the files as they stand, a published version, or an edit. */
export interface Point {
  /** What the address calls it. */
  id: string;
  time: number;
  edit?: Edit;
  version?: Version;
}

export const NOW: Point = { id: "now", time: Number.POSITIVE_INFINITY };

/** Newest first. */
export function pointsOf(edits: Edit[], versions: Version[]): Point[] {
  return [
    ...versions.map((version) => ({ id: `v${version.version}`, time: Date.parse(version.published_at), version })),
    ...edits.map((edit) => ({ id: edit.id, time: edit.began_at, edit })),
  ].sort((left, right) => right.time - left.time);
}

/** What a point is compared with unless another is chosen: the one of its own sort before it. */
export function usualBase(point: Point, points: Point[]): Point | undefined {
  if (point === NOW) return points.find(({ version }) => version?.live) ?? points.filter(({ edit }) => edit)[1];
  return points.slice(points.indexOf(point) + 1).find(({ version }) => !version === !point.version);
}

export function titleOf({ edit, version }: Point): string {
  return edit ? formatMoment(edit.ended_at) : version ? t`Version ${version.version}` : t`The files now`;
}

/** An edit has only the flow's own text. `isWhole` says that sub-flows and agents are there too. */
export function useParts(name: string, point: Point | undefined) {
  const { edit, version } = point ?? {};
  const fixed = { staleTime: Number.POSITIVE_INFINITY };
  const text = useQuery(
    trpc.history.text.queryOptions({ id: edit?.id ?? "", revision: edit?.revision }, { ...fixed, enabled: !!edit }),
  );
  const pinned = useQuery(
    trpc.publications.parts.queryOptions({ name, version: version?.version ?? 1 }, { ...fixed, enabled: !!version }),
  );
  const draft = useQuery(trpc.publications.draft.queryOptions({ name }, { enabled: point === NOW }));
  if (!point) return { parts: [] as Part[], isWhole: false };
  const { error, refetch } = edit ? text : version ? pinned : draft;
  const own = text.data === undefined ? undefined : [{ type: "flow" as const, name, text: text.data }];
  const parts: Part[] | undefined = edit ? own : version ? pinned.data : draft.data?.parts;
  return { parts, isWhole: edit ? false : version ? true : draft.data?.isWhole === true, error, refetch };
}
