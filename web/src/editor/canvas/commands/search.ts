export interface Searchable {
  title: string;
  /** Also searched, but a match here counts for less. */
  words?: string;
}

const fold = (text: string) => text.normalize("NFKC").toLowerCase();

/** The items that hold every word of the query: a whole title first, then titles that begin with it, then the rest in their order. */
export function search<Item extends Searchable>(items: Item[], query: string): Item[] {
  const wanted = fold(query).trim();
  if (wanted === "") return items;
  const parts = wanted.split(/\s+/);
  const holdsAll = (text: string) => parts.every((part) => text.includes(part));
  const ranked = items.map((item) => {
    const [title, words] = [fold(item.title), fold(item.words ?? "")];
    const tests = [
      title === wanted,
      title.startsWith(wanted),
      holdsAll(title),
      words.startsWith(wanted),
      holdsAll(`${title} ${words}`),
    ];
    return { item, rank: tests.indexOf(true) };
  });
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((left, right) => left.rank - right.rank)
    .map(({ item }) => item);
}
