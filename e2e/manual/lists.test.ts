import { expect, test } from "vitest";
import { CLOSE_CODES } from "../../server/src/gateway/remote/frames.ts";
import { KINDS } from "../../shared/src/kinds/registry.ts";
import { DOCUMENT_EXTENSIONS } from "../../shared/src/language/documents.ts";
import { RUN_ERROR_CODES } from "../../shared/src/language/errors.ts";
import { SIGNATURES } from "../../shared/src/language/triggers.ts";
import { VARIABLE_NAMES } from "../../shared/src/language/variables.ts";
import { MARKS } from "../../shared/src/trace/marks.ts";
import { pageOf } from "./pages.ts";

/** Where the code has only names, the manual explains them in its own words, under these headings. */
const LISTS = [
  ["kinds", "Built-in kinds", Object.keys(KINDS)],
  ["language", "Templates", VARIABLE_NAMES],
  ["language", "Rules of a run", RUN_ERROR_CODES],
  ["knowledge", "Documents", DOCUMENT_EXTENSIONS],
  ["triggers", "Secrets and signatures", SIGNATURES],
  ["protocol", "Heartbeats and closing", Object.keys(CLOSE_CODES)],
  ["debugging", "Why", MARKS],
];

test.for(LISTS)("docs/%s.md names all that there are under %s", ([page, heading, names]) => {
  const section = pageOf(`docs/${page}.md`)
    .text.split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  const named = [...section.matchAll(/`\.?(\w+)[`.]/g)].map(([, name]) => name);
  expect(names.filter((name) => !named.includes(name.replace(".", "")))).toEqual([]);
});
