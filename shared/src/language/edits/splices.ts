export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** A stretch of the text, with splices that lie inside it and do not overlap. */
export function applySplices(text: string, splices: Splice[], start = 0, end = text.length): string {
  let result = "";
  let position = start;
  for (const splice of splices.toSorted((left, right) => left.start - right.start)) {
    result += text.slice(position, splice.start) + splice.text;
    position = splice.end;
  }
  return result + text.slice(position, end);
}

export const lineStart = (text: string, offset: number) => (offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0);

export const nextLineStart = (text: string, offset: number) => text.indexOf("\n", offset) + 1 || text.length;

/** Where the line's `\n` or `\r\n` begins. */
export function lineEnd(text: string, offset: number): number {
  const next = nextLineStart(text, offset);
  return Math.max(offset, next - (text[next - 2] === "\r" ? 2 : 1));
}

export const columnOf = (text: string, offset: number) => offset - lineStart(text, offset);
