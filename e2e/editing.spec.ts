import { rmSync } from "node:fs";
import { expect, test } from "./support/test.ts";

const FLOW = `# A comment that stays.
workflow: edited
steps:
  - id: first
    next: second   # and this one
  - id: second
    next: third
  - id: third
    payload: "{{ steps.second }}"
layout:
  first: [0, 0]
  second: [256, 0]
  third: [512, 0]
`;

test("a move, a run of typing and a deletion are one undo step each", async ({ page, server, openFlow, designer }) => {
  await openFlow("edited", FLOW);
  const texts = [FLOW];
  async function remember() {
    await expect.poll(() => server.flowText("edited")).not.toBe(texts.at(-1));
    await designer.saved();
    texts.push(server.flowText("edited"));
  }

  await designer.drag(designer.step("first"), { x: 420, y: 620 });
  await remember();
  expect(texts[1].replace(/first: \[.*\]/, "first: [0, 0]")).toBe(FLOW);
  await designer.type(designer.field("Label"), "The first step");
  await remember();
  await designer.step("second").click();
  await page.keyboard.press("Delete");
  await remember();
  await expect(designer.step("second")).toHaveCount(0);

  for (const text of texts.slice(0, -1).reverse()) {
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => server.flowText("edited")).toBe(text);
  }
  await expect(designer.button("Undo")).toBeDisabled();
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await designer.button("Redo").click();
  await expect.poll(() => server.flowText("edited")).toBe(texts[2]);
});

test("a problem shows on its step and refuses the run, and a forbidden gesture says why", async ({
  page,
  openFlow,
  designer,
}) => {
  await openFlow("edited", FLOW);
  await designer.connect("first", "second");
  await designer.choose(/^Parallel/);
  await expect(page.getByRole("alert")).toContainText("cannot have two parallel edges");

  await designer.step("second").click();
  await designer.button("Delete the step").click();
  await expect(designer.step("third")).toHaveAttribute("data-problem", "error");
  await designer.button("Run").click();
  await expect(page.getByRole("alert")).toContainText("cannot run");
  await page
    .getByRole("list", { name: "Problems" })
    .getByRole("button", { name: /unknown_step/ })
    .click();
  await expect(designer.field("Payload")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator("[data-status]")).toHaveCount(0);
});

test("a step is renamed with its references, the start is moved, and an edge is changed and deleted", {
  tag: "@slow",
}, async ({ page, server, openFlow, designer }) => {
  await openFlow("edited", FLOW);
  await designer.step("second").click();
  await designer.type(designer.field("Id"), "middle");
  await page.keyboard.press("Enter");
  await expect.poll(() => server.flowText("edited")).toBe(FLOW.replaceAll("second", "middle"));

  await designer.drag(page.getByRole("img", { name: "Start" }), designer.step("middle"));
  await expect.poll(() => server.flow("edited").start).toBe("middle");

  const line = await designer.edges("serial").first().boundingBox();
  await page.mouse.click(line.x + line.width / 2, line.y + line.height / 2);
  await designer.inspector.getByRole("radio", { name: "Branch" }).click();
  await expect(designer.edges("branch")).toHaveCount(2);
  await designer.button("And / or").click();
  await designer.field("Combine").selectOption("any");
  await expect.poll(() => server.flow("edited").steps[0].branch?.[0].when.any).toHaveLength(2);
  await designer.button("Delete the edge").click();
  await expect(designer.edges("branch")).toHaveCount(0);
});

test("in a hand-styled file a condition changes alone, and block style outlasts the last step", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  const styled = `# By hand.
workflow:   styled
steps:
    -   id: sort     # the first
        branch:
            -   when:
                    field: payload.score
                    lt:    0.7   # tuned
                next: low

            -   else: high
    -   id: low
    -   id: high
`;
  await openFlow("styled", styled);
  await designer.edge("sort", "low").press("Enter");
  await designer.type(designer.field("Value"), "0.5");
  await expect.poll(() => server.flowText("styled")).toBe(styled.replace("0.7", "0.5"));

  await designer.step("sort").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await expect(page.locator("[data-step]")).toHaveCount(0);
  await designer.drop("Fail", "fresh", 600, 300);
  await expect
    .poll(() => server.flowText("styled"))
    .toMatch(/^# By hand.\nworkflow: {3}styled\nsteps:\n +- +id: fresh\n +target: fail\n/);
});

