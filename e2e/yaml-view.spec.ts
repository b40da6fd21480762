import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "./support/test.ts";

const FLOW = `# A comment that stays.
workflow: typed
steps:
  - id: first
    next: second   # and this one
  - id: second
layout:
  first: [0, 0]
  second: [256, 0]
`;

const fromWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const editorOf = (page) => page.getByRole("textbox", { name: "The flow's YAML" });
const lineOf = (page, text: string) => editorOf(page).locator(".cm-line", { hasText: text });
const show = (page, view: string) =>
  page.getByLabel("View", { exact: true }).getByRole("radio", { name: view }).click();

async function typeAfter(page, line: string, text: string) {
  await lineOf(page, line).click();
  await page.keyboard.press("End");
  await page.keyboard.type(text);
}

test("the text and the canvas follow each other, with one selection and one history", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await openFlow("typed", fromWindows(FLOW));
  const holds = (text: string) => expect.poll(() => server.flowText("typed")).toBe(fromWindows(text));
  await designer.step("second").click();
  expect(scripts.join()).not.toContain("codemirror");
  await show(page, "Split");
  await expect(page.locator(".cm-selected-line")).toHaveText(["  - id: second"]);
  expect(scripts.join()).toContain("codemirror");
  await lineOf(page, "next: second").click();
  await expect(page.locator(".react-flow__node.selected [data-step]")).toHaveAttribute("data-step", "first");

  await typeAfter(page, "id: second", "\ntarg");
  await page.getByRole("option", { name: "target" }).click();
  await page.getByRole("option", { name: /^fail/ }).click();
  const typed = FLOW.replace("id: second\n", "id: second\n    target: fail\n");
  await holds(typed);
  await expect(designer.step("second")).toContainText("Fail");
  await editorOf(page).getByText("target", { exact: true }).hover();
  await expect(page.locator(".cm-tooltip-hover")).toContainText("A built-in kind");

  await designer.drag(designer.step("first"), { x: 300, y: 600 });
  await expect(lineOf(page, "first: [")).not.toContainText("[0, 0]");
  await lineOf(page, "A comment").click();
  await page.keyboard.press("ControlOrMeta+z");
  await holds(typed);
  await designer.step("first").click();
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await holds(FLOW);
  await expect(designer.button("Undo")).toBeDisabled();

  await typeAfter(page, "id: second", '\npayload: "{{ steps.');
  await page.getByRole("option", { name: /^steps.first/ }).click();
  await holds(FLOW.replace("id: second\n", 'id: second\n    payload: "{{ steps.first }}"\n'));
  await page.keyboard.press("ControlOrMeta+z");

  await typeAfter(page, "id: second", "\nname: ");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
  for (const key of ["Backspace", "Enter"])
    await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });
  await browser.send("Input.insertText", { text: "你好" });
  await holds(FLOW.replace("id: second\n", "id: second\n    name: 你好\n"));

  await typeAfter(page, "workflow", "_b");
  await expect(page).toHaveURL(/\/flows\/typed_b\?view=split/);
  await page.keyboard.type("c");
  await expect(page.getByRole("heading", { name: "typed_bc" })).toBeVisible();
});

test("broken text keeps the picture and says so, and problems are mended with a click", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  await openFlow("typed", FLOW.replace("    next: second", "\t\tnext: secnd"));
  await expect(editorOf(page)).toBeVisible();
  await designer.button("Indent with spaces").click();
  await page.locator(".cm-lintRange-error", { hasText: "secnd" }).hover();
  await page.locator(".cm-tooltip-lint").getByRole("button", { name: "Change to second" }).click();
  await expect.poll(() => server.flowText("typed")).toBe(FLOW);
  await expect(page.getByText("No problems")).toBeVisible();

  await show(page, "YAML");
  await page.keyboard.press("ControlOrMeta+k");
  await designer.pick("second");
  await expect(page.locator(".cm-selected-line")).toHaveText(["  - id: second"]);
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+k");
  await designer.pick("Split");
  await typeAfter(page, "id: second", ": a");
  await expect(page.getByText("This is the last good picture")).toBeVisible();
  await expect(designer.edges("serial")).toHaveCount(1);
  await show(page, "Canvas");
  await designer.button("Show the error").click();
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.press("End");
  for (const _ of ": a") await page.keyboard.press("Backspace");
  await expect(page.getByText("This is the last good picture")).toHaveCount(0);

  await page.keyboard.insertText("\n    target: llm");
  await expect(page.getByText("This flow needs a model that")).toBeVisible();
  await designer.saved();
  await page.getByRole("link", { name: "Flows" }).first().click();
  await page.getByRole("link", { name: "Needs a model" }).click();
  await expect(page).toHaveURL(/\/settings$/);
});

test("a pasted password moves to the secrets with a click, and is still sent", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  const echo = createServer(({ headers }, response) => {
    heard.push(headers.authorization, headers["x-api-key"]);
    response.end();
  });
  const heard = [];
  await once(echo.listen(0, "127.0.0.1"), "listening");
  const url = `http://me:p%40ss-word@127.0.0.1:${echo.address().port}/`;
  await openFlow("typed", FLOW);
  await show(page, "YAML");
  await typeAfter(page, "id: second", "");
  const pasted = `\n    target: http\n    with:\n      url: ${url}\n      headers: { X-Api-Key: literal-key }`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
  await page.keyboard.press("ControlOrMeta+v");
  await page.locator(".cm-lintRange-warning", { hasText: "literal-key" }).hover();
  await page.getByRole("button", { name: "Move to the secrets" }).click();
  await expect(lineOf(page, "headers")).toContainText("{{ secrets.SECOND_X_API_KEY }}");

  await designer.button("Export").click();
  await designer.choose("YAML");
  await expect(page.getByRole("dialog")).toContainText("Line 9");
  const { text } = await designer.download(() => designer.button("Move to the secrets").click());
  expect(text).toContain("http://me:{{ secrets.SECOND_PASSWORD }}@127.0.0.1");
  expect(text).not.toMatch(/ss-word|literal-key/);
  expect(readFileSync(`${server.folder}/.env`, "utf8")).toContain("p@ss-word");

  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+Enter");
  await designer.runIs("succeeded");
  expect(heard).toEqual([`Basic ${btoa("me:p@ss-word")}`, "literal-key"]);
  echo.close();
});
