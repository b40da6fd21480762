import { expect, test } from "./support/test.ts";

const GREET = `workflow: greet
steps:
  - { id: begin, next: say }
  - { id: say, payload: hello }
`;
const FAILING = GREET.replace("payload: hello }", "payload: hi, next: stop }\n  - { id: stop, target: fail }");
const expecting = (expectation: string) => `cases:\n  - { name: greets, expect: [${expectation}] }\n`;

test("a flow is published after its tests, compared, rolled back and restored", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  const api = (path: string) => `${server.origin}/api/v1/${path}`;
  const call = async () => (await page.request.post(api("flows/greet/runs"), { data: { wait: true } })).json();
  const badge = page.locator("[data-published]");
  server.write("flows/greet.test.yaml", expecting("{ field: output, equal: hello }"));
  await openFlow("greet", GREET);
  await designer.button("Publish the flow").click();
  await page.getByLabel("Release note").fill("The first");
  await designer.button("Publish as v1").click();
  await expect(badge).toHaveText("Published v1");

  server.write("flows/greet.yaml", FAILING);
  await expect(badge).toHaveText("Changed since v1");
  expect(await call()).toMatchObject({ output: "hello", version: 1 });
  await designer.button("Publish the flow").click();
  await expect(page.locator("[data-line=added]").last()).toContainText("id: stop");
  await designer.button("Publish as v2").click();
  await expect(page.getByRole("dialog")).toContainText("Not published: 1 of 1 tests failed.");
  await designer.button("Cancel").click();

  server.write("flows/greet.test.yaml", expecting("{ field: error.step, equal: stop }"));
  expect(await server.command("publish", "greet")).toBe("Published greet as version 2. Its test passed.\n");
  await expect(badge).toHaveText("Published v2");
  expect(await call()).toMatchObject({ status: "failed", version: 2 });

  await badge.click();
  await expect(page.locator('[data-version="2"]')).toContainText("100%");
  await designer.button("Roll back").click();
  await expect(badge).toHaveText("Changed since v1");
  expect(await call()).toMatchObject({ output: "hello", version: 1 });

  await badge.click();
  await expect(designer.step("stop")).toHaveAttribute("data-change", "added");
  await designer.step("say").click();
  await expect(page.locator("[data-line=removed]")).toContainText("payload: hello");
  await page.locator("[data-point=v1]").click();
  await designer.button("Restore").click();
  await expect(badge).toHaveText("Published v1");
  expect(server.flowText("greet")).toBe(GREET);

  await designer.button("More for callers").click();
  await page.getByRole("menuitem", { name: "Unpublish" }).click();
  await designer.button("Unpublish").click();
  await expect(badge).toHaveCount(0);
  const { items } = await (await page.request.get(api("audit?action=flow"))).json();
  expect(items.map(({ action, via }) => `${action} ${via}`)).toEqual([
    "flow.unpublished token",
    "flow.restored token",
    "flow.rolled_back token",
    "flow.published command_line",
    "flow.published token",
  ]);
});
