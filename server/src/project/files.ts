import { readdirSync, readFileSync, statSync } from "node:fs";
import { type Decoded, decodeText } from "@signalbox/shared/language/decode";
import { type Diagnostic, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { messageOf } from "@signalbox/shared/language/errors";
import { LIMITS } from "@signalbox/shared/language/limits";
import { FILE_TOO_LARGE } from "@signalbox/shared/language/source";

export type FileDiagnostic = Diagnostic & { file: string };

export const inFile = (file: string, diagnostics: Diagnostic[]): FileDiagnostic[] =>
  diagnostics.map((diagnostic) => ({ ...diagnostic, file }));

export const describeDiagnostic = ({ file, line, column, message }: FileDiagnostic) =>
  `${file}:${line}:${column}: ${message}`;

const unreadable = (message: string) => toDiagnostic({ code: "unreadable", message, path: [] });

export function readText(path: string): Decoded {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return { problem: unreadable("There is no such file.") };
    if (stats.isDirectory()) return { problem: unreadable("This is a folder, not a file.") };
    if (stats.size > LIMITS.fileBytes) return { problem: toDiagnostic({ ...FILE_TOO_LARGE, path: [] }) };
    return decodeText(readFileSync(path));
  } catch (thrown) {
    return { problem: unreadable(`The file cannot be read: ${messageOf(thrown)}.`) };
  }
}

/** Changes whenever the file does. Empty if there is no file. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
  } catch {
    return "";
  }
}

/** The names in a folder, without the hidden files that editors and systems leave there. */
export function namesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();
}
