import { readFileSync } from "node:fs";
import { expect, test } from "./support/test.ts";

const FLOW = `workflow: ship
steps:
  - id: rate
    target: code
    with: { source: "return { price: 9 };" }
    next: label
    on_error: freight
  - id: label
    payload: { price: "{{ payload.price }}" }
  - id: freight
    payload: { price: 40 }
`;

test("a run and a drill become cases, whose coverage and differences are shown", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  const dialog = page.getByRole("dialog");
  async function runAndSave(name: string, steps: Record<string, string>) {
    await designer.button("Run").click();
    await designer.stepsAre(steps);
    await designer.runIs("succeeded");
    await page.getByRole("tab", { name: "Tests" }).click();
    await designer.button("Save as test").click();
    await dialog.getByRole("textbox").fill(name);
    await page.keyboard.press("Enter");
    await expect(dialog).toContainText("and it passes");
    await designer.button("Close").click();
    await designer.button("Test all cases").click();
  }
  await openFlow("ship", FLOW);
  await runAndSave("prints a label", { label: "succeeded" });
  await expect(page.getByText("Edges taken: 1 of 2")).toBeVisible();
  await expect(designer.edges("error").locator("[data-covered]")).toHaveAttribute("data-covered", "false");

  await designer.button("Drills").click();
  await designer.button("Add a drill").click();
  await designer.button("Use in the next runs").click();
  await expect(designer.button("Drills in the next runs: 1")).toBeVisible();
  await runAndSave("books freight", { rate: "failed", freight: "succeeded" });
  await expect(page.locator('[data-covered="true"]')).toHaveCount(2);

  const saved = readFileSync(`${server.folder}/flows/ship.test.yaml`, "utf8");
  const write = async (text: string) => {
    await dialog.getByRole("textbox").click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  await designer.button("Edit the tests").click();
  await write(saved.replace("expect:", "expects:"));
  await expect(dialog).toContainText('Did you mean "expect"?');
  await write(saved.replace("price: 9", "price: 8"));
  await designer.button("Save").click();
  await designer.button("Test all cases").click();
  await expect(page.locator('[data-case="failed"]')).toContainText("output.priceExpected8Got9");
  await designer.button("Open the run of prints a label").click();
  await expect(page.getByText("Saved run, read-only")).toBeVisible();
  await designer.stepsAre({ label: "succeeded", freight: "skipped" });
});
