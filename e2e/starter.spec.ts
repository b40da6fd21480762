import { readdirSync } from "node:fs";
import { expect, test } from "./support/test.ts";

const OUTPUTS = {
  check_order: { item: "office chair", insured: true },
  morning_stock: { note: "2030-01-31: reorder chair, desk." },
  poll_job: { job: "export-42", progress: [25, 50, 75, 100] },
  price_basket: { quote: "926.4 EUR", left_out: ["piano"] },
  price_item: { item: "lamp", price: 58.8 },
  quote_hook: { available: true, price: 58.8 },
  race_sources: { missing: expect.arrayContaining(["archive"]) },
  search_handbook: { documents: [{ content: expect.stringContaining("warranty of two years") }] },
  ship_parcel: { service: "express", price: 9, label: "PARCEL-4KG" },
  support_desk: { answer: expect.stringContaining("We will refund 49 EUR for the desk lamp") },
};

const ON_THE_CANVAS = {
  check_order: ["announce", "order.accepted"],
  morning_stock: ["count_stock", "running low"],
  poll_job: ["check", "pass 4"],
  price_basket: ["price_lines", "5/5 items"],
  price_item: ["refuse", "does not sell"],
  quote_hook: ["price", "price_item"],
  race_sources: ["gather", "without"],
  search_handbook: ["search", "handbook"],
  ship_parcel: ["get_rate", "attempt 3"],
  support_desk: ["decide", "all"],
};

/** These are run against a mock in the server's tests, or in answers.spec.ts. */
const NEED_A_MODEL = ["answer_question", "chat", "debate", "research_team", "supervisor", "writer_critic"];

test.beforeEach(({ server }) => server.command("init"));

test("every starter flow that needs no model runs on its example, with no problem", { tag: "@slow" }, async ({
  page,
  server,
  open,
  designer,
}) => {
  expect(
    readdirSync(`${server.folder}/flows`)
      .filter((name) => !name.endsWith(".test.yaml"))
      .sort(),
  ).toEqual([...Object.keys(OUTPUTS), ...NEED_A_MODEL].map((name) => `${name}.yaml`).sort());
  await server.command("ingest", "handbook", "handbook");
  await open("/");
  for (const [name, output] of Object.entries(OUTPUTS)) {
    await page.getByRole("link", { name, exact: true }).click();
    await designer.runWithForm();
    await designer.runIs("succeeded");
    await expect(page.locator("[data-problem]")).toHaveCount(0);
    await expect(designer.step(ON_THE_CANVAS[name][0])).toContainText(ON_THE_CANVAS[name][1]);
    expect(await designer.output()).toMatchObject(output);
    await page.getByRole("navigation").getByRole("link", { name: "Flows" }).click();
  }
});

test("the input form checks what is typed, and other inputs take the other paths", { tag: "@slow" }, async ({
  page,
  server,
  open,
  designer,
}) => {
  await open("/flows/ship_parcel");
  await designer.button("Run").click();
  await designer.type(page.getByLabel("Weight in kilos"), "heavy");
  // A click beside the form does not close it.
  await page.mouse.click(100, 600);
  await designer.button("Start").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("input.kilos");
  await designer.type(page.getByLabel("Weight in kilos"), "45");
  await designer.type(page.getByLabel("Carrier failures"), "5");
  await page.keyboard.press("Enter");
  await designer.runIs("succeeded");
  await designer.stepsAre({ print_label: "failed", collect: "skipped", book_freight: "succeeded" });
  await expect(designer.step("get_rate")).toContainText("degraded");

  await page.goto(`${server.origin}/flows/support_desk`);
  for (const [example, step] of [
    [/Where is order/, "give_status"],
    [/return order A-1003/, "hand_on"],
  ] as const) {
    await designer.button("Run").click();
    await page.getByRole("button", { name: example }).first().click();
    await designer.button("Start").click();
    await designer.stepsAre({ [step]: "succeeded", refund: "skipped" });
  }
});
