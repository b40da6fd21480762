import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "./support/test.ts";

const KEY = "sk-0123456789";

/** Lists two models, and greets whoever has the key. */
const models = createServer(({ url, headers }, response) => {
  const json = (status, value) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
  if (headers.authorization !== `Bearer ${KEY}`) return json(401, { error: { message: "Wrong key" } });
  if (url === "/v1/models") return json(200, { data: [{ id: "large" }, { id: "small" }] });
  json(200, { choices: [{ message: { content: "Hello there" }, finish_reason: "stop" }] });
});
test.beforeAll(() => once(models.listen(0, "127.0.0.1"), "listening"));
test.afterAll(() => models.close().closeAllConnections());

test("a model, a secret and a variable are added, changed and removed, and no secret comes back", async ({
  page,
  server,
  open,
}) => {
  await server.command("init");
  const read = (file) => readFileSync(`${server.folder}/${file}`, "utf8");
  const original = read("signalbox.yaml");
  const dialog = page.getByRole("dialog");
  const field = (label) => dialog.getByLabel(label, { exact: true });
  const press = (name, within = dialog) => within.getByRole("button", { name, exact: true }).click();
  const row = (name) => page.getByRole("listitem", { name, exact: true });
  const main = page.getByRole("main");
  // An open dialog hides every row from a search by role.
  async function isGone(name) {
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
    await expect(row(name)).toHaveCount(0);
  }
  await open("/settings");
  await expect(row("issue_voucher")).toContainText("Asks a person first");

  await press("Ollama", main);
  await expect(field("Address")).toHaveValue("http://127.0.0.1:11434/v1");
  await field("Address").fill(`http://127.0.0.1:${models.address().port}/v1`);
  await press("Save");
  await expect(dialog).toContainText("model is required");
  await press("List models");
  await expect(dialog).toContainText("Wrong key");
  await field("API key").fill(KEY);
  await press("List models");
  await field("The server's models").selectOption("small");
  await field("Input price").fill(".5");
  await press("Limits and more");
  await field("At once").fill("2");
  await press("Test connection");
  await expect(dialog.getByRole("status")).toContainText("Hello there");
  await press("Save");
  await expect(row("default")).toContainText("$0.5 in");
  expect(read(".env")).toBe(`DEFAULT_API_KEY=${KEY}\n`);
  expect(read("signalbox.yaml")).toMatch(/model: small.*concurrency: 2/s);

  await page.reload();
  await press("Test connection", row("default"));
  await expect(row("default").getByRole("status")).toContainText("Hello there");
  await press("Edit default", main);
  await expect(field("API key")).toHaveAttribute("placeholder", "Stored in DEFAULT_API_KEY");
  expect(await page.content()).not.toContain(KEY);
  await field("Address").fill("https://example.com/v1");
  await expect(dialog).toContainText("The stored key is not sent to another host");
  await press("Save");
  await isGone("DEFAULT_API_KEY");

  await press("Add secret", main);
  await field("Name").fill("CRM");
  await field("Value").fill("a b#c");
  await field("Hosts").fill("crm.example.com");
  await page.keyboard.press("Enter");
  await expect(row("CRM")).toContainText("Sent only to crm.example.com");
  expect(read(".env")).toBe("CRM='a b#c'\n");

  await press("Edit refund_days", main);
  await field("Value").fill("45");
  await press("Save");
  await expect(row("refund_days")).toContainText("45");

  for (const name of ["default", "CRM"]) {
    await press(`Remove ${name}`, main);
    await press("Remove");
    await isGone(name);
  }
  expect([read("signalbox.yaml"), read(".env")]).toEqual([original.replace("refund_days: 30", "refund_days: 45"), ""]);
});
