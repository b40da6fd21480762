import { Marked } from "marked";
import { parseDocument } from "yaml";
import { textOf } from "../../project/unreadable.ts";
import type { Reader } from "./document.ts";
import { blocksOfHtml, titleOf } from "./html-blocks.ts";

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[^\n]*:|#)(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/s;

const TAGS =
  "a|abbr|b|blockquote|br|caption|center|code|col|colgroup|dd|del|details|div|dl|dt|em|figcaption|figure|font|h[1-6]|hr|i|iframe|img|ins|kbd|li|mark|ol|p|picture|pre|s|script|section|small|source|span|strong|style|sub|summary|sup|svg|table|tbody|td|tfoot|th|thead|tr|u|ul|video";
const NO_TAG = new RegExp(`<(?!/?(?:${TAGS})[\\s/>]|!--)`, "g");

// People write <order id> and List<String>, which HTML would swallow.
const marked = new Marked({
  renderer: {
    html: ({ text, block }) => text.replace(!block && /^<(script|style|iframe)/.test(text) ? "<" : NO_TAG, "&lt;"),
  },
});

export const readMarkdown: Reader = (bytes, warn) => {
  const { metadata, body } = withoutFrontMatter(textOf(bytes), warn);
  // By way of HTML, so that the HTML which Markdown may hold is read too, and marks do not end up inside a quotation.
  const blocks = blocksOfHtml(marked.parse(body, { async: false }));
  return [{ title: typeof metadata.title === "string" ? metadata.title : titleOf(blocks), metadata, blocks }];
};

function withoutFrontMatter(text: string, warn: (warning: string) => void) {
  const match = FRONT_MATTER.exec(text);
  const yaml = parseDocument(match?.[1] ?? "");
  const [error] = yaml.errors;
  if (error)
    warn(`The front matter is not valid YAML on line ${(error.linePos?.[0].line ?? 0) + 1}, so it was read as text.`);
  const value: unknown = error ? undefined : yaml.toJS();
  if (!match || typeof value !== "object" || !value || Array.isArray(value)) {
    // Without its closing rule, which would make a heading of it.
    return {
      metadata: {} as Record<string, unknown>,
      body: match ? `${match[1]}\n\n${text.slice(match[0].length)}` : text,
    };
  }
  return { metadata: JSON.parse(JSON.stringify(value)) as Record<string, unknown>, body: text.slice(match[0].length) };
}
