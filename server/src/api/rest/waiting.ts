import { parseDuration } from "@signalbox/shared/language/duration";
import { duration } from "@signalbox/shared/language/fields";
import { z } from "zod";

const DEFAULT_WAIT_MS = 30_000;

export const waitFields = {
  wait: z.boolean().optional().describe("Answer when the run has ended or waits for a person."),
  timeout: duration.optional().describe("How long to wait. 30s when left out."),
};

export function waitMsOf({ wait, timeout }: { wait?: boolean; timeout?: string | number }): number {
  return wait ? (parseDuration(timeout) ?? DEFAULT_WAIT_MS) : 0;
}
