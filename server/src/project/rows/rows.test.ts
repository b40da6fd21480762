import { expect, test } from "vitest";
import { readRows } from "./rows.ts";

const read = (text, name = "a.csv", expected = []) => readRows(name, Buffer.from(text), expected);
const values = (...given) => read(...given).rows.map((row) => row.values);

const CLEAN = [
  { item: "Tea, green", price: "3,5", note: 'Says "hi"\nagain' },
  { item: "咖啡", price: "4", note: "" },
];
const NOTE = '"Says ""hi""\nagain"';
const COMMAS = `item,price,note\n"Tea, green","3,5",${NOTE}\n咖啡,4,\n`;
const SEMICOLONS = `item;price;note\nTea, green;3,5;${NOTE}\n咖啡;4;\n`;

test.each(
  Object.entries({
    commas: COMMAS,
    semicolons: SEMICOLONS,
    tabs: SEMICOLONS.replaceAll(";", "\t"),
    "a BOM and CRLF": `\ufeff${COMMAS.replaceAll("\n", "\r\n")}`,
    "CR alone": COMMAS.replaceAll("\n", "\r"),
    "sep=": `sep=|\n${SEMICOLONS.replaceAll(";", "|")}`,
    "a title": `Prices, spring\n${SEMICOLONS}`,
    "a padded title and a note": `Prices;;\nExported;3 May;\n;;\n${SEMICOLONS}`,
    "empty rows": `\n,,\n${COMMAS.replace("note\n", "note\n,,\n\n")},,\n\n`,
    "empty columns on both sides": `;item;price;note;;\n;Tea, green;3,5;${NOTE};;\n;咖啡;4;;;`,
    "spaces after commas": `item, price, note\n"Tea, green", "3,5", ${NOTE}\n咖啡, 4`,
    "a repeated header": COMMAS.replace("咖啡", "item,price,note\n咖啡"),
    "a Markdown fence": `\`\`\`csv\n${COMMAS}\`\`\`\n`,
  }),
)("a CSV with %s reads like a clean one", (_, text) => {
  expect(values(text)).toEqual(CLEAN);
});

test("a row knows the line on which it starts", () => {
  expect(read(`sep=;\r\nPrices\r\n\r\n${SEMICOLONS}`).rows.map(({ line }) => line)).toEqual([5, 7]);
});

test.each([
  ["question\nHello, there\nWell, why", [{ question: "Hello, there" }, { question: "Well, why" }]],
  ["Spring questions\n\nquestion\nWhy", [{ question: "Why" }]],
  ["question\n\nWhy\nHow", [{ question: "Why" }, { question: "How" }]],
  ['item,size\nscreen,27" wide', [{ item: "screen", size: '27" wide' }]],
  [",text\n0,Hello", [{ "Column 1": "0", text: "Hello" }]],
  ["name,age,,\nAda,36,x,y", [{ name: "Ada", age: "36", "Column 3": "x", "Column 4": "y" }]],
  ["q,a\n", []],
])("%j", (text, rows) => {
  expect(values(text)).toEqual(rows);
});

test("the names that a caller expects settle which line is the header", () => {
  expect(values("Cases\nquestion\nWhy", "a.csv", ["question", "answer"])).toEqual([{ question: "Why" }]);
});

test.each([
  ["a.csv", "a,b\n1,2\n3,4,5", "Line 3 has 3 values, but the header on line 1 has 2"],
  ["a.csv", "a,b\n1,2,3,4\n5,6", "Line 2 has 4 values"],
  ["a.csv", 'a,b\n1,"two\nlines"\n3,"open\n5,"6"', "Line 4 has a quote that is not closed"],
  ["a.csv", "a,b,a\n1,2,3", 'two columns named "a"'],
  ["a.csv", Buffer.from("a,b\n\xe9,1", "latin1"), "not UTF-8"],
  ["a.jsonl", '{"a":1}\n\n{"a":', "Line 3 is not valid JSON"],
  ["a.jsonl", '{"a":1}\n"a"', "Line 2 is not a JSON object"],
  ["a.jsonl", '[\n{"a":1}\n]', "one whole object on each line"],
  ["a.xlsx", "", ".csv, .tsv or .jsonl"],
])("%s with %j is refused with its cause", (name, text, message) => {
  expect(() => read(text, name)).toThrow(message);
});

test("JSONL keeps its values' types, and passes over a BOM and empty lines", () => {
  expect(read('\ufeff{"a":1}\r\n\r\n{"b":[true]}\r\n', "a.jsonl")).toMatchObject({
    columns: ["a", "b"],
    rows: [
      { line: 1, values: { a: 1 } },
      { line: 3, values: { b: [true] } },
    ],
  });
});

test("reading stops at far too many rows, before a fault further down", () => {
  const read = (name, line, count) => readRows(name, Buffer.from(`${line.repeat(count)}"open`), [], 10);
  expect(() => read("a.csv", "1,2\n", 100)).toThrow("more than 10 rows");
  expect(() => read("a.jsonl", "{}\n", 100)).toThrow("more than 10 rows");
  expect(readRows("a.csv", Buffer.from(`a,b\n${"1,2\n,\n\na,b\n".repeat(10)}`), [], 10).rows).toHaveLength(10);
});
