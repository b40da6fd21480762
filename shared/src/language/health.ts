import { z } from "zod";
import { parseDuration } from "./duration.ts";
import { positiveDuration, wholeNumber } from "./fields.ts";
import { t } from "./words.ts";

/** The figures of an agent that a threshold can be set on. */
export const FIGURES = ["backlog", "queued", "latency", "errors"] as const;
export type Figure = (typeof FIGURES)[number];

const SHARE = /^(\d+(?:\.\d+)?) ?%$/;
const SHARE_RULE = t`must be a percentage above 0% and up to 100%, such as 20%`;
const parseShare = (value: unknown) => Number(SHARE.exec(String(value))?.[1]) / 100;

const share = z
  .string({ error: SHARE_RULE })
  .refine((text) => parseShare(text) > 0 && parseShare(text) <= 1, SHARE_RULE);

const orOff = <Schema extends z.ZodType>(schema: Schema, rule: string) =>
  z.union([z.literal("off"), schema], { error: rule }).nullish();

export const thresholdFields = {
  backlog: orOff(wholeNumber(1, 1e9), t`must be a whole number of 1 or more, or off`).describe(
    "Messages and calls that wait.",
  ),
  queued: orOff(positiveDuration, t`must be a duration, such as 5s, or off`).describe(
    "The 95th percentile of the time queued.",
  ),
  latency: orOff(positiveDuration, t`must be a duration, such as 5s, or off`).describe(
    "The 95th percentile of the latency.",
  ),
  errors: orOff(share, SHARE_RULE).describe(
    "The share of calls that failed, such as 20%. It counts only among five calls or more.",
  ),
};

export const thresholdsSchema = z.strictObject(thresholdFields);
export type Thresholds = z.infer<typeof thresholdsSchema>;

/** In calls, milliseconds or a share of 1. Undefined if there is none. */
export function thresholdOf(figure: Figure, written: Thresholds[Figure]): number | undefined {
  if (written === undefined || written === null || written === "off") return undefined;
  if (figure === "backlog") return Number(written);
  return figure === "errors" ? parseShare(written) : parseDuration(written);
}

export function formatFigure(figure: Figure, value: number): string {
  const number = (amount: number, digits: number) => amount.toLocaleString("en", { maximumFractionDigits: digits });
  if (figure === "backlog") return number(value, 0);
  if (figure === "errors") return `${number(value * 100, 1)}%`;
  return value < 1000 ? t`${number(value, 0)} ms` : t`${number(value / 1000, 1)} s`;
}

export type Bottleneck = { agent: string } & (
  | { cause: "paused" | "offline" | "limit"; backlog: number }
  | { cause: "concurrency"; backlog: number; concurrency: number; median_ms: number | null }
  | { cause: "arrivals"; backlog: number; in_flight: number }
  | { cause: "waited"; queued_ms: number }
  | { cause: "time"; share: number; median_ms: number }
);

export function bottleneckSentence(found: Bottleneck): string {
  const { agent } = found;
  const time = (ms: number) => formatFigure("latency", ms);
  if (found.cause === "waited")
    return t`Nothing waits now, but in the last minute calls to ${agent} waited longest for their turn: ${time(found.queued_ms)} at the 95th percentile.`;
  if (found.cause === "time")
    return t`Nothing waits. In the last minute ${agent} took ${formatFigure("errors", found.share)} of all working time, at ${time(found.median_ms)} a call.`;
  const backlog = formatFigure("backlog", found.backlog);
  switch (found.cause) {
    case "paused":
      return t`${agent} is the bottleneck: it is paused, with a backlog of ${backlog}.`;
    case "offline":
      return t`${agent} is the bottleneck: no instance of it is online, and it has a backlog of ${backlog}.`;
    case "limit":
      return t`${agent} is the bottleneck: a rate, a shared limiter or a model's limit holds back its backlog of ${backlog}.`;
    case "arrivals":
      return t`${agent} is the bottleneck: messages have come faster than it answers, so it has ${found.in_flight} in flight and a backlog of ${backlog}.`;
    case "concurrency":
      return found.median_ms === null
        ? t`${agent} is the bottleneck: its concurrency of ${found.concurrency} is used up by calls that have not ended, with a backlog of ${backlog} behind them.`
        : t`${agent} is the bottleneck: its concurrency of ${found.concurrency} is used up, a call takes ${time(found.median_ms)}, and it has a backlog of ${backlog}.`;
  }
}
