import assert from "node:assert/strict";
import { ms } from "../../bench/table.mjs";
import { comparison } from "../rows.mjs";
import { inTurns, nextFrame } from "../stage.mjs";
import { largeFlow } from "../support.mjs";

const MOVES = 30;
const STEP = "s500";

const nodeOf = (page) => page.locator(`[data-step="${STEP}"], .react-flow__node-default[data-id="${STEP}"]`);
const zoomOf = (page) =>
  page.locator(".react-flow__viewport").evaluate((viewport) => new DOMMatrix(viewport.style.transform).a);

async function middleOf(page) {
  const { x, y, width, height } = await nodeOf(page).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses, moves once a frame, and lets go. Fails unless the node has come along. */
async function timedDrag(stage, page, from, by) {
  const before = await middleOf(page);
  await page.mouse.move(from.x, from.y);
  const timing = await stage.timed(async () => {
    await page.mouse.down();
    for (let move = 1; move <= MOVES; move++) {
      await page.mouse.move(from.x + (by.x * move) / MOVES, from.y + (by.y * move) / MOVES);
      await nextFrame(page);
    }
    await page.mouse.up();
    await nextFrame(page);
  });
  assert.ok(
    Math.abs((await middleOf(page)).x - before.x - by.x) < Math.abs(by.x) / 4,
    "The node did not follow the pointer.",
  );
  return timing;
}

/** A point of the canvas with no node or edge under it, near its right side. */
function emptyPoint(page) {
  return page.locator(".react-flow__pane").evaluate((pane) => {
    const { right, top } = pane.getBoundingClientRect();
    for (let y = top + 60; y < top + 400; y += 7)
      if (document.elementFromPoint(right - 20, y) === pane) return { x: right - 20, y };
    throw new Error("The canvas has no empty point.");
  });
}

async function zoomIn(page) {
  const { x, y } = await middleOf(page);
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  while ((await zoomOf(page)) < 0.85) {
    await page.mouse.wheel(0, -100);
    await nextFrame(page);
  }
  await page.keyboard.up("Control");
}

async function withOpenFlow(stage, flow, address, work) {
  stage.server.write("flows/large.yaml", flow.text);
  return stage.withPage(async (page) => {
    await stage.open(page, address);
    await stage.settle();
    return work(page);
  });
}

export async function gestures(stage) {
  const flow = largeFlow(1000);
  const names = [
    "Drag a node, whole flow in view",
    "Pan, whole flow in view",
    "Drag a node, zoomed in",
    "Pan, zoomed in",
  ];
  const medianOf = await inTurns(await stage.show(flow), (address) =>
    withOpenFlow(stage, flow, address, async (page) => {
      const drag = async (by) => timedDrag(stage, page, await middleOf(page), by);
      const pan = async (by) => timedDrag(stage, page, await emptyPoint(page), by);
      const timings = [await drag({ x: 90, y: 30 }), await pan({ x: -120, y: 60 })];
      await zoomIn(page);
      await stage.settle();
      timings.push(await drag({ x: 150, y: 60 }), await pan({ x: -750, y: 210 }));
      return Object.fromEntries(names.map((name, index) => [name, timings[index]]));
    }),
  );
  return comparison(medianOf, names);
}

/** The bare page has no forms, so this is there for scale. */
export async function typing(stage) {
  const [flow, words] = [largeFlow(1000), "twenty keys in a row"];
  const { ours } = await stage.show(flow);
  const medianOf = await inTurns({ ours }, (address) =>
    withOpenFlow(stage, flow, `${address}?step=${STEP}`, async (page) => {
      await zoomIn(page);
      await page.getByLabel("Label", { exact: true }).selectText();
      await stage.settle();
      const keys = await stage.timed(async () => {
        for (const key of words) {
          await page.keyboard.type(key);
          await nextFrame(page);
        }
      });
      await nodeOf(page).getByText(words).waitFor();
      return { keys };
    }),
  );
  return [
    {
      work: "A keystroke in the inspector, to the next frame",
      ours: ms(medianOf("ours", "keys", "elapsed") / words.length),
    },
  ];
}
