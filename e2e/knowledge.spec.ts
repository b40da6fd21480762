import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pdfOf } from "../server/src/knowledge/reading/testing/files.ts";
import { expect, test } from "./support/test.ts";

const LEAVE = "---\nteam: hr\n---\n# Leave\n\nStaff get ten days.\n\n## Sick leave\n\nBring a doctor's note.";
const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

test("a folder is dropped in, searched, linked to, chosen for a step, updated and deleted", async ({
  page,
  context,
  server,
  designer,
  open,
}) => {
  server.write("handbook/hr/leave.md", LEAVE);
  server.write("handbook/prices.csv", "item,price\ntea,3\ncoffee,4,5");
  server.write("handbook/logo.png", "");
  server.write("handbook/.git/notes.md", "Not a document.");
  server.write(
    "flows/ask.yaml",
    "workflow: ask\nsteps:\n  - { id: find, target: retrieve, with: { collections: [old], query: a } }\n",
  );
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("/knowledge");
  await expect(page.getByRole("heading", { name: "Give your flows something to cite" })).toBeVisible();

  // Only the browser's own protocol can drag a real folder.
  const browser = await context.newCDPSession(page);
  const drag = { x: 600, y: 300, data: { items: [], files: [join(server.folder, "handbook")], dragOperationsMask: 1 } };
  await browser.send("Input.dispatchDragEvent", { type: "dragEnter", ...drag });
  await expect(page.getByText("Drop files or folders to make a collection")).toBeVisible();
  for (const type of ["dragOver", "drop"] as const) await browser.send("Input.dispatchDragEvent", { type, ...drag });
  await expect(page.getByLabel("Name")).toHaveValue("handbook");
  await designer.button("Create").click();
  const report = page.getByRole("region", { name: "Added files" });
  await expect(report.getByRole("status")).toHaveText("1 added · 1 refused");
  await expect(report).toContainText("handbook/prices.csv Line 3 has 3 values");
  await expect(report).toContainText("Files of other kinds, left out: 1");

  const pick = (...files) => page.locator("input[type=file][multiple]").setInputFiles(files);
  const rules = (text) =>
    file(
      "规定.pdf",
      pdfOf([
        [["第一页。", 100]],
        [
          ["休假", 100, 16],
          [text, 130],
        ],
      ]),
    );
  await pick(rules("员工每年享有十天年假。"), file("scan.pdf", pdfOf([[]])));
  await expect(report).toContainText("scan.pdf The PDF has no text, so it is probably a scan.");
  await expect(page.locator("[data-document]")).toHaveText([/handbook\/hr\/leave.md/, /规定.pdf/]);

  const search = page.getByRole("searchbox", { name: "Search the passages" });
  const result = page.locator("[data-result]");
  await search.fill("年假有几天");
  await expect(result).toContainText(["规定.pdf 休假 · page 2"]);
  await expect(result).toContainText([/No\. 1 by keywords, BM25 [\d.]+: .*年假/]);
  await pick(rules("员工每年享有十五天年假。"));
  await expect(report.getByRole("status")).toHaveText("1 updated");
  await expect(result).toContainText(["十五天"]);

  await search.fill("doctors");
  await expect(result.locator("mark")).toHaveText(["doctor"]);
  await result.getByRole("button").click();
  const linked = page.locator("[data-passage][aria-current=true]");
  await linked.getByRole("button", { name: "Copy a link to this passage" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto(`${server.origin}/flows/ask`);
  await designer.step("find").click();
  await expect(page.getByText("There is no collection old yet.")).toBeVisible();
  await designer.button("Add collections").click();
  await page.getByRole("option", { name: "handbook 2 documents" }).click();
  await expect.poll(() => readFileSync(join(server.folder, "flows/ask.yaml"), "utf8")).toMatch(/\[ ?old, handbook ?\]/);

  await page.goto(link);
  await expect(linked).toContainText("Leave › Sick leave");
  await expect(page.getByRole("complementary", { name: "Document" })).toContainText("teamhr");
  const confirm = () => page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await designer.button("Delete the document").click();
  await confirm();
  await expect(page.locator("[data-document]")).toHaveCount(1);
  await search.fill("doctor");
  await expect(page.getByText("No passage matches")).toBeVisible();
  await search.fill("");
  await pick(file("faq.jsonl", '{"id":"a","text":"One"}\n{"id":"b","text":"Two"}'));
  await expect(page.locator("[data-document]")).toHaveCount(3);
  await designer.button("Delete the file faq.jsonl").first().click();
  await confirm();
  await expect(page.locator("[data-document]")).toHaveCount(1);
  await designer.button("Delete the collection").click();
  await confirm();
  await expect(page.getByRole("heading", { name: "Give your flows something to cite" })).toBeVisible();
});

test("a collection shows what embedding it has used", async ({ page, server, open }) => {
  const mock = createServer(async (request, response) => {
    const { input } = await json(request);
    const data = input.map((_, index) => ({ index, embedding: [1, 0] }));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ data, usage: { prompt_tokens: 600 * input.length } }));
  }).unref();
  await once(mock.listen(0, "127.0.0.1"), "listening");
  const base_url = `http://127.0.0.1:${mock.address().port}/v1`;
  const small = { type: "embedding", base_url, model: "mock", price: { input: 10, output: 0 } };
  server.write("signalbox.yaml", JSON.stringify({ models: { small } }));
  server.write("leave.md", LEAVE);
  await server.command("ingest", "rules", "leave.md").finally(() => mock.close());
  await open("/knowledge/rules");
  await expect(page.getByText('Every passage is embedded with the model "small".')).toBeVisible();
  await expect(page.getByText("Embedding has used")).toHaveText("Embedding has used 1.2K tokens · $0.012");
});
