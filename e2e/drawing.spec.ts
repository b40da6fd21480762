import { parse } from "yaml";
import { middleOf } from "./support/designer.ts";
import { expect, test } from "./support/test.ts";

const FLOW = `# A comment that stays.
workflow: drawn
steps:
  - id: first
    next: second   # and this one
  - id: second
    payload: { n: 2 }
    next: third
  - id: third
    payload: "{{ steps.second.n }}"
layout:
  first: [0, 0]
  second: [248, 0]
  third: [496, 0]
`;

/** Gives the flow as it is saved after each gesture, and at the end undoes them one key press each. */
function gestures(page, server) {
  const texts = [server.flowText("drawn")];
  return {
    async saved() {
      await expect.poll(() => server.flowText("drawn"), { intervals: [50] }).not.toBe(texts.at(-1));
      texts.push(server.flowText("drawn"));
      const flow = parse(texts.at(-1));
      return { ...flow, text: texts.at(-1), step: (id) => flow.steps.find((step) => step.id === id) };
    },
    async undoAll() {
      for (let left = texts.length - 1; left > 1; left--) await page.keyboard.press("ControlOrMeta+z");
      await expect.poll(() => server.flowText("drawn")).toBe(texts[1]);
      await page.keyboard.press("ControlOrMeta+z");
      await expect.poll(() => server.flowText("drawn")).toBe(texts[0]);
    },
  };
}

test("steps go into edges and onto handles, edges are reconnected, and a deletion heals", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  await openFlow("drawn", FLOW);
  const { saved, undoAll } = gestures(page, server);
  const palette = page.getByRole("complementary", { name: "Palette" });

  await designer.step("first").hover();
  await designer.drag(palette.getByRole("button", { name: "Plain step" }), designer.edge("first", "second"));
  expect((await saved()).text).toBe(
    FLOW.replace("next: second   # and this one\n", "next: step   # and this one\n  - id: step\n    next: second\n")
      .replace("[496, 0]", "[744, 0]\n  step: [248, 0]")
      .replace("second: [248, 0]", "second: [496, 0]"),
  );

  await designer.button("Fit the flow to the view").click();
  const below = await middleOf(designer.step("second"));
  await designer.drag(designer.step("step").locator('[data-handleid="out"]'), { x: below.x - 60, y: below.y + 140 });
  await designer.pick("Wait");
  await designer.choose(/^Parallel/);
  expect((await saved()).step("step").parallel).toEqual(["second", "wait"]);

  await designer.drag(
    designer.edge("second", "third").locator(".react-flow__edgeupdater-target"),
    designer.step("wait"),
  );
  expect((await saved()).step("second").next).toBe("wait");

  await designer.step("third").hover();
  await designer.drag(designer.step("third"), designer.edge("first", "step"));
  expect((await saved()).steps.map(({ next }) => next)).toEqual(["third", undefined, "wait", "step", undefined]);

  await designer.step("third").click();
  await page.keyboard.press("Delete");
  expect((await saved()).step("first").next).toBe("step");

  await designer.button("Fit the flow to the view").click();
  await designer.step("first").hover();
  const line = await middleOf(designer.edge("first", "step"));
  await page.mouse.click(line.x, line.y);
  await designer.drag(designer.edge("first", "step").locator(".react-flow__edgeupdater-source"), designer.step("wait"));
  const moved = await saved();
  expect([moved.step("first").next, moved.step("wait").next]).toEqual([undefined, "step"]);

  await designer.drag(page.getByRole("img", { name: "Start" }), designer.step("step"));
  expect((await saved()).start).toBe("step");
  await undoAll();

  const joined = "  - { id: third, join: all, target: code, with: { source: return payload.second } }\nlayout:";
  server.write("flows/drawn.yaml", FLOW.replace(/ {2}- id: third.*layout:/s, joined));
  await expect(designer.step("third")).toContainText("return");
  await designer.button("Fit the flow to the view").click();
  await designer.step("second").hover();
  await designer.drag(palette.getByRole("button", { name: "Plain step" }), designer.edge("second", "third"));
  await expect(page.getByText('The script in "third" still mentions "second"')).toBeVisible();
});

