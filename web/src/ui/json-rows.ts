import type { Json, Path } from "@signalbox/shared/language/json";

export interface JsonRow {
  /** As a template would write it: `payload.items[0]["unit price"]`. */
  path: string;
  name: Path[number];
  depth: number;
  value: Json;
  /** Undefined for a value with nothing inside. */
  open?: boolean;
}

const OPEN_DEPTH = 3;

function childrenOf(value: Json): [Path[number], Json][] {
  if (Array.isArray(value)) return [...value.entries()];
  return value !== null && typeof value === "object" ? Object.entries(value) : [];
}

function extend(path: string, name: Path[number]): string {
  return typeof name === "string" && /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name)
    ? `${path}.${name}`
    : `${path}[${JSON.stringify(name)}]`;
}

/** The visible rows of a tree, up to `limit`. A search keeps the matches and the way to them. */
export function jsonRows(
  root: Json,
  rootName: string,
  view: { toggled: ReadonlySet<string>; search: string; limit: number },
): JsonRow[] {
  const rows: JsonRow[] = [];
  const search = view.search.trim().toLowerCase();
  const holds = (text: unknown) => String(text).toLowerCase().includes(search);

  function visit(value: Json, name: Path[number], path: string, depth: number, filtered: boolean): void {
    if (rows.length >= view.limit) return;
    const children = childrenOf(value);
    const named = depth >= 0 && typeof name === "string" && holds(name);
    const kept = !filtered || named || ((value === null || typeof value !== "object") && holds(value));
    const open = !kept || depth < 0 || depth < OPEN_DEPTH !== view.toggled.has(path);
    const shown = depth >= 0 || children.length === 0;
    if (shown)
      rows.push({ path, name, depth: Math.max(depth, 0), value, open: children.length > 0 ? open : undefined });
    const before = rows.length;
    if (open) for (const [key, child] of children) visit(child, key, extend(path, key), depth + 1, !kept);
    if (shown && !kept && rows.length === before) rows.pop();
  }

  visit(root, rootName, rootName, -1, search !== "");
  return rows;
}
