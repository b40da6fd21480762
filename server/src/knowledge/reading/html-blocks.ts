import { DomUtils, ElementType, parseDocument } from "htmlparser2";
import type { Block } from "./document.ts";
import { gapBetween } from "./text.ts";

type Node = ReturnType<typeof parseDocument>["children"][number];
type Element = Extract<Node, { attribs: unknown }>;

const set = (names: string) => new Set(names.split(" "));
const UNSEEN = set("title script style noscript template svg canvas iframe object select annotation rt rp");
const BLOCKS = set(
  "p div section article main header footer aside blockquote figure figcaption details summary address form fieldset dl dt dd hr li tr td th caption",
);

export const blocksOfHtml = (html: string) => blocksOf(parseDocument(html));

export function titleOf(blocks: Block[]): string | undefined {
  const first = blocks.find((block) => block.kind === "heading");
  return first?.level === 1 ? first.text : undefined;
}

/** What a reader of the page would see, as blocks. */
export function blocksOf(root: { children: Node[] }): Block[] {
  const blocks: Block[] = [];
  let inline = "";

  const endParagraph = () => {
    const text = inline
      .replace(/ +/g, " ")
      .replace(/ ?\n ?/g, "\n")
      .trim();
    if (text) blocks.push({ kind: "text", text });
    inline = "";
  };
  const add = (more: Block[]) => {
    endParagraph();
    for (const block of more) blocks.push(block);
  };

  const visit = (node: Node) => {
    if (node.type === ElementType.Text) inline += unwrapped(node.data);
    if (!("attribs" in node) || isUnseen(node)) return;
    const { name, attribs } = node;
    if (name === "br") inline += "\n";
    else if (name === "img") inline += attribs.alt ? ` ${attribs.alt} ` : "";
    else if (/^h[1-6]$/.test(name)) add([{ kind: "heading", level: Number(name[1]), text: lineOf(node) }]);
    else if (name === "pre") add([codeOf(node)]);
    else if (name === "ul" || name === "ol") add(listOf(node));
    else if (name === "table" && holdsData(node)) add(tableOf(node));
    else {
      if (BLOCKS.has(name)) endParagraph();
      // Or 10 to the 3rd would read as 103, and what was struck out as still true.
      const [before = "", after = ""] = name === "sup" ? ["^"] : name === "del" || name === "s" ? ["~~", "~~"] : [];
      inline += before;
      node.children.forEach(visit);
      inline += after;
      if (BLOCKS.has(name)) endParagraph();
    }
  };
  root.children.forEach(visit);
  endParagraph();
  return blocks;
}

const unwrapped = (text: string) =>
  text.replace(/[ \t\n\f]+/g, (space, at: number) =>
    space.includes("\n") ? gapBetween(text[at - 1] ?? "", text[at + space.length] ?? "") : " ",
  );

const isUnseen = (element: Element) =>
  UNSEEN.has(element.name) ||
  "hidden" in element.attribs ||
  /display:\s*none/i.test(element.attribs.style ?? "") ||
  // The link that a site puts beside each heading.
  (element.name === "a" && /^[#¶§🔗↑]$/u.test(DomUtils.textContent(element).trim()));

const lineOf = (element: Element) =>
  blocksOf(element)
    .map((block) => (block.kind === "table" ? block.rows.flat().join(" ") : block.text))
    .join(" ");

const childrenOf = (element: Element, ...names: string[]) =>
  element.children.filter((child): child is Element => "attribs" in child && names.includes(child.name));

function codeOf(pre: Element): Block {
  const textIn = (node: Node): string =>
    "attribs" in node ? (node.name === "br" ? "\n" : node.children.map(textIn).join("")) : DomUtils.textContent(node);
  const language = /\blanguage-(\S+)/.exec(childrenOf(pre, "code")[0]?.attribs.class ?? "")?.[1];
  return { kind: "code", language, text: textIn(pre).replace(/^\n+/, "").trimEnd() };
}

/** A list is one block with an item a line, broken only by the code or tables that its items hold. */
function listOf(list: Element): Block[] {
  const blocks: Block[] = [];
  let number = Number.parseInt(list.attribs.start ?? "", 10) || 1;
  for (const child of list.children) {
    const isItem = "attribs" in child && child.name === "li";
    let marker = !isItem ? "  " : list.name === "ol" ? `${number++}. ` : "- ";
    for (const block of blocksOf({ children: [child] })) {
      const last = blocks.at(-1);
      if (block.kind !== "text") blocks.push(block);
      else {
        const text = marker + block.text.replaceAll("\n", "\n  ");
        if (last?.kind === "text") last.text += `\n${text}`;
        else blocks.push({ kind: "text", text });
      }
      marker = "  ";
    }
  }
  return blocks;
}

const rowsOf = (table: Element): Element[] =>
  childrenOf(table, "tr", "thead", "tbody", "tfoot").flatMap((child) =>
    child.name === "tr" ? [child] : rowsOf(child),
  );

/** Old pages and letters use tables for layout, and those are read as the text that they hold. */
const holdsData = (table: Element) =>
  rowsOf(table).length > 1 &&
  rowsOf(table).some((row) => childrenOf(row, "td", "th").length > 1) &&
  !DomUtils.existsOne(({ name }) => /^(table|h[1-3])$/.test(name), table.children);

function tableOf(table: Element): Block[] {
  const elements = rowsOf(table);
  const grid: string[][] = elements.map(() => []);
  const span = (value = "") => Math.min(Math.max(Number.parseInt(value, 10) || 1, 1), 100);
  for (const [top, row] of elements.entries()) {
    let left = 0;
    for (const cell of childrenOf(row, "td", "th")) {
      while (grid[top]?.[left] !== undefined) left++;
      const text = lineOf(cell);
      // A cell that spans rows is said in each, so that a row still makes sense when the table is cut.
      for (const cells of grid.slice(top, top + span(cell.attribs.rowspan))) {
        for (let across = 0; across < span(cell.attribs.colspan); across++) cells[left + across] = across ? "" : text;
      }
    }
  }
  const rows = grid.map((cells) => Array.from(cells, (text = "") => text)).filter((cells) => cells.some(Boolean));
  const caption = childrenOf(table, "caption").flatMap(blocksOf);
  return rows.length > 0 ? [...caption, { kind: "table", rows }] : caption;
}
