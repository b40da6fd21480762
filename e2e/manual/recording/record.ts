// Makes the README's recording and the manual's screenshot from the real designer: `npm run docs:record`.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { middleOf } from "../../support/designer.ts";
import { expect, test } from "../../support/test.ts";
import { asGif, film } from "./film.ts";

const image = (name) => fileURLToPath(new URL(`../../../docs/images/${name}`, import.meta.url));

const CHIP = "1 message from find_order to decide";

/** Chromium paints no pointer of its own. */
function showPointer() {
  const dot = document.createElement("div");
  dot.popover = "manual";
  dot.style.cssText = `inset: auto; left: 640px; top: 90px; width: 20px; height: 20px; margin: -10px; padding: 0;
    border: 2px solid #111; border-radius: 50%; background: #1113; pointer-events: none; transition: left .4s, top .4s`;
  document.body.append(dot);
  dot.showPopover();
  addEventListener("pointermove", ({ x, y }) => Object.assign(dot.style, { left: `${x}px`, top: `${y}px` }), true);
}

test("a run of the support desk", async ({ page, server, open, designer }) => {
  test.setTimeout(300_000);
  const press = async (target, pauseMs) => {
    const { x, y } = await middleOf(target);
    await page.mouse.move(x, y);
    await page.waitForTimeout(450);
    await page.mouse.click(x, y);
    await page.waitForTimeout(pauseMs);
  };
  await server.command("init");
  await open("/flows/support_desk");
  await designer.saved();
  await designer.button("Hide the palette").click();
  // A first run loads the sandbox and the page's panels, which would be spinners on the film.
  await designer.runWithForm();
  await designer.runIs("succeeded");
  await designer.button(CHIP).click();
  await expect(designer.message).toContainText("desk lamp");
  await designer.button("Clear from the canvas").click();
  await designer.button("Fit the flow to the view").click();
  await designer.step("classify").hover();
  await page.mouse.move(640, 90);
  await page.evaluate(showPointer);

  const stop = await film(page);
  await page.waitForTimeout(800);
  await press(designer.button("Run"), 700);
  await press(designer.button("Start"), 0);
  await designer.runIs("succeeded");
  await page.waitForTimeout(1200);
  await press(designer.button(CHIP), 0);
  await expect(designer.message).toContainText("desk lamp");
  await page.waitForTimeout(2500);
  await press(designer.step("hand_on"), 0);
  await expect(designer.inspector).toContainText("skipped because");
  await page.waitForTimeout(1000);
  const frames = await stop();

  await page
    .locator("[popover=manual]")
    .last()
    .evaluate((dot) => dot.remove());
  await designer.button(CHIP).click();
  await expect(designer.message).toContainText("desk lamp");
  await page.screenshot({ path: image("designer.png"), animations: "disabled" });
  const gif = asGif(frames);
  expect(gif.length).toBeLessThan(1_500_000);
  writeFileSync(image("run.gif"), gif);
});
