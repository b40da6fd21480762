import { type Json, jsonEqual } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { use } from "react";
import { trpc } from "../../api/client.ts";
import { SourceContext } from "../../run/source.ts";
import { useDocument } from "../document/document.ts";
import { textOf } from "../targets.ts";

export const useFlowName = () => useDocument((state) => textOf(state.graph?.flow.workflow));

/** The triggers of the version that is published. Undefined until they are known, and for a run from a file. */
export function usePublishedTriggers() {
  const [flow, { isReadOnly }] = [useFlowName(), use(SourceContext)];
  const { data } = useQuery(trpc.triggers.published.queryOptions({ flow }, { enabled: flow !== "" && !isReadOnly }));
  return data && { ...data, has: (trigger: Json) => data.triggers.some((live) => jsonEqual(live as Json, trigger)) };
}

export const liveWords = (isLive: boolean) => (isLive ? t`Live` : t`Not published`);
