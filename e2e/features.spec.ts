import { addGate } from "./support/gate.ts";
import { expect, test } from "./support/test.ts";

test("retry, fallback, timeout, disabled, a condition and an error edge are set with forms, and show in the run", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  await openFlow(
    "failing",
    `workflow: failing
steps:
  - { id: flaky, target: fail, next: off }
  - { id: off, target: fail, next: unless }
  - { id: unless, target: fail, next: broken }
  - { id: broken, target: fail, with: { message: No luck } }
  - { id: rescue, payload: ["{{ steps.flaky }}", "{{ payload.error.message }}"] }
layout: { flaky: [0, 0], off: [256, 0], unless: [512, 0], broken: [0, 208], rescue: [400, 304] }
`,
  );
  await designer.step("flaky").click();
  await designer.button("Add retries").click();
  await designer.type(designer.field("First pause"), "10ms");
  await designer.button("Add a fallback").click();
  await designer.type(designer.field("Value", "Fallback"), "spare");
  await designer.type(designer.field("Timeout"), "30s");
  await designer.step("off").click();
  await designer.field("Disabled").check();
  await designer.step("unless").click();
  await designer.button("Add a condition").click();
  await designer.button("Negate").click();
  await designer.connect("broken", "rescue", "error");
  await expect(designer.edges("error")).toHaveCount(1);

  await designer.button("Run").click();
  await designer.runIs("succeeded");
  expect(server.flow("failing").steps).toMatchObject([
    { retry: { times: 2, delay: "10ms" }, fallback: { value: "spare" }, timeout: "30s" },
    { disabled: true },
    { condition: { not: { field: "payload", exists: true } } },
    { on_error: "rescue" },
    {},
  ]);
  await designer.stepsAre({
    flaky: "succeeded",
    off: "bypassed",
    unless: "bypassed",
    broken: "failed",
    rescue: "succeeded",
  });
  await expect(designer.step("flaky")).toContainText(/degraded.*attempt 3/);
  await expect(page.getByRole("tabpanel").getByText(/^attempt \d$/)).toHaveCount(3);
  expect(await designer.output()).toEqual(["spare", "No luck"]);
});

test("a guarded join, for-each and a sub-flow are set with forms, and show in the run", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  addGate(server);
  server.write("flows/double.yaml", 'workflow: double\nsteps:\n  - { id: twice, payload: "{{ input | times: 2 }}" }\n');
  await openFlow(
    "racing",
    `workflow: racing
steps:
  - { id: fork, payload: [1, 2, 3], parallel: [each, slow] }
  - { id: each, next: meet }
  - { id: slow, target: gate, next: meet }
  - { id: meet }
`,
  );
  await designer.step("each").click();
  await designer.field("Agent").selectOption("Sub-flow");
  await designer.field("Flow").selectOption("double");
  await designer.button("Add for each").click();
  await designer.type(designer.field("At once"), "2");
  await designer.field("When an item fails").selectOption("collect");
  await designer.step("meet").click();
  await designer.button("Add a join").click();
  await designer.field("Wait for").selectOption("The first arm to arrive");
  await designer.type(designer.field("Time limit"), "1h");
  await designer.field("Go on with those that arrived").check();

  await designer.button("Run").click();
  await designer.runIs("succeeded");
  expect(server.flow("racing").steps).toMatchObject([
    {},
    {
      target: "flow",
      with: { name: "double" },
      for_each: { items: "{{ payload }}", concurrency: 2, on_item_error: "collect" },
    },
    {},
    { join: { wait: "any", timeout: "1h", partial: true } },
  ]);
  await designer.stepsAre({ slow: "cancelled" });
  await expect(designer.step("each")).toContainText("3/3 items");
  await expect(designer.step("meet")).toContainText("without slow");
  expect(await designer.output()).toEqual({ each: [2, 4, 6] });

  await page.getByRole("tab", { name: "Trace" }).click();
  await page.locator("[data-span]", { hasText: "each[0]" }).click();
  await page.getByRole("link", { name: "Open the run of double" }).click();
  await designer.stepsAre({ twice: "succeeded" });
  expect(await designer.output()).toBe(2);
});

test("a loop, state, limits, input, output and a private agent are set with forms, and show in the run", {
  tag: "@slow",
}, async ({ page, server, openFlow, designer }) => {
  await openFlow("looping", "workflow: looping\nsteps: []\n");
  await designer.type(designer.field("New input property"), "goal");
  await page.keyboard.press("Enter");
  await designer.field("Type").selectOption("Integer");
  await designer.type(designer.field("Example"), "3");
  await designer.field("Required").check();
  await designer.type(designer.field("Loop rounds"), "5");
  await designer.field("How to edit Output").getByRole("radio", { name: "Fields" }).click();
  await designer.type(designer.field("New name"), "counts");
  await page.keyboard.press("Tab");
  await page.keyboard.type("{{ history.count }}");
  await designer.type(designer.field("Add a private agent"), "counter");
  await page.keyboard.press("Enter");
  await designer.type(designer.field("Source"), "return pass;");
  await designer.type(designer.field("At once"), "1");
  await designer.type(designer.field("Rate"), "100/s");

  await designer.drop("counter", "count", 400, 300);
  await designer.type(page.getByRole("searchbox", { name: "Search steps" }), "state");
  await designer.drop("State", "keep", 680, 300);
  await designer.type(designer.field("Set to"), "{{ payload }}");
  await designer.connect("count", "keep");
  await designer.connect("keep", "count");
  await designer.inspector.getByRole("radio", { name: "Branch" }).click();
  await designer.button("payload exists").click();
  await designer.field("Operator").selectOption("is below");
  await designer.type(designer.field("Value"), "{{ input.goal }}");

  await designer.runWithForm();
  await designer.runIs("succeeded");
  expect(server.flow("looping")).toMatchObject({
    input: { type: "object", required: ["goal"], properties: { goal: { type: "integer", examples: [3] } } },
    limits: { max_rounds: 5 },
    agents: { counter: { kind: "code", concurrency: 1, rate: "100/s" } },
  });
  await expect(designer.step("count")).toContainText("pass 3");
  await designer.button("2 messages from keep to count").click();
  await expect(designer.message).toContainText("payload: 2");
  await designer.button("Earlier").click();
  await expect(designer.message).toContainText("payload: 1");
  expect(await designer.output()).toEqual({ counts: [1, 2, 3] });
});
