import { parse } from "yaml";
import { addGate } from "./support/gate.ts";
import { expect, test } from "./support/test.ts";

test("a flow is drawn, run, inspected and exported, and the exported file gives the same output", async ({
  page,
  server,
  open,
  designer,
}) => {
  const openGate = addGate(server);
  await open("/");
  await designer.button("New flow").click();
  await page.keyboard.type("drawn");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/flows\/drawn$/);
  await expect(page.getByText("Add the first step")).toBeVisible();

  await designer.drop("Code", "order", 350, 130);
  await designer.type(designer.field("Source"), "return { total: 120 };");
  await designer.drop("Plain step", "fork", 350, 300);
  await designer.drop("gate", "hold", 620, 220);
  await designer.drop("Code", "tax", 620, 380);
  await designer.type(designer.field("Source"), "return payload.total / 5;");
  await designer.drop("Plain step", "sum", 890, 300);
  await designer.drop("Plain step", "small", 990, 680);
  await designer.drop("Plain step", "large", 990, 540);
  await designer.type(designer.field("Payload"), "Tax of {{ payload.tax }} on {{ payload.hold.total }}");

  await designer.connect("order", "fork");
  await designer.connect("fork", "hold");
  await designer.connect("fork", "tax");
  await designer.choose(/^Parallel/);
  await designer.connect("hold", "sum");
  await designer.connect("tax", "sum");
  await designer.connect("sum", "small");
  await designer.connect("sum", "large");
  await designer.choose(/^Branch/);
  await designer.type(designer.field("Field"), "payload.tax");
  await designer.field("Operator").selectOption("is above");
  await designer.type(designer.field("Value"), "10");
  await expect(designer.button("tax > 10")).toBeVisible();
  await expect(designer.edges("serial")).toHaveCount(3);
  await expect(designer.edges("parallel")).toHaveCount(2);
  await expect(designer.edges("branch")).toHaveCount(2);

  await designer.button("Run").click();
  await designer.stepsAre({ order: "succeeded", tax: "succeeded", hold: "running", sum: "pending" });
  await expect(designer.step("sum")).toContainText("waits for hold");
  await designer.runIs("running");
  openGate();
  await designer.runIs("succeeded");
  await designer.stepsAre({ sum: "succeeded", large: "succeeded", small: "skipped" });
  await expect(page.locator("[data-message]")).toHaveCount(6);

  await designer.button("1 message from tax to sum").click();
  await expect(designer.message.getByRole("region", { name: "Payload" })).toContainText("payload: 24");
  const row = page.locator('[data-span][aria-current="true"]');
  await expect(row).toContainText("tax");
  const span = (await row.getAttribute("data-span")) ?? "";
  await expect(designer.message.getByRole("region", { name: "Span" })).toContainText(span);
  await expect(designer.message.getByRole("region", { name: "Span" })).toContainText("Succeeded");
  await expect(designer.message.getByRole("region", { name: "Envelope" })).toContainText(`span_id${span}`);

  const output = await designer.output();
  expect(output).toBe("Tax of 24 on 120");
  const exported = await designer.exportYaml();
  expect(exported).toEqual({ name: "drawn.yaml", text: server.flowText("drawn") });
  expect(parse(exported.text).steps[4].branch).toEqual([
    { when: { field: "payload.tax", gt: 10 }, next: "large" },
    { else: "small" },
  ]);
  server.write("exported.yaml", exported.text);
  expect(JSON.parse(await server.command("run", "exported.yaml", "--json"))).toMatchObject({
    status: "succeeded",
    output,
  });
});
