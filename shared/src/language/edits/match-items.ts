import { isObject, type Json, jsonEqual } from "../json.ts";

/** For each wanted item, the index of the old item whose text it takes over, if there is one. */
export function matchItems(old: Json[], wanted: Json[]): (number | undefined)[] {
  const matches: (number | undefined)[] = wanted.map(() => undefined);
  const free = new Set(old.keys());

  function take(index: number, oldIndex: number | undefined): void {
    if (oldIndex !== undefined && matches[index] === undefined && free.delete(oldIndex)) matches[index] = oldIndex;
  }

  function matchBy(mark: (item: Json) => unknown): void {
    const candidates = new Map<unknown, number[]>();
    for (const index of free) {
      const key = mark(old[index] as Json);
      if (key !== undefined) candidates.set(key, [...(candidates.get(key) ?? []), index]);
    }
    wanted.forEach((item, index) => {
      if (matches[index] === undefined) take(index, candidates.get(mark(item))?.shift());
    });
  }

  matchBy((item) => (typeof item === "object" && item !== null ? item : undefined));
  const nothingMoved = matches.every((match, index) => (match ?? index) === index);
  if (nothingMoved && old.length === wanted.length)
    for (const index of free) if (jsonEqual(old[index], wanted[index])) take(index, index);
  matchBy((item) => JSON.stringify(item));
  matchBy((item) => (isObject(item) ? item.id : undefined));
  matchBy((item) => (isObject(item) ? (item.next ?? ("else" in item ? true : undefined)) : item));
  // What is left over was changed where it stands.
  let previous = -1;
  for (const index of wanted.keys()) {
    take(index, previous + 1);
    previous = matches[index] ?? previous;
  }
  return matches;
}
