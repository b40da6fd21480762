import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { unpublish } from "../runtime/publishing/publish.ts";
import { testRuntime } from "../testing/runtime.ts";
import { Scheduler } from "./scheduler.ts";

const HOUR = 3_600_000;
const flow = (triggers, note = "") =>
  `workflow: f\ndescription: "${note}"\ntriggers: [${triggers}]\nsteps: [{ id: a }]\n`;
/** Its first tick is half a day away, so none falls while a test is setting up. */
const first = (Math.floor(Date.now() / HOUR) + 12) * HOUR;
const DAILY = `cron: "0 ${new Date(first).getUTCHours()} * * *"`;
const day = (number) => first + number * 24 * HOUR;

async function server(filesOrFolder, time?) {
  const opened = await testRuntime(filesOrFolder, { isPaused: true });
  const { runtime, clock, folder } = opened;
  clock.time = time ?? clock.time;
  const scheduler = new Scheduler(runtime);
  onTestFinished(() => scheduler.stop());
  await scheduler.start();
  return {
    ...opened,
    scheduler,
    async publish(text?) {
      if (text) writeFileSync(join(folder, "flows/f.yaml"), text);
      await runtime.publications.publish("f", { by: "test" });
      await scheduler.wake();
    },
    reach(later) {
      clock.time = later;
      return scheduler.wake();
    },
    stop: () => scheduler.stop().then(opened.close),
    runs: async () => (await runtime.store.runs.list({})).items.toReversed(),
    ticks: async () =>
      (await runtime.store.runs.list({})).items.map(({ trigger }) => Date.parse(trigger.tick)).toReversed(),
  };
}

test("a schedule fires by its timer once it is published, and only while it is", async () => {
  const input = '{ at: "{{ payload.time }}", day: "{{ payload.date }}" }';
  const { runtime, clock, publish, reach, runs } = await server({
    "flows/f.yaml": flow(`{ ${DAILY}, input: ${input} }`),
  });
  expect(clock.timers.size).toBe(0);
  await publish();
  await reach(first - 1);
  expect(await runs()).toEqual([]);
  const [timer, another] = clock.timers;
  expect([timer.time, another]).toEqual([first, undefined]);
  clock.time = first;
  timer.callback();
  await vi.waitFor(async () => expect(await runs()).toHaveLength(1), 10_000);
  const [run] = await runs();
  const tick = new Date(first).toISOString();
  expect(run).toMatchObject({ version: 1, trigger: { type: "cron", timezone: "UTC", tick } });
  expect(run.trigger.missed).toBeUndefined();
  expect((await runtime.waitFor(run.run_id, 10_000)).output).toEqual({ at: tick, day: tick.slice(0, 10) });

  await unpublish(runtime, "f");
  await reach(day(1));
  expect(await runs()).toHaveLength(1);
  expect(clock.timers.size).toBe(0);
  expect(await runtime.store.schedules.all()).toEqual([]);
});

test("several servers start one run for each tick of each schedule", async () => {
  const one = await server({ "flows/f.yaml": flow(`{ ${DAILY}, input: 1 }, { ${DAILY}, input: 2 }`) });
  await one.publish();
  const all = [one, await server(one.folder), await server(one.folder)];
  for (const number of [0, 1, 2]) await Promise.all(all.map(({ reach }) => reach(day(number))));
  expect(await one.ticks()).toEqual([0, 0, 1, 1, 2, 2].map(day));
});

test("a tick is not run again when the server died before noting it, nor when its run has been pruned", async () => {
  const before = await server({ "flows/f.yaml": flow(`{ ${DAILY} }`) });
  await before.publish();
  vi.spyOn(before.runtime.store.schedules, "settle").mockRejectedValue(new Error("gone"));
  await before.reach(first);
  await before.stop();
  const after = await server(before.folder, first + 1000);
  expect(await after.ticks()).toEqual([first]);
  const { database } = after.runtime.store;
  await database.write([database.query.deleteFrom("runs").compile()]);
  await after.stop();
  expect(await (await server(before.folder, first + 2000)).ticks()).toEqual([]);
});

test("a tick whose run could not be stored is tried again", async () => {
  const { runtime, publish, reach, ticks, clock } = await server({ "flows/f.yaml": flow(`{ ${DAILY} }`) });
  await publish();
  vi.spyOn(runtime, "start").mockRejectedValueOnce(new Error("The disk is full."));
  await reach(first);
  expect([await ticks(), [...clock.timers].map(({ time }) => time)]).toEqual([[], [first + 5000]]);
  await reach(first + 5000);
  expect(await ticks()).toEqual([first]);
});

test.each([
  ["latest", [day(2), day(3)]],
  ["skip", [day(3)]],
])("after three ticks with no server, missed: %s", async (missed, expected) => {
  const before = await server({ "flows/f.yaml": flow(`{ ${DAILY}, missed: ${missed} }`) });
  await before.publish();
  await before.stop();
  const after = await server(before.folder, day(2) + HOUR);
  await after.reach(day(3));
  expect(await after.ticks()).toEqual(expected);
  expect((await after.runs()).map(({ trigger }) => trigger.missed)).toEqual(
    expected.map((tick) => (tick === day(2) ? true : undefined)),
  );
});

test("editing the file changes nothing, and a new version repeats no tick", async () => {
  const { folder, project, publish, reach, runs } = await server({ "flows/f.yaml": flow(`{ ${DAILY}, input: old }`) });
  await publish();
  writeFileSync(join(folder, "flows/f.yaml"), flow(`{ ${DAILY}, input: new }`, "edited"));
  await project.rescan();
  await reach(first);
  await publish();
  await reach(day(1));
  expect((await runs()).map(({ version, input_preview }) => [version, input_preview])).toEqual([
    [1, "old"],
    [2, "new"],
  ]);
});
