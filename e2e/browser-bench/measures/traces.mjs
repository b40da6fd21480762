import { median, turnAbout } from "../../bench/rounds.mjs";
import { ms, perSecond } from "../../bench/table.mjs";
import { call, finishedRun, items, itemsFlow, ROUNDS, ratioRow, shownAt, timeToShow } from "../runs.mjs";

/** The critical path is marked only once the run's last event has been read. */
const WHOLE_TRACE = "[data-span][data-critical]";
const SAMPLE_MS = 4000;

export async function spans(stage) {
  const { server } = stage;
  server.write("flows/spans.yaml", itemsFlow("spans", 0, 50));
  const run = async (count) => (await finishedRun(server, "spans", items(count - 4))).run_id;
  const [large, small, first] = [await run(10_000), await run(100), await run(5)];
  const byAddress = (id) => () =>
    stage.withPage((page) => timeToShow(page, `${server.origin}/runs/${id}`, WHOLE_TRACE));
  // Stricter, since loading the designer is no part of either time.
  const fromList = (id) => () =>
    stage.withPage(async (page) => {
      await timeToShow(page, `${server.origin}/runs/${first}`, WHOLE_TRACE);
      await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name: "Runs" }).click();
      await stage.settle();
      const clicked = await page.locator(`[data-run="${id}"] a`).evaluate((link) => {
        const now = performance.now();
        link.click();
        return now;
      });
      return (await page.evaluate(shownAt, [WHOLE_TRACE, 1])) - clicked;
    });
  const rows = [];
  for (const [work, opening] of [
    ["Open a run of 10,000 spans", byAddress],
    ["… by a click, with the designer loaded", fromList],
  ]) {
    const times = await turnAbout(ROUNDS, { large: opening(large), small: opening(small) });
    rows.push(ratioRow(work, times.large, times.small, "100 spans", 2, ms));
  }
  return rows;
}

/** Runs in the page. Gives the mean time of a frame, and how many events a second the page has shown meanwhile. */
async function sampleFrames(length) {
  const shown = () => Number(document.querySelector('[aria-label="Moment of the run"]').max);
  const frame = () => new Promise(requestAnimationFrame);
  const [began, before] = [await frame(), shown()];
  let [now, frames] = [began, 0];
  for (; now - began < length; frames++) now = await frame();
  return { frame: (now - began) / frames, rate: ((shown() - before) * 1000) / (now - began) };
}

export async function live(stage) {
  const { server } = stage;
  // 280 items a second at best, so that the rate still passes 1,000 events with the timers' delays.
  server.write("flows/busy.yaml", itemsFlow("busy", 100, 28));
  const rows = [];
  for (const tab of ["trace", "messages"]) {
    const rates = [];
    async function watch(isBusy) {
      const { run_id } = await call(server, "/flows/busy/runs", { input: items(20_000) });
      const sample = await stage.withPage(async (page) => {
        await timeToShow(page, `${server.origin}/runs/${run_id}?tab=${tab}`, '[data-run-status="running"]');
        if (!isBusy) await call(server, `/runs/${run_id}/cancel`, {});
        await stage.settle();
        return page.evaluate(sampleFrames, SAMPLE_MS);
      });
      await call(server, `/runs/${run_id}/cancel`, {});
      if (isBusy) rates.push(sample.rate);
      return sample.frame;
    }
    const { busy, idle } = await turnAbout(
      { ...ROUNDS, warmUps: 0 },
      { busy: () => watch(true), idle: () => watch(false) },
    );
    const rate = median(rates);
    rows.push(ratioRow(`A frame of a busy run, with its ${tab}`, busy, idle, "idle", 1.5, ms), {
      work: "… events shown",
      ours: perSecond(rate),
      target: "≥ 1,000/s",
      met: rate >= 1000,
    });
  }
  return rows;
}
