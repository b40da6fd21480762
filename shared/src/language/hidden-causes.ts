import { SourceFault } from "./source-value.ts";
import { t } from "./words.ts";

/** A space from a web page or an input method, where YAML wants a plain one: as indentation, or after a dash or a key. */
export const ODD_SPACE = /(?<=^[\s-]*|^[\s-]*[^\s:"'#]+:\s*)[\u00A0\u2000-\u200A\u202F\u3000]/gm;
export const WIDE_COLON = /(?<=^[ -]*[^\s:："'#]+)： ?/gm;

const CAUSES: [RegExp, string][] = [
  [/^```/gm, t`This is a Markdown fence, not YAML. Remove the lines of \`\`\`.`],
  [ODD_SPACE, t`This is a no-break or wide space, which YAML does not count as a space. Type a plain one.`],
  [WIDE_COLON, t`This is a full-width colon. Type ": " after a key.`],
];

/** The parser reads such a file as one line, and one that starts with a comment as empty. */
export function refuseBareReturns(text: string): void {
  const offset = text.includes("\n") ? -1 : text.trimEnd().indexOf("\r");
  if (offset >= 0)
    throw new SourceFault(
      "yaml_syntax",
      t`The lines end in CR alone. Save the file with LF or CRLF line ends.`,
      offset,
    );
}

/** The cause of a syntax error, if it is one that the parser's message would not lead anybody to. */
export function hiddenCause(text: string, offset: number): SourceFault | undefined {
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  // A line that is not read as a key runs on into the next, so the error may be reported on either.
  const from = Math.max(text.lastIndexOf("\n", start - 2) + 1, start - 500);
  const lines = text
    .slice(from, start + 500)
    .split("\n", from < start ? 2 : 1)
    .join("\n");
  for (const [pattern, message] of CAUSES) {
    const found = lines.search(pattern);
    if (found >= 0) return new SourceFault("yaml_syntax", message, from + found);
  }
  return undefined;
}
