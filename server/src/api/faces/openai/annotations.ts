import { asPassages, findMarkers, LONGEST_ANSWER, type Quotable } from "@signalbox/shared/language/citations";
import { isObject, type Json } from "@signalbox/shared/language/json";

const isWebAddress = (value: Json | undefined): value is string =>
  typeof value === "string" && /^https?:\/\/\S+$/i.test(value);

/** Where the document is on the web, or else the passage on the Knowledge page. */
function addressOf({ url, metadata, source, collection, id }: Quotable, base: string): string | undefined {
  const own = [url, isObject(metadata) ? metadata.url : undefined, source].find(isWebAddress);
  if (own || typeof collection !== "string" || typeof id !== "string") return own;
  return `${base}/knowledge/${encodeURIComponent(collection)}?${new URLSearchParams({ passage: id })}`;
}

/** Clients list sources in an order of their own, so the title says which number the text has for this one. */
function titleOf({ source, title, heading, page }: Quotable, number: number): string {
  const place = [source, heading ?? title, typeof page === "number" && `page ${page}`];
  return `[${number}] ${place.filter((part) => part && typeof part === "string").join(" · ")}`.trim();
}

/**
 * The citations of the output's `documents` in an answer, as OpenAI gives those of a web search. `before` is what a
 * stream had sent before the answer. Positions count code points.
 */
export function annotationsOf(answer: string, output: Json, base: string, before = "") {
  const passages = isObject(output) ? asPassages(output.documents) : undefined;
  if (!passages || answer.length > LONGEST_ANSWER) return undefined;
  let [read, end_index] = [0, [...before].length];
  const annotations = findMarkers(answer, passages).flatMap(({ start, end, citations }) => {
    const start_index = end_index + [...answer.slice(read, start)].length;
    [read, end_index] = [end, start_index + [...answer.slice(start, end)].length];
    return citations.flatMap(({ number }) => {
      const passage = number === null ? undefined : passages[number - 1];
      const url = passage && addressOf(passage, base);
      if (!number || !url) return [];
      return { type: "url_citation", url_citation: { url, title: titleOf(passage, number), start_index, end_index } };
    });
  });
  return annotations.length > 0 ? annotations : undefined;
}
