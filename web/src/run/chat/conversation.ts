import type { JsonObject } from "@signalbox/shared/language/json";
import { useState } from "react";

/** The browser keeps which runs make a conversation. What was said is in those runs. */
export interface Conversation {
  id: string;
  runs: string[];
  /** The flow's other inputs, which are asked for once. */
  more: JsonObject;
}

const begin = (): Conversation => ({
  id: crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "",
  runs: [],
  more: {},
});

function recall(key: string): Conversation | undefined {
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? "null");
    return Array.isArray(kept?.runs) ? kept : undefined;
  } catch {
    return undefined;
  }
}

export function useConversation(key: string) {
  const [conversation, setConversation] = useState(() => recall(key) ?? begin());
  function keep(next: Conversation) {
    setConversation(next);
    localStorage.setItem(key, JSON.stringify(next));
  }
  function addTurn(run: string, more: JsonObject) {
    // Another tab may have added turns of its own.
    const kept = recall(key);
    const { id, runs } = kept?.id === conversation.id ? kept : conversation;
    keep({ id, runs: [...runs, run], more });
  }
  return { conversation, addTurn, beginAnew: () => keep(begin()) };
}
