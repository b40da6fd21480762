import { readdirSync } from "node:fs";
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
