import type { Page } from "@playwright/test";
import { parse } from "yaml";
import { countingMock } from "./support/counting-mock.ts";
import { addGate } from "./support/gate.ts";
import { expect, test } from "./support/test.ts";

const REFUND = `workflow: refund
input: { properties: { total: { type: number, examples: [40] } } }
steps:
  - { id: receive, target: counted, action: receive, next: find_order }
  - { id: find_order, target: counted, action: find_order, payload: { total: "{{ input.total }}", cents: 4000 }, next: price }
  - id: price
    target: counted
    action: price
    payload: { amount: "{{ payload.cents }}" }
    next: route
  - id: route
    branch: [{ when: { field: payload.amount, gt: 100 }, next: review }, { else: pay }]
  - { id: review, target: counted, action: review }
  - { id: pay, target: counted, action: pay }
`;

const CHAIN = `workflow: chain
input: { properties: { n: { type: number, examples: [1] } } }
steps:
  - { id: first, target: gate, next: second }
  - { id: second, target: counted, action: second, next: third }
  - { id: third, target: counted, action: third, next: last }
  - { id: last, target: counted, action: last }
`;

async function typePayload(page: Page, text: string) {
  await page.getByRole("dialog").getByRole("textbox").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test.use({ viewport: { width: 1280, height: 720 } });

test("clicks find the cause of a wrong branch, and a fork of the mended flow calls no earlier step", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  using mock = await countingMock(server);
  await openFlow("refund", REFUND);
  await designer.runWithForm();
  await designer.runIs("succeeded");
  expect(mock.called()).toEqual(["receive", "find_order", "price", "review"]);
  const origin = new URL(page.url()).searchParams.get("run");

  await designer.step("pay").click();
  const why = designer.inspector.getByRole("region", { name: "Why" });
  await why.getByRole("button", { name: /payload.amount.* was .*4000.*, above .*100/ }).click();
  await expect(designer.inspector.getByRole("heading", { level: 2 })).toHaveText("price");
  await designer.inspector.getByRole("radio", { name: "Settings" }).click();
  await designer.field("Value of amount").fill("{{ payload.total }}");

  // The mended step's old reply is forked from, and the edit may not have been saved yet.
  await designer.button("1 message from price to route").click();
  await designer.button("Fork from this message").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("region", { name: "Reused" })).toContainText(/receive, find_order$/);
  await expect(dialog.getByRole("listitem")).toHaveText([
    /price.*has changed/,
    /route.*before it/,
    /review.*before it/,
  ]);
  await designer.button("Start the fork").click();
  await designer.stepsAre({ pay: "succeeded", review: "skipped" });
  await expect(designer.step("find_order")).toHaveAttribute("data-mark", "reused");
  expect(mock.called()).toEqual(["price", "pay"]);
  expect(await designer.output()).toEqual({ amount: 40 });
  await page.getByRole("link", { name: "Compare with it" }).click();
  await expect(page).toHaveURL(new RegExp(`/compare\\?left=${origin}`));

  await page.goBack();
  await page.getByRole("link", { name: /Forked from/ }).click();
  await designer.stepsAre({ review: "succeeded" });
  await designer.button("1 message from price to route").click();
  await designer.button("Fork from this message").click();
  await typePayload(page, "amount: 7");
  await expect(dialog.getByRole("region", { name: "Reused" })).toContainText("price (with your output)");
  await designer.button("Start the fork").click();
  await expect(page).toHaveURL(/flows\/refund\?run=/);
  await designer.runIs("succeeded");
  expect([await designer.output(), mock.called()]).toEqual([{ amount: 7 }, ["pay"]]);
});

