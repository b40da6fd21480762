import { isObject, type Json, jsonEqual, type Path } from "../language/json.ts";

/** A value that was added has no `before`, and one that was removed no `after`. */
export interface Change {
  path: Path;
  before?: Json;
  after?: Json;
}

/** The places where two values differ, each as deep as both have the same shape, up to `limit` of them. */
export function changesBetween(from: Json | undefined, to: Json | undefined, limit: number): Change[] {
  const changes: Change[] = [];
  function compare(before: Json | undefined, after: Json | undefined, path: Path): void {
    if (changes.length >= limit || before === after) return;
    if (isObject(before) && isObject(after)) {
      const own = (owner: typeof before, key: string) => (Object.hasOwn(owner, key) ? owner[key] : undefined);
      for (const key of new Set([...Object.keys(before), ...Object.keys(after)]))
        compare(own(before, key), own(after, key), [...path, key]);
    } else if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path);
    else changes.push({ path, before, after });
  }
  function compareLists(before: Json[], after: Json[], path: Path): void {
    // Without their common end, an item that was put in or taken out is one change rather than many.
    let common = 0;
    while (common < Math.min(before.length, after.length) && jsonEqual(before.at(-1 - common), after.at(-1 - common)))
      common++;
    const [old, fresh] = [before.slice(0, before.length - common), after.slice(0, after.length - common)];
    for (let index = 0; index < Math.max(old.length, fresh.length); index++)
      compare(old[index], fresh[index], [...path, index]);
  }
  compare(from, to, []);
  return changes;
}
