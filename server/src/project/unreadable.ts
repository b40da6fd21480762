export type UnreadableCode =
  "unsupported" | "wrong_extension" | "too_large" | "encoding" | "encrypted" | "no_text" | "damaged" | "bad_row";

/** Why a file that a person brought cannot be read. The message leaves out the file's name, which its catcher knows. */
export class Unreadable extends Error {
  constructor(
    readonly code: UnreadableCode,
    message: string,
  ) {
    super(message);
  }
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** The file's text, without a BOM and with every line ending as `\n`. */
export function textOf(bytes: Uint8Array): string {
  let text: string;
  try {
    text = utf8.decode(bytes).replace(/\r\r?\n|\r/g, "\n");
  } catch {
    throw new Unreadable("encoding", "The file is not UTF-8. Save it as UTF-8.");
  }
  const nul = text.indexOf("\0");
  if (nul < 0) return text;
  const line = text.slice(0, nul).split("\n").length;
  throw new Unreadable(
    "encoding",
    `Line ${line} has a NUL character, as UTF-16 and binary files do. Save it as UTF-8 text.`,
  );
}
