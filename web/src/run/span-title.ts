import { t } from "@signalbox/shared/language/words";

/** A span's name in the reader's language. Only the searches of `retrieve` are named in words; the rest are people's own names. */
export function spanTitle(name: string): string {
  const [, way, collection = ""] = /^(keyword|vector) search in (.+)$/.exec(name) ?? [];
  if (way === undefined) return name;
  return way === "keyword" ? t`keyword search in ${collection}` : t`vector search in ${collection}`;
}
