import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { useState } from "react";

/** The browser keeps which runs make a conversation. What was said is in those runs. */
export interface Conversation {
  id: string;
  runs: string[];
  /** The flow's other inputs, which are asked for once. */
  more: JsonObject;
}

export const propertyOf = (schema: Json | undefined, name: string) =>
  isObject(schema) && isObject(schema.properties) ? schema.properties[name] : undefined;

export function takesMessage(schema: Json | undefined): schema is JsonObject {
  const message = propertyOf(schema, "message");
  return isObject(message) && message.type === "string";
}

/** The text of a flow's output, if it is a text or has but one. */
export function replyText(output: Json): string | undefined {
  const values = isObject(output) ? Object.values(output) : [output];
  const text = isObject(output) && "text" in output ? output.text : values.length === 1 ? values[0] : undefined;
  return typeof text === "string" ? text : undefined;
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
