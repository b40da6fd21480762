import { readdirSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "./support/test.ts";

const flow = (name: string) =>
  `# Kept as typed.\r\nworkflow: ${name}\r\nsteps:\r\n  - { id: a, next: b }\r\n  - { id: b }\r\n`;

test("flows are renamed, duplicated and deleted", async ({ page, server, open, designer }) => {
  server.write("flows/first.yaml", flow("first"));
  server.write("flows/other.yaml", flow("other"));
  await open("/");
  const cards = page.getByRole("list", { name: "Flows" }).getByRole("listitem");

  await designer.button("Actions for first").click();
  await designer.choose("Rename");
  await designer.type(page.getByLabel("Name", { exact: true }), "two words");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("with no spaces");
  await designer.type(page.getByLabel("Name", { exact: true }), "订单");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("link", { name: "订单" })).toBeVisible();
  expect(server.flowText("订单")).toBe(flow("订单"));

  await designer.button("Actions for 订单").click();
  await designer.choose("Duplicate");
  await expect(cards).toHaveCount(3);

  await designer.button("Actions for other").click();
  await designer.choose("Delete");
  await designer.button("Delete").click();
  await expect(cards).toHaveCount(2);
  expect(readdirSync(`${server.folder}/flows`)).not.toContain("other.yaml");

  await page.getByRole("link", { name: "订单", exact: true }).click();
  await expect(designer.step("b")).toBeVisible();
  await designer.button("Rename the flow").click();
  await designer.type(page.getByRole("dialog").getByLabel("Name", { exact: true }), "orders");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/flows\/orders$/);
  await designer.saved();
});

test("a file is imported and exported byte for byte, and a bad one is refused with its cause", async ({
  page,
  open,
  designer,
}) => {
  await open("/");
  async function choose(content: string | Buffer) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), designer.button("Import").click()]);
    await chooser.setFiles({ name: "given.yaml", mimeType: "application/yaml", buffer: Buffer.from(content) });
  }
  await choose("workflow: given\nsteps:\n\t- id: a\n");
  await expect(page.getByRole("alert")).toContainText(/line 3.*tab/i);
  await choose(Buffer.from([0x23, 0xc4, 0xe3, 0xba, 0xc3]));
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  await choose("#".repeat(5 * 2 ** 20 + 1));
  await expect(page.getByRole("alert")).toContainText("larger than 5 MB");

  const text = `\uFEFF${flow("given")}`;
  await choose(text);
  await expect(designer.edges("serial")).toHaveCount(1);
  const [a, b] = [await designer.step("a").boundingBox(), await designer.step("b").boundingBox()];
  expect(b.x).toBeGreaterThan(a.x + a.width);
  expect((await designer.exportYaml()).text).toBe(text);

  const needy = `workflow: needy
steps:
  - { id: a, target: clerk, next: b }
  - { id: b, target: flow, with: { name: billing }, next: c }
  - { id: c, target: llm, with: { model: large, prompt: Hello }, next: d }
  - { id: d, target: http, with: { url: "http://127.0.0.1/{{ secrets.SHOP }}" } }
`;
  await page.getByRole("link", { name: "Flows" }).first().click();
  await choose(needy);
  await expect(page.getByRole("dialog")).toContainText(
    /Agents\s*clerk\s*Flows\s*billing\s*Models\s*large\s*Secrets\s*SHOP/,
  );
  await designer.button("Open the flow").click();
  expect((await designer.exportYaml()).text).toBe(needy);
});

