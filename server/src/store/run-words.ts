import type { Json } from "@signalbox/shared/language/json";

/** Of a run's input, of its output and of its error, each. It keeps a row small, and a search quick. */
const MOST_CHARACTERS = 500;

/** The start of the texts and numbers in a value, without keys or quotes. The rest of a large one is never visited. */
export function wordsIn(value: Json | undefined): string {
  let words = "";
  let visits = 0;
  function visit(part: Json | undefined): void {
    if (typeof part !== "object" || part === null) {
      if (typeof part === "string" || typeof part === "number")
        words += `${words && " · "}${String(part).slice(0, MOST_CHARACTERS)}`;
      return;
    }
    for (const inner of Array.isArray(part) ? part : "$file" in part ? [part.name] : Object.values(part)) {
      if (words.length >= MOST_CHARACTERS || visits++ > MOST_CHARACTERS) return;
      visit(inner);
    }
  }
  visit(value);
  return words
    .slice(0, MOST_CHARACTERS)

    .replace(/[\s\0]+/g, " ");
}

/** Done here rather than in SQL, where only ASCII has a lower case. */
export const searchable = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\0]+/g, " ");
