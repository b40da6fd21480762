import { median, turnAbout } from "../../bench/rounds.mjs";
import { ms, perSecond } from "../../bench/table.mjs";
import { call, finishedRun, items, itemsFlow, ROUNDS, ratioRow, timeToShow } from "../runs.mjs";

/** The critical path is marked only once the run's last event has been read. */
const WHOLE_TRACE = "[data-span][data-critical]";
const SAMPLE_MS = 4000;

export async function spans(stage) {
  const { server } = stage;
  server.write("flows/spans.yaml", itemsFlow("spans", 0, 50));
  async function opening(count) {
    const { run_id } = await finishedRun(server, "spans", items(count - 4));
    return () => stage.withPage((page) => timeToShow(page, `${server.origin}/runs/${run_id}`, WHOLE_TRACE));
  }
  const { large, small } = await turnAbout(ROUNDS, { large: await opening(10_000), small: await opening(100) });
  return [ratioRow("Open a run of 10,000 spans", large, small, "100 spans", 2, ms)];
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
