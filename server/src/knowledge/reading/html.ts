import { DomUtils, parseDocument } from "htmlparser2";
import { textOf } from "../../project/unreadable.ts";
import type { Reader } from "./document.ts";
import { blocksOf, titleOf } from "./html-blocks.ts";

const { findAll, findOne, removeElement, textContent } = DomUtils;

const FURNITURE = new Set(["navigation", "banner", "contentinfo", "search"]);
const META = new Set(["author", "description", "keywords"]);

export const readHtml: Reader = (bytes) => {
  const page = parseDocument(textOf(bytes));
  const title = findOne(
    ({ name, parent }) => name === "title" && !(parent && "name" in parent && parent.name === "svg"),
    page,
  );
  const metadata = Object.fromEntries(
    findAll(({ name }) => name === "meta", page)
      .map(({ attribs }) => [attribs.name?.toLowerCase() ?? "", attribs.content?.trim()] as const)
      .filter(([name, content]) => META.has(name) && content),
  );

  // What a site repeats on every page would be found for every question.
  const main = findOne(({ name, attribs }) => name === "main" || attribs.role === "main", page);
  const furniture = findAll(
    ({ name, attribs }) => name === "nav" || (name === "footer" && !main) || FURNITURE.has(attribs.role ?? ""),
    page,
  );
  for (const element of furniture) removeElement(element);

  const blocks = blocksOf(main ?? page);
  return [{ title: (title && textContent(title).replace(/\s+/g, " ").trim()) || titleOf(blocks), metadata, blocks }];
};
