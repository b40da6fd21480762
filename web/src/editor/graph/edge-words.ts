import { t } from "@signalbox/shared/language/words";
import { conditionWords } from "./condition-words.ts";
import type { GraphEdge } from "./edges.ts";

/** An edge's label, if it has one. */
export function wordsOn({ kind, when, isElse }: GraphEdge): string | undefined {
  if (kind === "error") return t`on error`;
  if (isElse) return t`else`;
  return when === undefined && kind !== "branch" ? undefined : conditionWords(when);
}
