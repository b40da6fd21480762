const MIB = 1024 * 1024;

/** The fixed limits of a `code` step. Its time is limited by the step's `timeout`. */
export const SANDBOX_LIMITS = {
  /** All that a job holds: its variables, strings, objects and typed arrays. */
  memoryBytes: 512 * MIB,
  /** The variables that a job reads, as JSON. */
  variableBytes: 128 * MIB,
  stackBytes: MIB,
  logLines: 200,
  /** A longer log line or error message is cut. */
  lineCharacters: 4000,
  workers: 16,
  /** One step that spins for many items or runs leaves the other workers to other steps. */
  workersPerSource: 8,
  idleMilliseconds: 30_000,
} as const;

export function inMebibytes(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
