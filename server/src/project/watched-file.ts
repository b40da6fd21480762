import { join } from "node:path";
import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { type FileDiagnostic, inFile, readText, stampOf } from "./files.ts";

/** A file that is parsed again when it changes. While it is broken, its last good value stands. */
export class WatchedFile<Value> {
  value: Value | undefined;
  problems: FileDiagnostic[] = [];
  private stamp: string | undefined;

  /** A missing file is parsed as an empty one. */
  constructor(
    private readonly folder: string,
    readonly file: string,
    private readonly parse: (text: string) => { value?: Value; diagnostics: Diagnostic[] },
  ) {}

  /** Tells whether the file has changed. */
  refresh(): boolean {
    const path = join(this.folder, this.file);
    const stamp = stampOf(path);
    if (stamp === this.stamp) return false;
    this.stamp = stamp;
    const { text, problem } = stamp === "" ? { text: "", problem: undefined } : readText(path);
    const { value, diagnostics } = problem ? { value: undefined, diagnostics: [problem] } : this.parse(text);
    this.value = value ?? this.value;
    this.problems = inFile(this.file, diagnostics);
    return true;
  }
}
