import { expect, test } from "vitest";
import { VirtualClock } from "../testing/virtual-clock.ts";
import { Pacer } from "./pacer.ts";

test("a limit is forgotten only when no call holds it and its period has passed", async () => {
  const clock = new VirtualClock();
  const pacer = new Pacer(clock, () => 0);
  const kept = () => {
    pacer.forgetIdle();
    return [pacer.slots.size, pacer.windows.size];
  };
  const paces = [{ key: "a", concurrency: 1, rate: "1/m" }];
  const release = await pacer.admit(paces, new AbortController().signal, pacer.standing(0));
  expect(kept()).toEqual([1, 1]);
  release();
  clock.time += 59_999;
  expect(kept()).toEqual([0, 1]);
  clock.time += 1;
  expect(kept()).toEqual([0, 0]);
});
