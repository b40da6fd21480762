import type { Json } from "@signalbox/shared/language/json";
import { parseSource } from "@signalbox/shared/language/source";
import { t } from "@signalbox/shared/language/words";
import { stringify } from "yaml";

/** YAML is slow to read at each key, and limited to the size of a flow's file. */
const LONGEST_YAML = 50_000;

export function payloadText(value: Json): string {
  const json = JSON.stringify(value, null, 2);
  return json.length > LONGEST_YAML ? json : stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
}

export function readPayload(text: string): { value?: Json; problem?: string } {
  if (text.trim() === "") return { problem: t`Type a value, as YAML or JSON.` };
  try {
    return { value: JSON.parse(text) };
  } catch {
    const { value, diagnostics } = parseSource(text);
    const [first] = diagnostics;
    return first ? { problem: t`Line ${first.line}: ${first.message}` } : { value: value ?? null };
  }
}
