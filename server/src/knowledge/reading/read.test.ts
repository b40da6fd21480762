import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { MAX_FILE_BYTES } from "./formats.ts";
import { typed } from "./pdf/letters.ts";
import { readDocuments } from "./read.ts";
import { docxOf, paragraph, pdfOf } from "./testing/files.ts";

const read = (name, content) => readDocuments(name, typeof content === "string" ? Buffer.from(content) : content);
async function only(name, content) {
  const { documents, error } = await read(name, content);
  expect(error).toBeUndefined();
  expect(documents).toHaveLength(1);
  return documents[0];
}

describe("Markdown", () => {
  const GUIDE = `---
team: hr
---
# Guide

Leave is **ten** [days](https://example.com)
a year.

## 休假

年假
十天。

3. Ask
   - early
4. Go

\`\`\`sh
# not a heading
  run <this>
\`\`\`

## Empty
`;

  test.each([
    ["clean", GUIDE],
    ["saved on Windows", `\ufeff${GUIDE.replaceAll("\n", "\r\n")}`],
  ])("%s, it keeps headings, lists, code and front matter", async (_, text) => {
    expect(await only("docs/guide.MD", text)).toEqual({
      source: "docs/guide.MD",
      title: "Guide",
      metadata: { team: "hr" },
      passages: [
        { heading: "Guide", content: "Leave is ten days a year." },
        {
          heading: "Guide > 休假",
          content: "年假十天。\n\n3. Ask\n  - early\n4. Go\n\n```sh\n# not a heading\n  run <this>\n```",
        },
        { heading: "Guide > Empty", content: "Empty" },
      ],
    });
  });

  test("front matter that is not YAML is kept as text, with a warning", async () => {
    const { documents, warnings } = await read("a.md", "---\ntitle: a: b\n---\nText.");
    expect(documents[0].passages).toEqual([{ content: "title: a: b\n\nText." }]);
    expect(warnings).toEqual([expect.stringContaining("line 2")]);
  });

  test("a placeholder in angle brackets is text", async () => {
    const { passages } = await only("a.md", "Send <order id> as List<String>, with <title> or <b>this</b>. More.");
    expect(passages).toEqual([{ content: "Send <order id> as List<String>, with <title> or this. More." }]);
  });
});

test("plain text has underlined headings and chapters", async () => {
  const { passages } = await only("a.txt", "Guide\n=====\n\nOpen \x1b[32mall\x1b[0m day.\n\n第一章 休假\n年假十天。\n");
  expect(passages).toEqual([
    { heading: "Guide", content: "Open all day." },
    { heading: "第一章 休假", content: "年假十天。" },
  ]);
});

test("HTML is read as it is seen, without the site around it", async () => {
  const page = `<title>Prices &amp; terms</title><meta name=author content=HR><script>var a = "<p>no</p>"</script>
    <nav>Home</nav><h1>Prices<a href="#p">¶</a></h1><p>10<sup>3</sup> cost <s>9</s> 8<p hidden>secret</p>
    <table><tr><th>City<th>Grade<tr><td rowspan=2>北京<td>A|B<tr><td>C</table><footer>Legal</footer>`;
  expect(await only("a.html", page)).toMatchObject({
    title: "Prices & terms",
    metadata: { author: "HR" },
    passages: [
      {
        heading: "Prices",
        content: "10^3 cost ~~9~~ 8\n\n| City | Grade |\n| --- | --- |\n| 北京 | A\\|B |\n| 北京 | C |",
      },
    ],
  });
});

describe("rows", () => {
  test.each([
    ["a.jsonl", '{"id":"a","text":"年假","team":"hr"}\n\n{"id":7,"text":"Leave"}\n{"id":"c","text":" "}'],
    ["a.csv", "ID;Text;team\na;年假;hr\n\n7;Leave;\nc;;"],
  ])("each of %s with an id and a text is a document", async (name, text) => {
    const { documents, warnings } = await read(name, text);
    expect(documents).toEqual([
      { source: "a", metadata: { team: "hr" }, passages: [{ content: "年假" }] },
      { source: "7", metadata: {}, passages: [{ content: "Leave" }] },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/no text.*: 1, the first on line [45]/)]);
  });

  test("any other CSV is one document, with a passage for each row", async () => {
    const { title, passages } = await only("a.csv", "Prices,,\nitem,price,note\ntea,3,\n咖啡,4,hot");
    expect(title).toBe("Prices");
    expect(passages).toEqual([{ content: "item: tea\nprice: 3" }, { content: "item: 咖啡\nprice: 4\nnote: hot" }]);
  });
});

