import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { expect, test } from "./support/test.ts";

const post = async ({ request }, { origin }, topic, payload = {}) =>
  (await request.post(`${origin}/api/v1/messages`, { data: { topic, payload } })).json();

const gatewayOf = ({ folder }) => parse(readFileSync(join(folder, "signalbox.yaml"), "utf8"))?.gateway;

test("a paused agent becomes the bottleneck, sets off an alert and a degrade level, and drains", async ({
  page,
  server,
  open,
}) => {
  server.write("agents/packer.ts", 'export default { consumes: ["order"], handle: () => "packed" };');
  await open("/health");
  const packer = page.locator('[data-agent="packer"]');
  await packer.getByRole("button", { name: "Pause packer" }).click();
  await expect(packer).toContainText("paused");
  for (let count = 0; count < 3; count++) await post(page, server, "order");
  await expect(page.getByRole("region", { name: "Bottleneck" }).getByRole("paragraph")).toHaveText(
    "packer is the bottleneck: it is paused, with a backlog of 3.",
  );

  await page.getByRole("button", { name: "Show its figures" }).click();
  await expect(packer).toContainText("3 on disk");
  await packer.getByRole("button", { name: "packer", exact: true }).click();
  await page.getByRole("button", { name: "Thresholds", exact: true }).click();
  await page.getByLabel("Alert: Backlog").fill("2");
  await page.getByLabel("Alert after", { exact: true }).fill("0");
  await page.getByLabel("Degrade level 2: Latency").fill("soon");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("alert")).toContainText("latency must be a duration");
  await page.getByLabel("Degrade level 2: Latency").fill("30s");
  await page.getByRole("button", { name: "Save" }).click();
  await packer.getByLabel("Concurrency of packer").fill("2");
  await page.keyboard.press("Enter");
  await page.getByRole("radio", { name: "1", exact: true }).click();
  await expect
    .poll(() => gatewayOf(server))
    .toEqual({
      agents: { packer: { paused: true, concurrency: 2 } },
      alerts: { backlog: 2, for: 0 },
      degrade: { level: 1, level_2: { latency: "30s" } },
    });
  const alerts = page.getByRole("region", { name: "Recent alerts" });
  await expect(alerts).toContainText("The degrade level went from 0 to 1.");
  await expect(alerts).toContainText("The backlog of packer reached 3, and the threshold is 2.", { timeout: 20_000 });
  await expect(packer.getByRole("img", { name: "Backlog of packer" }).locator("g")).toHaveCount(1);

  await page.getByRole("link", { name: "Runs" }).click();
  await page.getByRole("link", { name: "Degrade level 1, set by hand" }).click();
  await page.getByRole("radio", { name: "Automatic" }).click();
  await expect(page.getByRole("link", { name: /^Degrade level/ })).toBeHidden();
  await packer.getByRole("button", { name: "Resume packer" }).click();
  await packer.getByRole("button", { name: "packer", exact: true }).click();
  await expect(packer).toContainText("3 in the last minute");
  await expect(packer.locator('[data-figure="backlog"]')).toHaveText("0");
});

test("dead letters arrive live, and are inspected, edited, replayed and discarded", async ({ page, server, open }) => {
  server.write(
    "agents/packer.ts",
    'export default { consumes: ["order"], handle({ payload }) { if (!payload.item) throw new Error("<b>No item</b>"); return payload.item; } };',
  );
  server.write("routes/main.yaml", "routes: [{ id: orders, topic: order, to: packer, retry: 0 }]");
  await open("/dead-letters");
  await expect(page.getByText("There are no dead letters")).toBeVisible();
  const order = await post(page, server, "order", { note: "x".repeat(20_000) });
  const refund = await post(page, server, "refund");
  for (const topic of ["spam", "spam", "spam"]) await post(page, server, topic);
  const rows = page.locator("[data-letter]");
  await expect(rows).toHaveCount(5);
  await expect(page.getByRole("link", { name: "Dead letters, 5 waiting" })).toBeVisible();
  const replyTo = async ({ id }) =>
    (await (await page.request.get(`${server.origin}/api/v1/messages/${id}/reply`)).json()).payload;

  await rows.getByRole("button", { name: "order" }).click();
  const panel = page.getByRole("complementary", { name: "Dead letter" });
  await expect(panel).toContainText("<b>No item</b>");
  await panel.getByRole("link", { name: "Open the failed delivery" }).click();
  await expect(page.locator('[data-step="packer"]')).toHaveAttribute("data-status", "failed");
  await page.goBack();
  await panel.getByRole("button", { name: "Edit and replay" }).click();
  const dialog = page.getByRole("dialog");
  for (const text of ["{ item }", '{ "item": "tea" }']) {
    await dialog.getByRole("textbox", { name: "Payload" }).press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
    await dialog.getByRole("button", { name: "Replay" }).click();
    if (text === "{ item }") await expect(dialog).toContainText("This is not JSON");
  }
  await expect.poll(() => replyTo(order)).toBe("tea");
  await expect(panel).toBeHidden();

  await page.getByLabel("Topic").fill("spam");
  await expect(rows).toHaveCount(3);
  await rows.first().getByRole("checkbox").check();
  for (const name of ["Discard 1 selected", "Discard all (2)"]) {
    await page.getByRole("button", { name }).click();
    await dialog.getByRole("button", { name: "Discard" }).click();
  }
  await page.getByRole("button", { name: "Clear the filter" }).click();
  await expect(rows).toHaveText([/refund/]);

  server.write("agents/cashier.ts", 'export default { consumes: ["refund"], handle: () => "paid" };');
  await expect.poll(async () => (await page.request.get(`${server.origin}/api/v1/health`)).text()).toContain("cashier");
  await page.getByRole("button", { name: "Replay all (1)" }).click();
  await dialog.getByRole("button", { name: "Replay" }).click();
  await expect.poll(() => replyTo(refund)).toBe("paid");
  await expect(page.getByText("There are no dead letters")).toBeVisible();
});
