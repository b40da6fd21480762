import { middleOf } from "./support/designer.ts";
import { largeFlow } from "./support/large-flow.ts";
import { expect, test } from "./support/test.ts";

/** Notes the nodes and edges in which a component has rendered, through the hook that React offers its developer tools. */
function watchRenders() {
  const PERFORMED_WORK = 1;
  window.rendered = new Set();
  function visit(fiber, owner) {
    const { id, nodeTypes, edgeTypes } = fiber.memoizedProps ?? {};
    const within = owner ?? ((nodeTypes || edgeTypes) && id);
    if (within && fiber.flags & PERFORMED_WORK) window.rendered.add(within);
    // React leaves the children as they were if nothing beneath has changed.
    if (fiber.child !== fiber.alternate?.child)
      for (let child = fiber.child; child; child = child.sibling) visit(child, within);
  }
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_, root) => visit(root.current),
  };
}

test("among 1,000 steps one is found and edited, and a keystroke renders no other", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  const { text } = largeFlow(1000);
  await page.addInitScript(watchRenders);
  await openFlow("large", text);
  await expect(page.locator("[data-step]")).toHaveCount(1000);

  // From afar the steps are plain boxes, which are dragged and boxed like any other.
  const { x: left, y: top } = await middleOf(designer.step("s42"));
  await designer.drag(designer.step("s42"), { x: left + 30, y: top });
  await expect.poll(() => server.flow("large").layout.s42[0]).toBeGreaterThan(500);
  await page.keyboard.press("ControlOrMeta+z");
  await designer.box("s200", "s204");
  await expect(designer.button("Align top")).toBeVisible();

  await page.keyboard.press("/");
  await designer.pick("s500");
  await expect(designer.step("s500")).toContainText("Join 62");
  await expect(designer.step("s500").getByRole("img", { name: /^Join/ })).toBeVisible();
  await expect(designer.edge("s500", "s501")).toHaveCount(1);
  await expect(designer.step("s0")).toBeEmpty();

  await designer.field("Label").click();
  await page.evaluate(() => window.rendered.clear());
  await designer.type(designer.field("Label"), "Typed");
  await expect.poll(() => server.flowText("large")).toBe(text.replace("Join 62", "Typed"));
  await designer.saved();
  expect(await page.evaluate(() => [...window.rendered])).toEqual(["s500"]);

  const map = page.getByRole("img", { name: "Map of the flow" });
  const { x } = await middleOf(map);
  await page.mouse.click(x, (await map.boundingBox()).y + 6);
  await expect(designer.step("s20")).toContainText("Join 2");
  await expect(designer.step("s500")).toBeEmpty();
});
