import { type Diagnostic, toDiagnostic } from "./diagnostics.ts";
import { t } from "./words.ts";

// The BOM is kept so that a file is saved and exported as it came.
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export type Decoded = { text: string; problem?: undefined } | { text?: undefined; problem: Diagnostic };

export function decodeText(bytes: Uint8Array): Decoded {
  try {
    return { text: decoder.decode(bytes) };
  } catch {
    return {
      problem: toDiagnostic({ code: "encoding", message: t`The file is not UTF-8. Save it as UTF-8.`, path: [] }),
    };
  }
}
