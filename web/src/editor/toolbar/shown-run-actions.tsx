import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject, jsonEqual } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Pencil, SquareArrowOutUpRight, X } from "lucide-react";
import { useMemo } from "react";
import { Link } from "wouter";
import { runAddress } from "../../api/addresses.ts";
import { trpc } from "../../api/client.ts";
import { useSelect } from "../../run/selection.ts";
import { buttonClass, IconButton } from "../../ui/button.tsx";
import { useDocument } from "../document/document.ts";

/** Whether the open flow, its layout aside, is no longer the one that a run ran. */
export function useIsEdited(id: string | undefined): boolean {
  const enabled = !useDocument((state) => state.isPast) && id !== undefined;
  const text = useQuery(trpc.runs.get.queryOptions({ id: id ?? "" }, { staleTime: Infinity, enabled })).data?.text;
  const isSameText = useDocument((state) => !enabled || text === undefined || state.text === text);
  const ran = useMemo(() => (isSameText || !text ? undefined : parseFlowSource(text).value), [isSameText, text]);
  const flow = useDocument((state) => state.graph?.flow);
  return useMemo(() => isObject(ran) && !jsonEqual({ ...ran, layout: null }, { ...flow, layout: null }), [ran, flow]);
}

/** For a run shown over the editor, whose flow may be edited after it has run. */
export function ShownRunActions({ id, onClose }: { id: string; onClose(): void }) {
  const edited = useIsEdited(id);
  const select = useSelect();
  function close() {
    select({});
    onClose();
  }
  return (
    <>
      {edited && (
        <span
          title={t`Edited since this run`}
          className="flex h-5 shrink-0 items-center gap-1 rounded-full bg-warn-soft px-1.5 text-sm text-warn"
        >
          <Pencil size={12} />
          <span className="@max-5xl:sr-only">{t`Edited since this run`}</span>
        </span>
      )}
      <Link
        href={runAddress(id)}
        aria-label={t`Open as it ran`}
        title={t`Open as it ran`}
        className={`${buttonClass("quiet")} -mr-2 w-7 px-0!`}
      >
        <SquareArrowOutUpRight size={14} />
      </Link>
      <IconButton icon={X} label={t`Clear from the canvas`} className="-mr-2" onClick={close} />
    </>
  );
}
