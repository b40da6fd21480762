import { expect, test } from "./support/test.ts";

const FLOW = `workflow: orders
description: Takes orders. # kept

steps:
  - id: greet
    payload: { said: "Hello {{ input.body.name | default: 'clock' }}" }
`;

test("triggers are drawn up, tried on a caught request, published, and named on their runs", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  await openFlow("orders", FLOW);
  const [schedule, webhook] = ["Schedule", "Webhook"].map((name) =>
    designer.inspector.getByRole("group", { name, exact: true }),
  );
  const mark = (kind) => page.locator(`.react-flow [data-trigger="${kind}"]`);

  await designer.button("Add a schedule").click();
  await schedule.getByLabel("Cron expression").fill("61 9 * * *");
  await expect(schedule).toContainText("is not a cron expression");
  await schedule.getByLabel("Cron expression").fill("0 9 1 1 *");
  await schedule.getByLabel("Time zone").selectOption("Australia/Darwin");
  await expect(schedule.locator("time")).toHaveText(Array(3).fill("09:00 GMT+9:30"));
  await expect(schedule.locator("time").first()).toHaveAttribute("datetime", /-12-31T23:30:00/);

  await designer.button("Add a webhook").click();
  await webhook.getByLabel("Answer with the output").check();
  await designer.button("Generate").click();
  const secret = await page.locator("[data-new-secret]").innerText();
  const address = await page.locator("[data-webhook-address]").innerText();
  const send = (name, key = secret) =>
    fetch(address, { method: "POST", headers: { "x-webhook-secret": key }, body: new URLSearchParams({ name }) });
  await designer.saved();
  expect(server.flowText("orders")).toBe(
    FLOW.replace(
      "\nsteps:",
      `
triggers:
  - cron: 0 9 1 1 *
    timezone: Australia/Darwin
  - webhook:
      secret: "{{ secrets.ORDERS_WEBHOOK }}"
      wait: true

steps:`,
    ),
  );
  await expect(mark("webhook")).toHaveAttribute("data-live", "false");

  await designer.button("Catch a sample request").click();
  await expect(webhook).toContainText("Waiting for a request");
  expect((await send("Eve", "guess")).status).toBe(401);
  await expect(webhook).toContainText("does not have the webhook's secret");
  expect(await (await send("Ada")).json()).toEqual({ caught: true });
  await designer.button("Use as input").click();
  await designer.runIs("succeeded");
  expect(await designer.output()).toEqual({ said: "Hello Ada" });

  await mark("cron").click();
  await expect(schedule).toBeFocused();
  await schedule.getByLabel("Cron expression").fill("* * * * * *");
  await expect.poll(() => server.flow("orders").triggers[0].cron).toBe("* * * * * *");
  await server.command("publish", "orders");
  await expect(page.locator('.react-flow [data-live="true"]')).toHaveCount(2);
  expect(await (await send("Bo")).json()).toEqual({ said: "Hello Bo" });
  await designer.button("Delete the schedule").click();
  await expect(designer.inspector).toContainText("Version 1 has other triggers");
  await designer.saved();

  await page.goto(`${server.origin}/runs`);
  await expect(page.locator('[data-run] [data-trigger="webhook"]')).toHaveCount(1);
  const tick = page.locator("[data-run]", { has: page.locator('[data-trigger="cron"]') }).last();
  await tick.getByRole("link").press("Enter");
  await expect(designer.inspector.getByRole("region", { name: "Started by" })).toContainText("Australia/Darwin");
});