describe("PDF", () => {
  test("loses its running lines and wraps, and keeps headings, pages and whole sentences", async () => {
    const page = (number, ...lines) => [["Staff handbook", 40, 8], ...lines, [`Page ${number} of 3`, 810, 8]];
    const bytes = pdfOf([
      page(
        1,
        ["Leave", 100, 18],
        ["This information is for all staff. More infor-", 130],
        ["mation is at the desk, and all staff have part-", 142],
        ["time options for part of the time.", 154],
        ["Requests go to the manager, who answers within", 180],
      ),
      page(
        2,
        ["three days. Then book the trip.", 100],
        ["休假标准", 130, 14],
        ["员工入职满一年之后每年可以享有十天的带薪年", 160],
        ["假，不得顺延。", 172],
        ["City", 200],
        ["Limit", 200, 10, 200],
      ),
      page(3),
    ]);
    const { documents, warnings } = await read("a.pdf", bytes);
    expect(documents[0].title).toBe("Leave");
    expect(documents[0].passages).toEqual([
      {
        heading: "Leave",
        page: 1,
        content:
          "This information is for all staff. More information is at the desk, and all staff have part-time options for part of the time.\n\nRequests go to the manager, who answers within three days.",
      },
      { heading: "Leave", page: 2, content: "Then book the trip." },
      {
        heading: "Leave > 休假标准",
        page: 2,
        content: "员工入职满一年之后每年可以享有十天的带薪年假，不得顺延。\n\nCity | Limit",
      },
    ]);
    expect(warnings).toEqual([expect.stringContaining("may be scans: 3.")]);
    expect(bytes.length).toBeGreaterThan(0);
  });

  test("joins the wrapped lines of Chinese, which are further apart than those of the English around it", async () => {
    const lines = [
      ["Every member of staff has ten days of", 100],
      ["leave in each full year, and books it", 111.5],
      ["at the desk.", 123],
      ["员工入职满一年之后每年可以享有十天的带薪年", 150],
      ["假，不得顺延。", 166],
    ];
    expect((await only("a.pdf", pdfOf([lines]))).passages[0].content).toBe(
      "Every member of staff has ten days of leave in each full year, and books it at the desk.\n\n员工入职满一年之后每年可以享有十天的带薪年假，不得顺延。",
    );
  });

  test("keeps a first line that differs from page to page by a number of its own", async () => {
    const { passages } = await only("a.pdf", pdfOf([1001, 1002, 1003].map((id) => [[`Order ${id}`, 60]])));
    expect(passages.map(({ content }) => content)).toEqual(["Order 1001", "Order 1002", "Order 1003"]);
  });

  test("gives radicals and ligatures as the characters that people type", () => {
    expect(typed("\u2f08\u2ed3\u2ecb \ufb01rst，")).toBe("人长车 first，");
  });
});

test("DOCX has its headings by style or by bold, and no table of contents", async () => {
  const body = [
    paragraph("休假 3", "10"),
    paragraph("手册", "1"),
    paragraph("休假", "2"),
    paragraph("年假 &lt;b&gt; 十天。"),
    paragraph("Sick leave", "", "<w:b/>"),
    paragraph("Bring a note.", "", "<w:b/>"),
  ];
  expect(await only("a.docx", docxOf(body.join("")))).toMatchObject({
    title: "手册",
    passages: [
      { heading: "手册 > 休假", content: "年假 <b> 十天。" },
      { heading: "手册 > 休假 > Sick leave", content: "Bring a note." },
    ],
  });
});

const OLD_OFFICE = Buffer.from("d0cf11e0a1b11ae1", "hex");
const KEY = `<${"ab".repeat(32)}>`;
const PASSWORD = `/Encrypt << /Filter /Standard /V 1 /R 2 /O ${KEY} /U ${KEY} /P -4 >> /ID [${KEY} ${KEY}]`;

test.each(
  [
    ["a.xlsx", "x", "unsupported", "Use Markdown"],
    ["a.md", "", "no_text", "empty"],
    ["a.html", "<script>draw()</script>", "no_text", "no text"],
    ["a.txt", Buffer.from("c4eabcd9", "hex"), "encoding", "not UTF-8"],
    ["a.txt", Buffer.from("leave", "utf16le"), "encoding", "UTF-16"],
    ["a.txt", new Uint8Array(MAX_FILE_BYTES + 1), "too_large", "100 MB"],
    ["a.txt", pdfOf([[]]), "wrong_extension", "This is a PDF"],
    ["a.csv", docxOf(""), "wrong_extension", "Excel"],
    ["a.pdf", "<html>Sign in</html>", "wrong_extension", "does not hold"],
    ["a.pdf", pdfOf([[], []]), "no_text", "scan"],
    ["a.pdf", pdfOf([[["Text", 100]]], PASSWORD), "encrypted", "password"],
    ["a.pdf", "%PDF-1.4\n1 0 obj", "damaged", "cut short"],
    ["a.docx", OLD_OFFICE, "wrong_extension", "before 2007"],
    ["a.docx", Buffer.concat([OLD_OFFICE, Buffer.from("EncryptedPackage", "utf16le")]), "encrypted", "password"],
    ["a.docx", docxOf("").slice(0, 100), "damaged", "cut short"],
    ["a.docx", zipSync({ "word/document.xml": new Uint8Array(31 * 2 ** 20) }, { level: 0 }), "too_large", "unpacks"],
    ["a.docx", zipSync({ "xl/workbook.xml": new Uint8Array(1) }), "wrong_extension", "not a Word document"],
    ["a.jsonl", '{"text":"a"}', "bad_row", 'Line 1 needs an "id"'],
    ["a.jsonl", '{"id":"a","body":"a"}', "bad_row", 'Line 1 needs a "text"'],
    ["a.jsonl", '{"id":12345678901234567890,"text":"a"}', "bad_row", "in quotes"],
    ["a.jsonl", '{"id":1,"text":"a"}\n{"id":"1","text":"b"}', "bad_row", 'Line 2 has the id "1", which line 1'],
  ].map(([name, content, code, words]) => ({ name, file: () => content, code, words })),
)("$name is refused as $code: $words", async ({ name, file, code, words }) => {
  expect(await read(name, file())).toEqual({ error: { code, message: expect.stringContaining(words) } });
});
