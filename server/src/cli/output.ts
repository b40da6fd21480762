import { revealed } from "@signalbox/shared/language/unseen";

export const EXIT = { ok: 0, failed: 1, refused: 2, waiting: 3, terminated: 143 } as const;

const write = process.stdout.write.bind(process.stdout);

/** Resolves once the text has left the process. A run's or a document's text cannot move the cursor or hide a line. */
export function print(text: string, end = "\n"): Promise<void> {
  return new Promise((resolve) => write(revealed(text) + end, () => resolve()));
}

/** The same care, on standard error. */
export const tell = (text: string) => console.error(revealed(text));

export function printBytes(bytes: Uint8Array): Promise<void> {
  return new Promise((resolve) => write(bytes, () => resolve()));
}

/** Sends whatever else is written to standard output, such as an agent's `console.log`, to standard error. */
export function reserveStandardOutput(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", () => {});
}
