import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { aimock, modelAt } from "../../server/src/models/testing/model-server.ts";
import { mockServer } from "../../server/src/network/testing/mock-server.ts";
import { tempFolder, writeFiles } from "../../server/src/testing/folder.ts";
import { withOwnAddresses } from "./addresses.ts";
import { isTyped, notRun } from "./not-run.ts";
import { ENGLISH_PAGES, fileOf, pageOf } from "./pages.ts";
import { starterProject } from "./starter.ts";
import { terminal } from "./terminal.ts";

/** In printed text, … stands for anything. */
const patternOf = (text) => new RegExp(text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", ".*"), "s");

/** A page that makes no project is read in the starter project, to which its reader has added a model. */
async function folderFor(blocks) {
  if (blocks.some(({ text }) => text.startsWith("signalbox init"))) return tempFolder();
  const folder = starterProject();
  const model = await aimock(() => ({ content: "Hello to you" }));
  appendFileSync(join(folder, "signalbox.yaml"), `models: ${JSON.stringify({ default: modelAt(model) })}\n`);
  return folder;
}

// In the page's order: saves each block that names its file, runs each shell block, and expects a text block to be in
// what the shell block before it printed.
test.for(ENGLISH_PAGES.filter(({ blocks }) => blocks.some(isTyped)))(
  "the commands of $file work, and print what it says",
  async (page) => {
    const blocks = page.blocks.filter((block) => !notRun.has(block));
    const shell = terminal(await folderFor(blocks));
    let printed = "";
    for (const block of blocks) {
      if (fileOf(block)) writeFiles(shell.cwd, { [fileOf(block)]: `${withOwnAddresses(block.text, {})}\n` });
      else if (block.lang === "sh") printed = await shell.type(block.text);
      else if (block.lang === "text") expect(printed).toMatch(patternOf(block.text));
    }
  },
);

test("a block fails if a command does, and reaches no program or address that the test has not given it", async () => {
  const other = await mockServer();
  const shell = terminal(tempFolder());
  await expect(shell.type("cat absent\necho done")).rejects.toThrow("absent");
  await expect(shell.type("npm --version")).rejects.toThrow("not found");
  await expect(shell.type(`curl ${other.url}`)).rejects.toThrow("no server to stand for");
  await expect(shell.type(`curl 127.0.0.1:${other.port}`)).rejects.toThrow("SERVER");
  expect(other.requests).toEqual([]);
});

test("the Chinese README has the same code and figures as the English", () => {
  const [english, chinese] = ["README.md", "README.zh-CN.md"].map(pageOf);
  const code = ({ blocks }) => blocks.map(({ text }) => text.replace(/ +# .*/g, ""));
  const figures = ({ text }) => text.match(/\d+(?:[.,]\d+)*/g).sort();
  expect(code(chinese)).toEqual(code(english));
  expect(figures(chinese)).toEqual(figures(english));
});
