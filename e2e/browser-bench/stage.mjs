import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { browserOnPath } from "../../scripts/browser.mjs";
import { median } from "../bench/rounds.mjs";
import { serveBarePage } from "./bare-page.mjs";
import { Server } from "./support.mjs";

const WINDOW = { width: 1440, height: 900 };
/** Long enough for what a page puts off, such as checking and saving, to be counted in its processor time. */
const SETTLE_MS = 1500;

export const nextFrame = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

/** Runs in the page. Notes the time of the first frame that shows every node, and edges, fitted to the view. */
function noteOpening(nodes) {
  window.opened = new Promise((resolve) => {
    function look() {
      const viewport = document.querySelector(".react-flow__viewport");
      const isFitted = viewport && !viewport.style.transform.endsWith("scale(1)");
      const isDrawn =
        isFitted &&
        viewport.querySelector("svg path") &&
        viewport.querySelectorAll("[data-step], .react-flow__node-default").length >= nodes;
      if (isDrawn) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    }
    look();
  });
}

/** One browser, a real server and the bare page, for all measures to share. */
export class Stage {
  server = new Server();

  async start() {
    this.bare = await serveBarePage();
    await this.server.start();
    this.browser = await chromium.launch({
      executablePath: browserOnPath(),
      args: ["--disable-background-networking", "--disable-component-update"],
    });
    this.devtools = await this.browser.newBrowserCDPSession();
    const context = await this.browser.newContext();
    await context.request.get(this.server.address);
    this.signedIn = await context.storageState();
    await context.close();
  }

  /** Puts one graph on both pages, on canvases of one size. Gives their addresses. */
  async show(flow, text = flow.text) {
    this.nodes = Object.keys(flow.layout).length;
    this.server.write("flows/large.yaml", text);
    const ours = `${this.server.origin}/flows/large`;
    const { width, height } = await this.withPage(async (page) => {
      await this.open(page, ours);
      return page.locator(".react-flow").boundingBox();
    });
    this.bare.show(flow, { width, height });
    return { ours, other: this.bare.address };
  }

  /** The page has an empty cache. An error in it fails the measure. */
  async withPage(work) {
    const context = await this.browser.newContext({ viewport: WINDOW, storageState: this.signedIn });
    try {
      const page = await context.newPage();
      await page.addInitScript(noteOpening, this.nodes);
      return await Promise.race([work(page), new Promise((_, reject) => page.on("pageerror", reject))]);
    } finally {
      await context.close();
    }
  }

  /** Milliseconds from the start of the navigation. */
  async open(page, address) {
    await page.goto(address, { waitUntil: "commit" });
    return page.evaluate(() => window.opened);
  }

  settle() {
    return sleep(SETTLE_MS);
  }

  async processorSeconds() {
    const { processInfo } = await this.devtools.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  }

  /** The time that `work` takes, or gives, and the processor time of all the browser's processes until it has settled. */
  async timed(work) {
    const [before, began] = [await this.processorSeconds(), performance.now()];
    const elapsed = (await work()) ?? performance.now() - began;
    await this.settle();
    const used = [...(await this.processorSeconds())].map(([id, seconds]) => seconds - (before.get(id) ?? 0));
    return { elapsed, processor: 1000 * used.reduce((sum, seconds) => sum + seconds) };
  }

  async close() {
    await this.browser?.close();
    await this.bare?.close();
    await this.server.dispose();
  }
}

/** The pages take turns, each first in every other round. A turn gives timings by name; this gives their medians. */
export async function inTurns(addresses, turn) {
  const rounds = Number(process.env.SIGNALBOX_BENCH_ROUNDS ?? 5);
  const samples = Object.fromEntries(Object.keys(addresses).map((side) => [side, []]));
  for (let round = 0; round < rounds; round++) {
    const sides = Object.entries(addresses);
    for (const [side, address] of round % 2 ? sides.reverse() : sides) samples[side].push(await turn(address));
  }
  return (side, name, clock) => median(samples[side].map((sample) => sample[name][clock]));
}
