const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const LONGEST_MS = 100 * 365 * 86_400_000;

/** Milliseconds, or undefined if the value is no duration. A bare number counts seconds. */
export function parseDuration(value: unknown): number | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const match = /^(\d+(?:\.\d+)?|\.\d+) ?(ms|s|m|h|d)?$/.exec(String(value).trim());
  const milliseconds = match ? Number(match[1]) * (UNIT_MS[match[2] ?? "s"] ?? 0) : Number.NaN;
  return milliseconds <= LONGEST_MS ? Math.round(milliseconds) : undefined;
}

/** The shortest exact spelling: 1500 is "1500ms" and 120000 is "2m". */
export function formatDuration(milliseconds: number): string {
  const [unit, size] = Object.entries(UNIT_MS).findLast(
    ([, size]) => milliseconds >= size && milliseconds % size === 0,
  ) ?? ["ms", 1];
  return `${milliseconds / size}${unit}`;
}

export interface Rate {
  count: number;
  periodMs: number;
}

export function parseRate(value: unknown): Rate | undefined {
  const match = typeof value === "string" ? /^([1-9]\d*) ?\/ ?(s|m|h|d)$/.exec(value.trim()) : null;
  return match ? { count: Number(match[1]), periodMs: UNIT_MS[match[2] ?? "s"] ?? 0 } : undefined;
}
