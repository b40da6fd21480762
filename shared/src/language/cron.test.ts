import { expect, test } from "vitest";
import { Ticks } from "./cron.ts";

const ticks = (cron, zone, from, count) =>
  new Ticks(cron, zone).next(count, Date.parse(from)).map((time) => new Date(time).toISOString().slice(5, 16));

// New York's clocks go from 02:00 to 03:00 at 07:00 UTC on 14 March 2027, and from 02:00 to 01:00 at 06:00 UTC on 7 November.
// Lord Howe's go from 02:00 to 01:30 at 15:00 UTC on 3 April, and from 02:00 to 02:30 at 15:30 UTC on 2 October.
test.each([
  [
    "a skipped time runs as the clock jumps",
    "30 2 * * *",
    "America/New_York",
    "2027-03-13T00:00Z",
    "03-13T07:30 03-14T07:00 03-15T06:30",
  ],
  [
    "a skipped time and the time after it are one tick",
    "0 2,3 * * *",
    "America/New_York",
    "2027-03-14T00:00Z",
    "03-14T07:00 03-15T06:00",
  ],
  [
    "an interval keeps its pace as an hour is skipped",
    "*/30 * * * *",
    "America/New_York",
    "2027-03-14T06:00Z",
    "03-14T06:30 03-14T07:00 03-14T07:30",
  ],
  [
    "an hourly tick gains none from the skipped hour",
    "30 * * * *",
    "America/New_York",
    "2027-03-14T06:00Z",
    "03-14T06:30 03-14T07:30 03-14T08:30",
  ],
  [
    "a repeated time runs the first time",
    "30 1 * * *",
    "America/New_York",
    "2027-11-06T00:00Z",
    "11-06T05:30 11-07T05:30 11-08T06:30",
  ],
  [
    "so it does east of Greenwich",
    "30 2 * * *",
    "Europe/Berlin",
    "2027-10-30T00:00Z",
    "10-30T00:30 10-31T00:30 11-01T01:30",
  ],
  [
    "an hourly tick runs in both of the repeated hours",
    "0 * * * *",
    "America/New_York",
    "2027-11-07T04:30Z",
    "11-07T05:00 11-07T06:00 11-07T07:00",
  ],
  [
    "an interval keeps its pace through them",
    "*/30 * * * *",
    "America/New_York",
    "2027-11-07T05:10Z",
    "11-07T05:30 11-07T06:00 11-07T06:30 11-07T07:00",
  ],
  ["each listed time runs once", "0 1,2 * * *", "America/New_York", "2027-11-07T04:40Z", "11-07T05:00 11-07T07:00"],
  [
    "an interval within the repeated hour runs through both",
    "*/30 1 * * *",
    "America/New_York",
    "2027-11-06T06:00Z",
    "11-07T05:00 11-07T05:30 11-07T06:00 11-07T06:30 11-08T06:00",
  ],
  [
    "an interval within the skipped hour does not run",
    "*/30 2 * * *",
    "America/New_York",
    "2027-03-14T00:00Z",
    "03-15T06:00",
  ],
  ["a half-hour zone", "0 9 * * *", "Asia/Kolkata", "2027-01-01T00:00Z", "01-01T03:30 01-02T03:30"],
  ["a repeated half hour", "45 1 * * *", "Australia/Lord_Howe", "2027-04-03T00:00Z", "04-03T14:45 04-04T15:15"],
  [
    "a skipped half hour",
    "15 2 * * *",
    "Australia/Lord_Howe",
    "2027-10-01T00:00Z",
    "10-01T15:45 10-02T15:30 10-03T15:15",
  ],
  ["a skipped midnight", "@daily", "America/Santiago", "2027-09-04T00:00Z", "09-04T04:00 09-05T04:00 09-06T03:00"],
  ["a day of the month or a weekday", "0 0 3 * MON", "UTC", "2027-02-02T00:00Z", "02-03T00:00 02-08T00:00"],
])("%s", (_, cron, zone, from, expected) => {
  expect(ticks(cron, zone, from, expected.split(" ").length).join(" ")).toBe(expected);
});

test.each([
  ["America/New_York", "2027-03-14T07:00Z"],
  ["America/New_York", "2027-11-07T06:00Z"],
  ["Australia/Lord_Howe", "2027-04-03T15:00Z"],
  ["Australia/Lord_Howe", "2027-10-02T15:30Z"],
])("servers agree on the ticks whenever they look: %s, %s", (zone, change) => {
  const [minute, start] = [60_000, Date.parse(change) - 90 * 60_000];
  for (const cron of [
    "45 1 * * *",
    "15 2 * * *",
    "*/20 1,2 * * *",
    "0 * * * *",
    "40 * * * *",
    "10 */2 * * *",
    "0 1,2 * * *",
  ]) {
    const schedule = new Ticks(cron, zone);
    const all = schedule.next(12, start);
    for (let now = start + minute; now < start + 180 * minute; now += 13 * minute) {
      expect([cron, now, schedule.after(now)]).toEqual([cron, now, all.find((tick) => tick > now)]);
      expect(schedule.latest(start, now)).toBe(all.findLast((tick) => tick <= now));
    }
  }
});

test("the latest tick is found after years of ticks every second", () => {
  const now = Date.parse("2031-05-05T05:05:05.500Z");
  expect(new Ticks("* * * * * *").latest(0, now)).toBe(now - 500);
});

test("a tick's date is that of its zone", () => {
  expect(new Ticks("@daily", "Asia/Shanghai").zone.dateAt(Date.parse("2027-01-31T16:00Z"))).toBe("2027-02-01");
});
