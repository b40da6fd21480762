import type { ChangeSet, Text } from "@codemirror/state";
import { diffIndices } from "node-diff3";

// CodeMirror holds lines, without their ends. These keep the text that it stands for, byte order mark and all.

const LINE_END = /\r\n?|\n/g;

export const shownText = (raw: string) => raw.replace(/^\uFEFF/, "").replace(LINE_END, "\n");

function lineStarts(raw: string): number[] {
  const first = raw.startsWith("\uFEFF") ? 1 : 0;
  return [first, ...Array.from(raw.matchAll(LINE_END), (end) => end.index + end[0].length)];
}

/** Makes the editor's changes in the raw text. Untouched lines keep their ends, and new ones end as the first does. */
export function changeRawText(raw: string, before: Text, changes: ChangeSet): string {
  const [starts, lineEnd] = [lineStarts(raw), raw.match(/\r\n?|\n/)?.[0] ?? "\n"];
  function offset(position: number): number {
    const line = before.lineAt(position);
    return (starts[line.number - 1] ?? 0) + position - line.from;
  }
  let [changed, kept] = ["", 0];
  changes.iterChanges((from, to, _from, _to, inserted) => {
    changed += raw.slice(kept, offset(from)) + inserted.sliceString(0, inserted.length, lineEnd);
    kept = offset(to);
  });
  return changed + raw.slice(kept);
}

interface Change {
  from: number;
  to: number;
  insert: string;
}

/** The one range that holds all that differs. `before` starts at `offset`. */
function difference(before: string, after: string, offset = 0): Change {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: offset + start, to: offset + before.length - end, insert: after.slice(start, after.length - end) };
}

/** Comparing lines takes time by the square of their number. */
const MOST_LINES = 1500;

/** Small changes, so that the caret and the scroll position between them stay where they are. */
export function differences(before: string, after: string): Change[] {
  const whole = difference(before, after);
  const [old = [], fresh = []] = [before.slice(whole.from, whole.to), whole.insert].map((text) =>
    text.split(/(?<=\n)/),
  );
  if (Math.max(old.length, fresh.length) > MOST_LINES) return [whole];
  return diffIndices(old, fresh).map(({ buffer1: [line], buffer1Content, buffer2Content }) =>
    difference(buffer1Content.join(""), buffer2Content.join(""), whole.from + old.slice(0, line).join("").length),
  );
}
