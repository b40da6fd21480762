import { expect, test } from "vitest";
import { MAX_SIZE, sentencesOf, sizeOf } from "./pieces.ts";
import { passagesOf } from "./split.ts";

const text = (text) => ({ kind: "text", text });
const contents = (...blocks) => passagesOf(blocks).map(({ content }) => content);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const english = (index) => `Rule ${index} says that Dr. Lee pays 3.5 times the rate, e.g. for travel. `;
const chinese = (index) => `第${index}条规定：“员工应当按时提交申请，并等待批准。”`;

test("sentences end where a reader ends them", () => {
  const sentences = ["Ask Dr. Lee, e.g. by mail. ", "It costs 3.5 euros! ", "他说：“好。”", "真的吗？！", "对"];
  expect(sentencesOf(sentences.join(""))).toEqual(sentences);
});

test.each([
  ["English", english, /^Rule \d+ .*travel\.$/],
  ["Chinese", chinese, /^第\d+条.*批准。”$/],
  ["text with no place to cut", () => "🌍𠮷".repeat(9), /^[🌍𠮷]+$/u],
])("a long paragraph of %s is cut within the limit, and loses nothing", (_, sentence, shape) => {
  const whole = many(200, sentence).join("");
  const parts = contents(text(whole));
  expect(parts.length).toBeGreaterThan(5);
  for (const part of parts) {
    expect(part).toMatch(shape);
    expect(sizeOf(part)).toBeLessThanOrEqual(MAX_SIZE);
  }
  expect(parts.join("").replaceAll(" ", "")).toBe(whole.replaceAll(" ", ""));
});

test("each part of a long table has the header, and each part of long code its fences", () => {
  const tables = contents({
    kind: "table",
    rows: [["City", "Limit"], ...many(200, (index) => [`城市${index}`, "600"])],
  });
  expect(tables.length).toBeGreaterThan(2);
  for (const part of tables) expect(part).toMatch(/^\| City \| Limit \|\n\| --- \| --- \|(\n\| 城市\d+ \| 600 \|)+$/);
  expect(tables.join("").match(/城市/g)).toHaveLength(200);

  const code = contents({ kind: "code", language: "js", text: many(300, (index) => `  call(${index});`).join("\n") });
  expect(code.length).toBeGreaterThan(2);
  for (const part of code) expect(part).toMatch(/^```js(\n {2}call\(\d+\);)+\n```$/);
});

test("an edit to a section leaves the other sections' passages as they were", () => {
  const handbook = (first) => [
    { kind: "heading", level: 1, text: "One" },
    text(first + many(40, english).join("")),
    { kind: "heading", level: 1, text: "Two" },
    text(many(40, chinese).join("")),
  ];
  const second = (first) => passagesOf(handbook(first)).filter(({ heading }) => heading === "Two");
  expect(second("A new start. ".repeat(30))).toEqual(second(""));
});

test("even with no headings, a new paragraph changes only the passages near it", () => {
  const paragraphs = many(600, (index) => text(english(index).repeat(1 + (index % 3))));
  const before = new Set(contents(...paragraphs));
  const changed = many(
    20,
    (at) => contents(...paragraphs.toSpliced(at * 25, 0, text(chinese(at)))).filter((part) => !before.has(part)).length,
  );
  expect(before.size).toBeGreaterThan(70);
  expect(Math.max(...changed)).toBeLessThan(before.size / 10);
});
