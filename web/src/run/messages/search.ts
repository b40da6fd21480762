import type { Carried } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import { carriedBy, type Hop } from "@signalbox/shared/trace/hops";
import { markOf } from "../status.tsx";

export interface HopFilter {
  text: string;
  /** A sender or a receiver. */
  party: string;
  /** A status or a mark of the message's span. */
  status: string;
}

/** A value's keys and values as people would type them, without JSON's escapes. */
export function searchableText(value: Json | undefined): string {
  const parts: string[] = [];
  JSON.stringify(value, (key, part) => {
    parts.push(key, typeof part === "object" && part !== null ? "" : String(part));
    return part;
  });
  return parts.join("\n").toLowerCase();
}

const texts = new WeakMap<Carried, string>();

function textOf(carried: Carried, large: ReadonlyMap<string, string>): string {
  if (carried.ref) return large.get(carried.ref.hash) ?? carried.ref.preview.toLowerCase();
  const text = texts.get(carried) ?? searchableText(carried.payload);
  texts.set(carried, text);
  return text;
}

/** `large` has the searchable text of the large payloads that have been fetched. The others count by their previews. */
export function filterHops(hops: Hop[], { text, party, status }: HopFilter, large: ReadonlyMap<string, string>): Hop[] {
  const wanted = text.trim().toLowerCase();
  if (!wanted && !party && !status) return hops;
  return hops.filter((hop) => {
    const { span } = hop.record;
    const carried = carriedBy(hop);
    if (party && hop.from !== party && hop.to !== party) return false;
    if (status && span.status !== status && markOf(span) !== status) return false;
    if (!wanted || (carried && textOf(carried, large).includes(wanted))) return true;
    return (
      hop.part === "reply" && `${span.error?.code ?? ""} ${span.error?.message ?? ""}`.toLowerCase().includes(wanted)
    );
  });
}
