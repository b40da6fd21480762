import { ChangeSet, Text } from "@codemirror/state";
import { seededRandom } from "@signalbox/shared/language/edits/testing/random-gestures";
import { expect, test } from "vitest";
import { changeRawText, differences, shownText } from "./raw-text.ts";

const docOf = (raw) => Text.of(shownText(raw).split("\n"));
const typed = (raw, changes) => changeRawText(raw, docOf(raw), ChangeSet.of(changes, docOf(raw).length));

test("typing keeps the byte order mark and each line's own end", () => {
  expect(
    typed("\uFEFFa\r\nb\nc\r\n", [
      { from: 0, insert: "x\n" },
      { from: 3, insert: "y" },
    ]),
  ).toBe("\uFEFFx\r\na\r\nby\nc\r\n");
  expect(typed("\uFEFFa\r\nb\r\n", { from: 0, to: 4, insert: "c\nd" })).toBe("\uFEFFc\r\nd");
});

test("the differences between two texts turn one into the other, and leave what lies between them", () => {
  const random = seededRandom(1);
  const text = () =>
    Array.from({ length: random() * 30 }, () => ["a", "b", "\n", "\n", "你"][Math.floor(random() * 5)]).join("");
  for (let round = 0; round < 500; round++) {
    const [before, after] = [text(), text()];
    expect(typed(before, differences(before, after))).toBe(after);
  }
  expect(differences("a1\nb\nc1\n", "a2\nb\nc2\n")).toEqual([
    { from: 1, to: 2, insert: "2" },
    { from: 6, to: 7, insert: "2" },
  ]);
});
