import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject, jsonEqual } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { SquareArrowOutUpRight, X } from "lucide-react";
import { useMemo } from "react";
import { Link } from "wouter";
import { runAddress } from "../../api/addresses.ts";
import { trpc } from "../../api/client.ts";
import { useSelect } from "../../run/selection.ts";
import { buttonClass, IconButton } from "../../ui/button.tsx";
import { useDocument } from "../document/document.ts";

/** For a run shown over the editor, whose flow may be edited after it has run. */
export function ShownRunActions({ id, onClose }: { id: string; onClose(): void }) {
  const text = useQuery(trpc.runs.get.queryOptions({ id }, { staleTime: Infinity })).data?.text;
  const ran = useMemo(() => (text ? parseFlowSource(text).value : undefined), [text]);
  const flow = useDocument((state) => state.graph?.flow);
  const edited = isObject(ran) && !jsonEqual({ ...ran, layout: null }, { ...flow, layout: null });
  const select = useSelect();
  function close() {
    select({});
    onClose();
  }
  return (
    <>
      {edited && (
        <span className="truncate rounded-full bg-warn-soft px-2 text-sm text-warn">{t`Edited since this run`}</span>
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