test("a run is paused, edited and stepped through across a restart, and steps are pinned and run alone", {
  tag: "@slow",
}, async ({ page, server, openFlow, designer }) => {
  using mock = await countingMock(server);
  const openGate = addGate(server);
  await openFlow("chain", CHAIN);
  const bar = page.getByRole("toolbar", { name: "Control of the run" });
  const dialog = page.getByRole("dialog");

  await designer.step("second").hover();
  await designer.button("Breakpoint on second").click();
  await designer.runWithForm();
  await designer.stepsAre({ first: "running" });
  await designer.button("Pause").click();
  await expect(bar).toContainText("Paused. No further step starts.");
  await expect(page.locator("[data-run-status]")).toHaveText("Paused");
  await page.keyboard.press("F8");
  await expect(designer.button("Pause")).toBeVisible();
  openGate();
  await expect(designer.step("second")).toContainText("Held at a breakpoint");
  await designer.button("Edit the payload of second").click();
  await typePayload(page, "n: [");
  await expect(designer.button("Apply")).toBeDisabled();
  await typePayload(page, "n: 5");
  await designer.button("Apply").click();
  await expect(designer.inspector).toContainText("which you have edited");

  await server.restart();
  await page.getByRole("link", { name: "Open as it ran" }).click();
  await page.reload();
  await expect(bar).toContainText("Paused before second");
  expect(mock.called()).toEqual([]);
  await designer.button("Step").click();
  await expect(designer.step("third")).toContainText("Held by the pause");
  expect(mock.called()).toEqual(["second"]);

  await designer.step("last").click();
  await page.keyboard.press("Shift+B");
  await designer.type(dialog.getByLabel("Field"), "payload.n");
  await dialog.getByLabel("Operator").selectOption("gt");
  await designer.type(dialog.getByLabel("Value"), "3");
  await designer.button("Set the breakpoint").click();
  await designer.button("Continue").click();
  await expect(designer.step("last")).toContainText("Held at a breakpoint");
  await page.keyboard.press("ControlOrMeta+k");
  await designer.pick("Continue the run");
  await designer.runIs("succeeded");
  expect([await designer.output(), mock.called()]).toEqual([{ n: 5 }, ["third", "last"]]);

  await designer.step("third").click();
  await designer.button("Pin").click();
  await expect(dialog.getByRole("textbox")).toContainText("n: 5");
  await typePayload(page, '{ "n": 2 }');
  await dialog.getByRole("button", { name: "Pin", exact: true }).click();
  await page.getByRole("link", { name: "Edit the flow" }).click();
  await designer.saved();
  await designer.step("third").click();
  await designer.type(designer.field("Id"), "renamed");
  await page.keyboard.press("Enter");
  await expect(designer.button("The output of renamed is pinned")).toBeVisible();
  await designer.step("second").click();
  await page.keyboard.press("b");
  await page.keyboard.press("Shift+R");
  await designer.runIs("succeeded");
  expect([await designer.output(), mock.called()]).toEqual([{ n: 2 }, ["second", "last"]]);
  expect(server.flow("chain").steps).toEqual(
    parse(CHAIN.replace("next: third", "next: renamed").replace("id: third", "id: renamed")).steps,
  );

  await designer.step("last").click();
  await designer.button("Run alone").click();
  await expect(dialog.getByRole("textbox")).toContainText("n: 2");
  await typePayload(page, "n: 9");
  await designer.button("Run the step").click();
  await expect(page.getByText("last was run alone")).toBeVisible();
  await designer.runIs("succeeded");
  expect([await designer.output(), mock.called()]).toEqual([{ n: 9 }, ["last"]]);

  await designer.button("Delete the step").click();
  await designer.button("Breakpoints and pins").click();
  await expect(dialog.getByRole("listitem")).toHaveText([/renamed.*Pinned to/]);
  await designer.button("Close").click();
  await designer.button("Undo").click();
  await designer.saved();
  await page.reload();
  await designer.button("Breakpoints and pins").click();
  await expect(dialog.getByRole("listitem")).toHaveText([/last.*Breaks if n > 3/, /renamed.*Pinned to/]);
  await designer.button("Remove all").click();
  await expect(designer.button("Breakpoints and pins")).toHaveCount(0);
});
