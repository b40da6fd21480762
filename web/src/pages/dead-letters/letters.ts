import { RUN_ERROR_CODES } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import { client, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";

export interface Action {
  verb: "replay" | "discard";
  letters: Parameters<typeof client.deadLetters.discard.mutate>[0]["letters"];
  edit?: { topic?: string; payload?: Json };
}

/** The most ids that one request takes. */
const IDS_AT_ONCE = 1000;

/** The filter that the address holds. */
export function useLetterFilter() {
  const [query] = useSearchParams();
  return {
    reason: RUN_ERROR_CODES.find((code) => code === query.get("reason")),
    topic: query.get("topic") || undefined,
    to: query.get("to") || undefined,
    trace_id: query.get("trace_id") || undefined,
  };
}

async function act({ verb, letters, edit }: Action): Promise<number> {
  const { ids } = letters;
  if (ids && ids.length > IDS_AT_ONCE) {
    const first = await act({ verb, letters: { ids: ids.slice(0, IDS_AT_ONCE) } });
    return first + (await act({ verb, letters: { ids: ids.slice(IDS_AT_ONCE) } }));
  }
  const { replay, discard } = client.deadLetters;
  return (await (verb === "replay" ? replay.mutate({ letters, edit }) : discard.mutate({ letters }))).count;
}

export type OnDone = (count: number, action: Action) => void;

export function useLetterAction(onDone: OnDone, onError?: (error: Error) => void) {
  return useMutation({
    mutationFn: act,
    onSuccess: (count, action) => onDone(count, action),
    onError,
    onSettled: () => outdate(queryClient, trpc.deadLetters.list.pathFilter()),
  });
}
