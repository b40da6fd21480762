import { formatPath, isObject, type Json, type JsonObject, type Path } from "../json.ts";
import { t } from "../words.ts";
import { EditError } from "./edit-error.ts";

/** A caller's value as the file will read: without keys that are undefined. */
export const toJson = (value: unknown): Json => JSON.parse(JSON.stringify(value));

export function valueAt(value: Json | undefined, path: Path): Json | undefined {
  return path.reduce((parent: Json | undefined, key) => {
    if (Array.isArray(parent)) return parent[Number(key)];
    return isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
  }, value);
}

export function withoutKeys(map: JsonObject, keys: Iterable<string>): JsonObject {
  const unwanted = new Set(keys);
  return Object.fromEntries(Object.entries(map).filter(([key]) => !unwanted.has(key)));
}

/** A copy with the value at `path` set, or removed if undefined. All that is off the path is shared. */
export function withValue(root: Json, path: Path, value: Json | undefined): Json {
  if (value === undefined && valueAt(root, path) === undefined) return root;

  function change(parent: Json | undefined, depth: number): Json | undefined {
    const key = path[depth];
    if (key === undefined) return value;
    const container = parent ?? (key === 0 ? [] : {});
    const child = change(valueAt(container, [key]), depth + 1);
    if (isObject(container))
      return child === undefined ? withoutKeys(container, [String(key)]) : { ...container, [key]: child };
    const where = formatPath(path.slice(0, depth)) || t`The file`;
    if (!Array.isArray(container)) throw new EditError(t`${where} is a single value, so it cannot hold "${key}".`);
    const index = Number(key);
    if (!Number.isInteger(index) || index < 0 || index > container.length)
      throw new EditError(t`${where} is a list that has no item "${key}".`);
    return child === undefined ? container.toSpliced(index, 1) : container.toSpliced(index, 1, child);
  }

  return change(root, 0) ?? null;
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(Math.max(to, 0), 0, items[from] as Item);
}
