import { expect, test } from "vitest";
import { Histogram } from "./histogram.ts";

test("a percentile is within a bucket of the true one, at any size", () => {
  const times = Array.from({ length: 5000 }, (_, index) => Math.round(20 * 1.002 ** index));
  const histogram = new Histogram();
  for (const time of times) histogram.add(time);
  for (const share of [0.01, 0.5, 0.95, 0.99]) {
    const ratio = histogram.percentile(share) / times[share * times.length - 1];
    expect(Math.max(ratio, 1 / ratio)).toBeLessThan(1.28);
  }
});

test("times that are alike come back exactly, and an earlier copy can be taken away", () => {
  const histogram = new Histogram();
  expect(histogram.percentile(0.5)).toBe(null);
  for (const time of [0, 0, 1001]) histogram.add(time);
  expect([histogram.percentile(0.5), histogram.percentile(0.95), histogram.countUpTo(1000)]).toEqual([0, 1001, 2]);
  const copy = histogram.since();
  histogram.add(1e9);
  expect([histogram.since(copy).percentile(0.5), copy.sum]).toEqual([1e9, 1001]);
});
