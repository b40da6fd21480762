import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../../bench/rounds.mjs";
import { residentBytes } from "../../bench/signalbox/usage.mjs";
import { megabytes, ms } from "../../bench/table.mjs";
import { call, items, ROUNDS, ratioRow, timeToShow } from "../runs.mjs";
import { Server } from "../support.mjs";

/** Once a person lets it go, it writes over 50 MB of events. */
const FLOOD = `workflow: flood
steps:
  - { id: ask, target: human, next: each }
  - { id: each, target: wait, with: { for: 0 }, payload: ${"x".repeat(4000)}, for_each: { items: "{{ input.items }}", concurrency: 20 }, next: again }
  - { id: again, payload: 0, branch: [{ when: { field: pass, lt: 3 }, next: each }, { else: $end }] }
`;

/** On a new server, so that its memory is this run's alone. The viewer is a page stopped in the browser's debugger. */
async function flood(stage, isWatched) {
  const server = new Server();
  try {
    server.write("flows/flood.yaml", FLOOD);
    await server.start();
    const { run_id } = await call(server, "/flows/flood/runs", { input: items(2500), wait: true });
    return await stage.withPage(async (page) => {
      await page.request.get(server.address);
      await timeToShow(page, `${server.origin}/runs/${run_id}`, '[data-run-status="waiting"]');
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Debugger.enable");
      await (isWatched ? devtools.send("Debugger.pause") : page.goto("about:blank"));
      await stage.settle();
      const [{ id }] = (await call(server, "/approvals")).items;
      const began = performance.now();
      await call(server, `/approvals/${id}`, { approve: true });
      while ((await call(server, "/runs")).items[0].status !== "succeeded") await sleep(20);
      const elapsed = performance.now() - began;
      await stage.settle();
      const bytes = residentBytes(server.child.pid);
      if (isWatched) {
        await devtools.send("Debugger.resume");
        await page.getByText("pass 3").first().waitFor({ timeout: 120_000 });
        await page.locator('[data-run-status="succeeded"]').waitFor({ timeout: 120_000 });
      }
      return { elapsed, bytes };
    });
  } finally {
    await server.dispose();
  }
}

export async function slowViewer(stage) {
  const [watched, alone] = [[], []];
  for (let round = 0; round < ROUNDS.rounds; round++) {
    watched.push(await flood(stage, true));
    alone.push(await flood(stage, false));
  }
  const both = (key) => [watched, alone].map((samples) => median(samples.map((sample) => sample[key])));
  return [
    ratioRow("A run whose viewer has stopped reading", ...both("elapsed"), "no viewer", 1.1, ms),
    ratioRow("… the server's memory after it", ...both("bytes"), "no viewer", 1.1, megabytes),
  ];
}
