import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { tempFolder, writeFiles } from "../../server/src/testing/folder.ts";
import { BIN, serve } from "../../server/src/testing/process.ts";
import { fileOf, PAGES, pageOf } from "./pages.ts";

const USUAL_ADDRESS = "http://127.0.0.1:4400";
const NEEDS_OUTSIDE = /(target|kind): (llm|http|a2a|tool|rerank)\b/;
/** The pages that a reader follows from top to bottom, and how many outputs each shows. */
const FOLLOWED = { "README.md": 1, "docs/tutorial.md": 3 };

/** In printed text, … stands for anything. */
const patternOf = (text) => new RegExp(text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", ".*"), "s");

/**
 * Does what a page says, in order: saves each block that names its file, runs each shell block that calls signalbox,
 * and expects a text block to be in what the shell block before it printed. Gives the number of texts that it checked.
 */
async function follow({ blocks }) {
  let cwd = tempFolder();
  let [address, printed, checked] = [undefined, "", 0];
  for (const block of blocks) {
    const { lang, text } = block;
    if (fileOf(block)) writeFiles(cwd, { [fileOf(block)]: `${text}\n` });
    else if (text === "signalbox serve") address = (await serve(cwd)).local;
    else if (lang === "text") {
      expect(printed).toMatch(patternOf(text));
      checked++;
    } else if (lang === "sh" && /^signalbox /m.test(text)) {
      // Whatever listens at the usual address is not this test's server.
      if (text.includes(USUAL_ADDRESS)) expect(address).toBeDefined();
      const script = `signalbox() { "$NODE" "$BIN" "$@"; }\n${text.replaceAll(USUAL_ADDRESS, address)}`;
      const env = { PATH: process.env.PATH, NODE: process.execPath, BIN };
      printed = (await promisify(execFile)("sh", ["-ec", script], { cwd, env })).stdout;
      cwd = join(cwd, /^cd (\S+)$/m.exec(text)?.[1] ?? ".");
    }
  }
  return checked;
}

test.for(Object.entries(FOLLOWED))("the commands of %s print what it says", async ([file, texts]) => {
  expect(await follow(pageOf(file))).toBe(texts);
});

test("every flow that needs nothing outside is run by a page that is followed", () => {
  const flows = PAGES.flatMap(({ blocks }) => blocks).filter(({ text }) => /^workflow:/m.test(text));
  const selfContained = flows.filter(({ text }) => !NEEDS_OUTSIDE.test(text));
  const followed = Object.keys(FOLLOWED).map((file) => pageOf(file).text);
  const isRun = (block) => followed.some((text) => text.includes(block.text) && text.includes(`run ${fileOf(block)}`));
  expect(selfContained.length).toBeGreaterThan(1);
  expect(selfContained.filter((block) => !isRun(block)).map(({ text }) => text)).toEqual([]);
});

test("the Chinese README has the same code and figures as the English", () => {
  const [english, chinese] = ["README.md", "README.zh-CN.md"].map(pageOf);
  const code = ({ blocks }) => blocks.map(({ text }) => text.replace(/ +# .*/g, ""));
  const figures = ({ text }) => text.match(/\d+(?:[.,]\d+)*/g).sort();
  expect(code(chinese)).toEqual(code(english));
  expect(figures(chinese)).toEqual(figures(english));
});
