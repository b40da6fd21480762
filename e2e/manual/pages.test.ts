import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { expect, test } from "vitest";
import { scripts } from "../../package.json";
import { program } from "../../server/src/cli/program.ts";
import { PAGES, pageOf, ROOT } from "./pages.ts";
import { MARKED, TABLES, withTables } from "./reference.ts";

const plainText = (token) => token.tokens?.map(plainText).join("") ?? token.text;

function anchorsOf({ tokens }) {
  const slugger = new Slugger();
  return tokens.filter(({ type }) => type === "heading").map((heading) => slugger.slug(plainText(heading)));
}

const linksOf = ({ file, tokens }) =>
  tokens
    .filter(({ type, href }) => ["link", "image"].includes(type) && !/^\w+:/.test(href))
    .map(({ href }) => {
      const [path, anchor] = decodeURI(href).split("#");
      return { from: file, href, to: path ? join(dirname(file), path) : file, anchor };
    });

test("every link leads to a file, and to a heading of it", () => {
  const broken = PAGES.flatMap(linksOf).filter(({ to, anchor }) =>
    anchor ? !pageOf(to) || !anchorsOf(pageOf(to)).includes(anchor) : !existsSync(join(ROOT, to)),
  );
  expect(broken.map(({ from, href }) => `${from}: ${href}`)).toEqual([]);
});

test.for(["README.md", "README.zh-CN.md"])("%s links to every page of docs/", (readme) => {
  const linked = linksOf(pageOf(readme)).map(({ to }) => to);
  expect(PAGES.map(({ file }) => file).filter((file) => dirname(file) === "docs" && !linked.includes(file))).toEqual(
    [],
  );
});

test("the reference tables are what the schemas say; `npm run docs` writes them", () => {
  const unaligned = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");
  for (const { file, text } of PAGES) expect(unaligned(text), file).toBe(unaligned(withTables(text)));
  const shown = PAGES.flatMap(({ file, text }) => (dirname(file) === "docs" ? [...text.matchAll(MARKED)] : []));
  expect(shown.map(([, name]) => name).sort(), "Each table stands in one page.").toEqual(Object.keys(TABLES).sort());
});

/** What follows `start` in the pages' shell blocks and inline code, with the page. */
const typed = (start) =>
  PAGES.flatMap(({ file, tokens }) =>
    tokens
      .filter(({ type, lang }) => type === "codespan" || lang === "sh")
      .flatMap(({ text }) => [...text.matchAll(new RegExp(`(?:^|\\$\\(|= ?\\S+ )${start} ([^#)|>&\n]+)`, "gm"))])
      .map(([, rest]) => ({ file, words: rest.split(/[\s[\]]+/) })),
  );

test("every command and option that a page names exists", () => {
  const commands = typed("signalbox");
  const unknown = commands.flatMap(({ file, words }) => {
    const subcommand = (parent, word) => parent?.commands.find((command) => command.name() === word);
    const first = subcommand(program, words[0]);
    const command = subcommand(first, words[1]) ?? first;
    if (!command) return /^[a-z]/.test(words[0]) ? [`${file}: ${words[0]}`] : [];
    const flags = ["--help", ...command.options.flatMap(({ long, short }) => [long, short])];
    return words.filter((word) => /^--?\w/.test(word) && !flags.includes(word)).map((word) => `${file}: ${word}`);
  });
  expect(commands.length).toBeGreaterThan(30);
  expect(unknown).toEqual([]);
  expect(typed("npm run").filter(({ words }) => !(words[0] in scripts))).toEqual([]);
});