test("a flow leaves as a bundle, a picture and a diagram, and comes in by drop and paste", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  const text = `workflow: parent
steps:
  - { id: a, target: flow, with: { name: child }, next: b }
  - { id: b, target: http, with: { url: "http://127.0.0.1/{{ secrets.PATH }}" } }
layout: { a: [0, 0], b: [2000, 400] }
`;
  server.write("flows/child.yaml", flow("child"));
  await openFlow("parent", text);
  async function exported(format: string) {
    await designer.button("Export").click();
    const [download] = await Promise.all([page.waitForEvent("download"), designer.choose(format)]);
    return download.path();
  }
  expect(readFileSync(await exported("Mermaid"), "utf8")).toContain("s1 --> s2");
  const zip = await exported("Bundle");
  await page.getByLabel("View", { exact: true }).getByRole("radio", { name: "YAML" }).click();
  const picture = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const colours = (x: number) => new Set(context.getImageData(image.width * x, 0, 1, image.height).data).size;
      return { width: image.width, margin: colours(0), edge: colours(0.3), card: colours(0.95) };
    },
    [...readFileSync(await exported("PNG"))],
  );
  expect(picture.width).toBeGreaterThan(4000);
  expect(Math.min(picture.edge, picture.card)).toBeGreaterThan(picture.margin);

  const browser = await page.context().newCDPSession(page);
  async function drop(file: string) {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    const drag = (type) => browser.send("Input.dispatchDragEvent", { type, x: 900, y: 300, data });
    await drag("dragEnter");
    await expect(page.getByText("Drop a flow or a bundle")).toBeVisible();
    await drag("dragOver");
    await drag("drop");
  }
  for (const [content, cause] of [
    ["", "line 1, column 1: The file is empty"],
    ["workflow: parent\nsteps:\n  - id: a\n   next: b\n", "line 4, column 1"],
    ["format: 2\nworkflow: parent\nsteps: []\n", "line 1, column 1: This flow has format 2"],
  ]) {
    server.write("refused.yaml", content);
    await drop(`${server.folder}/refused.yaml`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect([server.flowText("parent"), (await designer.exportYaml()).text]).toEqual([text, text]);

  await page.getByRole("link", { name: "Flows" }).first().click();
  await expect(designer.button("Import")).toBeVisible();
  rmSync(`${server.folder}/flows/parent.yaml`);
  server.write("flows/child.yaml", `${flow("child")}# changed`);
  await drop(zip);
  await expect(page.getByRole("dialog")).toContainText("other versions of flows/child.yaml");
  await designer.button("Replace them").click();
  await expect(page.getByRole("dialog")).toContainText(/Imported parent.*Secrets\s*PATH/);
  expect([server.flowText("parent"), server.flowText("child")]).toEqual([text, flow("child")]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.evaluate(() => navigator.clipboard.writeText("workflow: pasted\nsteps: [{ id: one }]"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(designer.step("one")).toBeVisible();
});

test("a broken file is listed with its problem, harms no other, and is drawn once it is mended", async ({
  page,
  server,
  open,
  designer,
}) => {
  server.write("flows/good.yaml", flow("good"));
  server.write("flows/broken.yaml", "workflow: broken\nsteps:\n\t- id: a\n");
  await open("/");
  await expect(page.getByRole("listitem", { name: "broken" })).toContainText("Line 3: A tab is used as indentation");
  await expect(page.getByRole("listitem", { name: "good" })).toContainText("2 steps");

  await page.getByRole("link", { name: "broken" }).click();
  await page.getByRole("radio", { name: "Canvas" }).click();
  await expect(page.getByText("This file cannot be drawn")).toBeVisible();
  server.write("flows/broken.yaml", flow("broken"));
  await expect(designer.step("a")).toBeVisible();
});

test("without the token the page says how to sign in, and unknown addresses say so", async ({ page, server }) => {
  await server.start();
  await page.goto(server.origin);
  await expect(page.getByText("This browser is not signed in")).toBeVisible();
  await page.goto(server.address);
  await expect(page.getByText("This project has no flows yet")).toBeVisible();
  await page.getByRole("img", { name: "Signalbox" }).evaluate((logo: HTMLImageElement) => logo.decode());
  await page.goto(`${server.origin}/flows/absent`);
  await expect(page.getByText("There is no flow named absent")).toBeVisible();
  await page.goto(`${server.origin}/runs/absent`);
  await expect(page.getByText("There is no such run")).toBeVisible();
});