test("a selection is copied, duplicated, aligned and laid out, and notes are written", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  server.write("flows/other.yaml", "workflow: other\nsteps: []\n");
  await openFlow("drawn", FLOW);
  const { saved, undoAll } = gestures(page, server);

  await designer.box("second", "third");
  await page.keyboard.press("ControlOrMeta+c");
  const copied = await designer.clipboard();
  expect(parse(copied).steps).toEqual(parse(FLOW).steps.slice(1));
  await page.mouse.move(700, 700);
  await page.keyboard.press("ControlOrMeta+v");
  expect((await saved()).steps.slice(3)).toEqual([
    { id: "second_2", payload: { n: 2 }, next: "third_2" },
    { id: "third_2", payload: "{{ steps.second_2.n }}" },
  ]);
  await page.keyboard.press("ControlOrMeta+d");
  expect((await saved()).step("second_3").next).toBe("third_3");
  await designer.step("first").click({ modifiers: ["ControlOrMeta"] });
  await designer.button("Align top").click();
  expect((await saved()).layout).toMatchObject({ second_3: [expect.any(Number), 0], third_3: [expect.any(Number), 0] });
  await page.keyboard.press("Escape");
  await designer.button("Lay out automatically").click();
  expect((await saved()).layout).toMatchObject({ third: [496, 0], second_2: [0, 120], third_3: [248, 240] });

  // Let go a little off the row of another step, it is pulled into line.
  await designer.step("third_2").hover();
  const [column, row] = [await middleOf(designer.step("third")), await middleOf(designer.step("third_3"))];
  await page.mouse.down();
  await page.mouse.move(column.x, row.y + 6, { steps: 40 });
  await expect(page.locator("[data-guides]")).toHaveCount(1);
  await page.mouse.up();
  expect((await saved()).layout.third_2).toEqual([496, 240]);

  await page.mouse.click(400, 150, { button: "right" });
  await designer.choose("Add a note");
  await page.keyboard.type("Ask: why?\nAnd a second line");
  await page.keyboard.press("Escape");
  const [note] = (await saved()).layout.$notes;
  expect(note.text).toBe("Ask: why?\nAnd a second line");
  await designer.drag(page.locator("[data-note]"), { x: 900, y: 200 });
  expect((await saved()).layout.$notes[0].at[0]).toBeGreaterThan(note.at[0]);
  await page.locator("[data-note]").dblclick();
  await page.keyboard.type("!");
  await page.keyboard.press("Escape");
  expect((await saved()).layout.$notes[0].text).toMatch(/line!$/);
  await page.keyboard.press("Delete");
  expect((await saved()).text).not.toContain("$notes");
  await undoAll();

  await page.goto(`${server.origin}/flows/other`);
  await designer.saved();
  await expect(page.getByText("Add the first step")).toBeVisible();
  for (const text of [copied, "  - id: typed\n    next: second\n", "Dear all,"]) {
    await page.evaluate((each) => navigator.clipboard.writeText(each), text);
    await page.keyboard.press("ControlOrMeta+v");
  }
  await expect(page.getByRole("alert")).toContainText("Nothing was pasted");
  await expect
    .poll(() => server.flow("other").steps)
    .toEqual([...parse(copied).steps, { id: "typed", next: "second" }]);
});

test("steps are extracted into a sub-flow, which runs and opens from its step", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  await openFlow("drawn", FLOW);
  await designer.step("first").click();
  await designer.step("third").click({ modifiers: ["ControlOrMeta"] });
  await designer.button("Extract into a sub-flow").click();
  await expect(page.getByRole("alert")).toContainText('begins at both "first" and "third"');

  await page.keyboard.press("Escape");
  await designer.box("first", "second");
  await designer.button("Extract into a sub-flow").click();
  await designer.type(page.getByLabel("Name of the new flow"), "drawn");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("already");
  await designer.type(page.getByLabel("Name of the new flow"), "part");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => server.flow("drawn").steps)
    .toEqual([
      { id: "part", target: "flow", with: { name: "part" }, next: "third" },
      { id: "third", payload: "{{ steps.part.n }}" },
    ]);
  await designer.button("Run").click();
  await designer.runIs("succeeded");
  expect(await designer.output()).toBe(2);
  await designer.step("part").getByRole("link", { name: "Open part" }).click();
  await expect(page).toHaveURL(/\/flows\/part$/);
  await expect(designer.edge("first", "second")).toHaveCount(1);
});

test("a flow is built and run with the keyboard alone", { tag: "@slow" }, async ({ page, server, open, designer }) => {
  const { keyboard } = page;
  async function tabTo(control) {
    await control.waitFor();
    for (let presses = 0; presses < 80 && !(await control.evaluate((element) => element.matches(":focus"))); presses++)
      await keyboard.press("Tab");
    await expect(control).toBeFocused();
  }
  async function fill(label: string, text: string) {
    await tabTo(designer.field(label));
    await keyboard.press("ControlOrMeta+a");
    await keyboard.type(text);
  }
  async function name(id: string) {
    await keyboard.press("Enter");
    await fill("Id", id);
    await keyboard.press("Enter");
    await keyboard.press("Escape");
  }
  async function add(kind: string, id: string) {
    await keyboard.press("a");
    await designer.pick(kind);
    await name(id);
  }
  async function answer(item: RegExp) {
    await expect(page.getByRole("menu")).toBeVisible();
    const wanted = page.getByRole("menuitem", { name: item });
    await expect(async () => {
      await keyboard.press("ArrowDown");
      await expect(wanted).toBeFocused({ timeout: 500 });
    }).toPass();
    await keyboard.press("Enter");
  }

  await open("/");
  await tabTo(designer.button("New flow").first());
  await keyboard.press("Enter");
  await keyboard.type("typed");
  await keyboard.press("Enter");
  await expect(page.getByText("Add the first step")).toBeVisible();

  await add("Plain step", "fork");
  await add("Plain step", "upper");
  await keyboard.press("Enter");
  await fill("Payload", "7");
  await keyboard.press("Escape");
  await add("Plain step", "meet");
  await keyboard.press("/");
  await designer.pick("fork");
  await keyboard.press("a");
  await designer.pick("Plain step");
  await answer(/^Parallel/);
  await name("lower");
  await keyboard.press("c");
  await designer.pick("meet");
  await keyboard.press("ControlOrMeta+ArrowRight");
  await add("Plain step", "last");
  await keyboard.press("ArrowDown");
  await expect.poll(() => server.flow("typed").layout?.last?.[1] - server.flow("typed").layout?.meet?.[1]).toBe(8);
  await keyboard.press("ControlOrMeta+k");
  await designer.pick("Lay out");
  await keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Connect to a step");
  await keyboard.press("Escape");

  await keyboard.press("ControlOrMeta+Enter");
  await designer.stepsAre({ fork: "succeeded", upper: "succeeded", lower: "succeeded", last: "succeeded" });
  expect(server.flow("typed").steps).toEqual([
    { id: "fork", parallel: ["upper", "lower"] },
    { id: "upper", payload: 7, next: "meet" },
    { id: "meet", next: "last" },
    { id: "lower", next: "meet" },
    { id: "last" },
  ]);
});
