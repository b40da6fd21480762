import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { diff3Merge } from "node-diff3";

/** Lines that both sides changed. `line` is the first of them in my text. */
export interface Clash {
  line: number;
  mine: string;
  theirs: string;
}

/** Comparing lines takes time by the square of their number. */
const MOST_LINES = 8000;

const isReadable = (text: string) => parseFlowSource(text).value !== undefined;

/** Both sides' changes to `base` in one text, unless they touch the same lines or do not read as YAML together. */
export function merge(base: string, mine: string, theirs: string): { text?: string; clashes: Clash[] } {
  const [ours = [], old = [], others = []] = [mine, base, theirs].map((text) => text.split(/(?<=\n)/));
  if (Math.max(ours.length, old.length, others.length) > MOST_LINES) return { clashes: [] };
  const regions = diff3Merge(ours, old, others, { excludeFalseConflicts: true });
  const clashes = regions.flatMap(({ conflict }) =>
    conflict ? { line: conflict.aIndex + 1, mine: conflict.a.join(""), theirs: conflict.b.join("") } : [],
  );
  if (clashes.length > 0) return { clashes };
  const text = regions.flatMap(({ ok }) => ok ?? []).join("");
  return isReadable(text) || !isReadable(mine) || !isReadable(theirs) ? { text, clashes } : { clashes };
}
