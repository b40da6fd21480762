import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";

export async function middleOf(locator: Locator) {
  await locator.waitFor();
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the page.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The designer, worked with the mouse and the keyboard as a person would. */
export class Designer {
  constructor(readonly page: Page) {}

  get inspector() {
    return this.page.getByRole("complementary", { name: "Inspector" });
  }

  get message() {
    return this.page.locator('[data-panel="message"]');
  }

  step(id: string) {
    return this.page.locator(`[data-step="${id}"]`);
  }

  edges(kind: string) {
    return this.page.locator(`[data-kind="${kind}"]`);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label: string, section?: string) {
    const within = section ? this.inspector.getByRole("region", { name: section, exact: true }) : this.inspector;
    return within.getByLabel(label, { exact: true });
  }

  async drag(from: Locator, to: Locator | { x: number; y: number }) {
    // Hovering waits until the canvas has come to rest.
    await from.hover();
    const end = "x" in to ? to : await middleOf(to);
    const start = await middleOf(from);
    await this.page.mouse.down();
    // A drag begins with the first move, and what is dragged lags by that much.
    await this.page.mouse.move(start.x + 3, start.y);
    await this.page.mouse.move(end.x, end.y, { steps: 5 });
    await this.page.mouse.up();
  }

  /** Drags an entry of the palette to a point of the window, and gives the new step its id. */
  async drop(entry: string, id: string, x: number, y: number) {
    const count = await this.page.locator("[data-step]").count();
    await this.drag(
      this.page.getByRole("complementary", { name: "Palette" }).getByRole("button", { name: entry, exact: true }),
      { x, y },
    );
    await expect(this.page.locator("[data-step]")).toHaveCount(count + 1);
    await this.type(this.field("Id"), id);
    await this.page.keyboard.press("Enter");
    await expect(this.step(id)).toBeVisible();
  }

  async connect(from: string, to: string, handle: "out" | "error" = "out") {
    await this.drag(this.step(from).locator(`[data-handleid="${handle}"]`), this.step(to));
  }

  edge(from: string, to: string) {
    return this.page.getByRole("group", { name: `Edge from ${from} to ${to}`, exact: true });
  }

  /** Selects the steps from one to another with a box. */
  async box(first: string, last: string) {
    await this.step(first).hover();
    const [from, to] = [await middleOf(this.step(first)), await middleOf(this.step(last))];
    await this.page.keyboard.down("Shift");
    await this.page.mouse.move(from.x, from.y - 42);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x + 10, to.y + 10, { steps: 5 });
    await this.page.mouse.up();
    await this.page.keyboard.up("Shift");
  }

  /** Types into the open list to choose from, and takes its first entry. */
  async pick(words: string) {
    await expect(this.page.getByRole("dialog").getByRole("combobox")).toBeFocused();
    await this.page.keyboard.type(words);
    await expect(this.page.getByRole("dialog").getByRole("option", { selected: true })).toContainText(words, {
      ignoreCase: true,
    });
    await this.page.keyboard.press("Enter");
  }

  async choose(item: string | RegExp) {
    await this.page.getByRole("menuitem", { name: item }).click();
    await expect(this.page.getByRole("menu")).toHaveCount(0);
  }

  /** Replaces a field's text, a key at a time. */
  async type(field: Locator, text: string) {
    await field.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
  }

  async saved() {
    await expect(this.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  }

  async runWithForm() {
    await this.button("Run").click();
    await this.button("Start").click();
  }

  async runIs(status: string) {
    await expect(this.page.locator("[data-run-status]")).toHaveAttribute("data-run-status", status);
  }

  async stepsAre(statuses: Record<string, string>) {
    for (const [id, status] of Object.entries(statuses))
      await expect(this.step(id)).toHaveAttribute("data-status", status);
  }

  async clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The run's output, as the Output tab copies it. */
  async output() {
    await this.page.getByRole("tab", { name: "Output" }).click();
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.page.locator('[data-panel="output"]').getByRole("button", { name: "Copy as JSON" }).click();
    await expect.poll(() => this.clipboard()).not.toBe("");
    return JSON.parse(await this.clipboard());
  }

  async download(act: () => Promise<void>) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
  }

  exportYaml() {
    return this.download(async () => {
      await this.button("Export").click();
      await this.choose("YAML");
    });
  }
}
