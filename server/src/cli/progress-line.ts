import { revealed } from "@signalbox/shared/language/unseen";
import { tell } from "./output.ts";

const REDRAW_MS = 100;
/** A log has no line to redraw, so it gets one now and then. */
const LOG_MS = 5000;

/** One line of progress on standard error. */
export class ProgressLine {
  private shownAt = process.stderr.isTTY ? 0 : Date.now();

  get isDue(): boolean {
    return Date.now() - this.shownAt >= (process.stderr.isTTY ? REDRAW_MS : LOG_MS);
  }

  show(text: string): void {
    if (!this.isDue) return;
    this.shownAt = Date.now();
    const line = revealed(text);
    // Wrapping is off meanwhile, since only the last line could be drawn over.
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K\x1b[?7l${line}\x1b[?7h` : `${line}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }

  /** A line that stays. */
  say(text: string): void {
    this.clear();
    tell(text);
  }
}
