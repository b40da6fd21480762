import { addGate } from "./support/gate.ts";
import { expect, test } from "./support/test.ts";

const HELD = `workflow: held
steps:
  - { id: begin, payload: { order: { unit price: 7, note: fragile } }, next: hold }
  - { id: hold, target: gate, next: finish }
  - { id: finish }
`;

test("a run is cancelled", async ({ page, server, openFlow, designer }) => {
  addGate(server);
  await openFlow("held", HELD);
  await designer.button("Run").click();
  await designer.stepsAre({ hold: "running" });
  await designer.button("Cancel").click();
  await designer.runIs("cancelled");
  await designer.stepsAre({ begin: "succeeded", hold: "cancelled" });
  await page.getByRole("link", { name: "Past runs" }).click();
  await expect(page.getByRole("row", { name: /held/ })).toContainText("Cancelled");
});

test("a watched run goes on after a crash, and later opens on its own revision with its messages", {
  tag: "@slow",
}, async ({ page, server, openFlow, designer }) => {
  const openGate = addGate(server);
  await openFlow("held", HELD);
  await designer.button("Run").click();
  await designer.stepsAre({ hold: "running" });
  await server.kill();
  await expect(page.getByText("The connection to the server is lost")).toBeVisible();
  await server.restart();
  openGate();
  await designer.runIs("succeeded");
  await expect(designer.button("1 message from begin to hold")).toBeVisible();
  await expect(page.locator("[data-span]")).toHaveCount(4);

  server.write("flows/held.yaml", "workflow: held\nsteps:\n  - id: changed\n");
  await expect(page.getByText("Edited since this run")).toBeVisible();
  await server.restart();
  await page.goto(`${server.origin}/runs`);
  await page.getByRole("link", { name: "held" }).click();
  await designer.stepsAre({ begin: "succeeded", hold: "succeeded", finish: "succeeded" });
  await designer.button("1 message from hold to finish").click();

  await expect(page).toHaveURL(/\/runs\/.+\?message=/);
  await page.reload();
  await designer.type(designer.message.getByRole("searchbox"), "unit");
  await expect(designer.message).not.toContainText("fragile");
  await designer.message.getByRole("button", { name: /Copy the path.*unit price/ }).click();
  await expect.poll(() => designer.clipboard()).toBe('payload.order["unit price"]');

  await designer.step("hold").click();
  await expect(page).toHaveURL(/\?step=hold$/);
  await page.keyboard.press("Delete");
  await expect(designer.step("hold")).toBeVisible();
  await expect(designer.inspector).toContainText("Succeeded");
});

test("a large payload is fetched when it is opened, a long trace is windowed, and a failure names its step", async ({
  page,
  openFlow,
  designer,
}) => {
  await openFlow(
    "large",
    `workflow: large
steps:
  - id: make
    target: code
    with: { source: 'console.log("making"); return Array.from({ length: 400 }, (_, n) => "<b>" + n + "</b>".padEnd(40));' }
    next: each
  - { id: each, target: wait, with: { for: 0 }, for_each: { items: "{{ payload }}", concurrency: 50 }, next: stop }
  - { id: stop, target: fail, with: { message: On purpose } }
`,
  );
  await designer.step("make").click();
  await designer.button("Run").click();
  await designer.runIs("failed");
  await expect(designer.inspector).toContainText("On purpose");
  await expect(designer.step("each")).toContainText("400/400 items");
  expect(await page.locator("[data-span]").count()).toBeLessThan(60);

  await designer.button("1 message from make to each").click();
  await designer.type(designer.message.getByRole("searchbox"), "<b>399");
  await expect(designer.message).toContainText('399: "<b>399</b>');
  await expect(designer.message.getByRole("region", { name: "Log" })).toContainText("making");

  await page.getByRole("tab", { name: "Output" }).click();
  await designer.button("Show the step stop").click();
  await expect(designer.inspector).toContainText("On purpose");
  await expect(page.locator('[data-step="stop"]')).toContainText("agent_error");
});