test("text composed with an input method is whole, and its keys do nothing else", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  await openFlow("edited", FLOW);
  const browser = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const press = (key: string) =>
    browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });

  await designer.step("first").click();
  await designer.field("Id").click();
  await page.keyboard.press("ControlOrMeta+a");
  await compose("nihao");
  await press("Backspace");
  await press("Enter");
  await expect(designer.step("first")).toBeVisible();
  await browser.send("Input.insertText", { text: "你好" });
  await page.keyboard.press("Enter");
  await expect(designer.step("你好")).toBeVisible();

  await designer.field("Label").click();
  await compose("ㅎ");
  await expect(designer.step("你好")).not.toContainText("ㅎ");
  await browser.send("Input.insertText", { text: "한글" });
  await expect.poll(() => server.flow("edited").steps[0]).toMatchObject({ id: "你好", name: "한글" });
});

test("two tabs and the disk follow each other, and a stale save overwrites nothing", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  await openFlow("edited", FLOW);
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${page.url()}?view=yaml`);
  await page.bringToFront();
  server.write("flows/edited.yaml", FLOW.replaceAll("third", "last"));
  await expect(designer.step("last")).toBeVisible();
  await expect(otherTab.getByRole("textbox")).toContainText("id: last");

  /** The file changes while the page's save is on its way. */
  async function collide(label: string, theirs: string) {
    await page.route(
      "**/trpc/flows.save*",
      (route) => {
        server.write("flows/edited.yaml", theirs);
        return route.continue();
      },
      { times: 1 },
    );
    await designer.step("first").click();
    await designer.field("Label").fill(label);
  }
  const labelled = (label: string) => FLOW.replace("id: first\n", `id: first\n    name: ${label}\n`);

  await collide("merged", FLOW);
  await expect.poll(() => server.flowText("edited")).toBe(labelled("merged"));
  await expect(otherTab.getByRole("textbox")).toContainText("name: merged");

  await collide("mine", labelled("theirs"));
  await expect(page.getByRole("dialog")).toContainText(/name: mine.*name: theirs/);
  expect(server.flowText("edited")).toBe(labelled("theirs"));
  await designer.button("Take theirs").click();
  await expect(designer.step("first")).toContainText("theirs");
  await designer.button("Undo").click();
  await expect.poll(() => server.flowText("edited")).toBe(labelled("mine"));

  await collide("copied", labelled("theirs"));
  await designer.button("Keep mine as a copy").click();
  await expect(page).toHaveURL(/\/flows\/edited_2/);
  await expect(designer.step("first")).toContainText("copied");
  expect(server.flowText("edited")).toBe(labelled("theirs"));
});

test("edits outlast a server that is down, and a file that is deleted", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  await openFlow("edited", FLOW);
  await server.kill();
  await designer.step("first").click();
  await designer.field("Label").fill("offline");
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "failed");
  await server.restart();
  await designer.saved();
  const text = server.flowText("edited");
  expect(text).toContain("name: offline");

  rmSync(`${server.folder}/flows/edited.yaml`);
  await designer.button("Save it again").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(server.flowText("edited")).toBe(text);
});

test("steps in a box are moved and deleted together", async ({ page, server, openFlow, designer }) => {
  await openFlow("edited", FLOW);
  await designer.step("first").hover();
  const [second, third] = [await designer.step("second").boundingBox(), await designer.step("third").boundingBox()];
  await page.keyboard.down("Shift");
  await page.mouse.move(second.x - 20, second.y - 40);
  await page.mouse.down();
  await page.mouse.move(third.x + third.width + 20, third.y + third.height + 40, { steps: 5 });
  await page.mouse.up();
  await page.keyboard.up("Shift");

  await designer.drag(page.locator(".react-flow__nodesselection-rect"), { x: 800, y: 700 });
  await expect.poll(() => server.flow("edited").layout.second[1]).toBeGreaterThan(0);
  const { layout } = server.flow("edited");
  expect([layout.first, layout.third]).toEqual([
    [0, 0],
    [layout.second[0] + 256, layout.second[1]],
  ]);
  await page.keyboard.press("Backspace");
  await expect.poll(() => server.flow("edited").steps).toEqual([{ id: "first" }]);
});
