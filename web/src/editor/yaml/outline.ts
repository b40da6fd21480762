import type { Path } from "@signalbox/shared/language/json";
import { keyText } from "@signalbox/shared/language/source-value";
import { type Document, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";

/** A key with its value, or an item of a list, and where it stands in the text. */
export interface Entry {
  path: Path;
  from: number;
  /** Comments and blank lines after it are not part of it. */
  to: number;
  keyEnd?: number;
  value: unknown;
}

function endOf(node: unknown): number | undefined {
  if (isMap(node) && !node.flow) return endOf(node.items.at(-1)?.value) ?? endOf(node.items.at(-1)?.key);
  if (isSeq(node) && !node.flow) return endOf(node.items.at(-1));
  return isNode(node) ? node.range?.[1] : undefined;
}

/** Finds paths by offset and offsets by path. It makes what it can of text that has errors. */
export class Outline {
  readonly document: Document;

  constructor(readonly text: string) {
    this.document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, merge: false });
  }

  /** The entries round an offset, the outermost first. */
  around(offset: number): Entry[] {
    return this.descend(({ from, to }) => from <= offset && offset <= to);
  }

  /** The entry at a path, or the nearest above it. */
  at(path: Path): Entry | undefined {
    return this.descend((entry) => String(entry.path.at(-1)) === String(path[entry.path.length - 1])).at(-1);
  }

  private descend(isOnTheWay: (entry: Entry) => boolean): Entry[] {
    const way: Entry[] = [];
    let entry = this.entriesOf(this.document.contents, []).find(isOnTheWay);
    for (; entry; entry = this.entriesOf(entry.value, entry.path).find(isOnTheWay)) way.push(entry);
    return way;
  }

  private entriesOf(node: unknown, path: Path): Entry[] {
    // A block of text ends with its last line's end, which is where the next line starts.
    const trimmed = (end: number) => (this.text[end - 1] === "\n" ? end - 1 : end);
    if (isSeq(node))
      return node.items.flatMap((value, index) =>
        isNode(value) && value.range
          ? { path: [...path, index], from: value.range[0], to: trimmed(endOf(value) ?? value.range[1]), value }
          : [],
      );
    if (!isMap(node)) return [];
    return node.items.flatMap(({ key, value }) => {
      if (!isScalar(key) || !key.range) return [];
      const [from, keyEnd] = key.range;
      return { path: [...path, keyText(key)], from, keyEnd, to: trimmed(endOf(value) ?? keyEnd), value };
    });
  }
}

let last: Outline | undefined;

export function outlineOf(text: string): Outline {
  if (last?.text !== text) last = new Outline(text);
  return last;
}
