import { duration, NAME_PATTERN, positiveDuration, wholeNumber } from "@signalbox/shared/language/fields";
import { thresholdFields, thresholdsSchema } from "@signalbox/shared/language/health";
import { z } from "zod";

function isTarget(text: string): boolean {
  const names = text.startsWith("flow:") ? [text.slice("flow:".length)] : text.split("/");
  return names.length <= 2 && names.every((name) => NAME_PATTERN.test(name)) && text !== "__proto__";
}

export const targetName = z
  .string()
  .refine(isTarget, "must be an agent's name, FLOW/AGENT for an agent inside a flow, or flow:NAME");

/** What an operator sets for an agent, over what the agent says of itself. */
const agentControls = z.strictObject({
  paused: z.boolean().optional(),
  concurrency: wholeNumber(1).optional(),
  /** The share of calls for each version of a remote agent. */
  weights: z.record(z.string(), z.number().min(0, "must be 0 or more")).optional(),
  alerts: thresholdsSchema.nullish(),
});

/** How long a figure must stay over its threshold to count, and how long clear of it to have recovered. */
const patience = { for: duration.default("10s"), recover_after: duration.default("1m") };

export const gatewaySchema = z
  .strictObject({
    max_backlog: wholeNumber(0, 1e9).default(1_000_000).describe("The most routed messages that may wait."),
    ageing: positiveDuration.default("2s").describe("A call that has waited this long counts as one priority higher."),
    heartbeat: positiveDuration.default("5s").describe("How often remote agents are pinged."),
    agents: z
      .record(targetName, agentControls)
      .default({})
      .describe("Pause, concurrency, weights and alerts, by agent."),
    alerts: z
      .strictObject({ ...thresholdFields, ...patience })
      .prefault({})
      .describe("Thresholds for every agent."),
    degrade: z
      .strictObject({
        /** Set by hand. While it is there, the thresholds do not count. */
        level: wholeNumber(0, 3).optional(),
        level_1: thresholdsSchema.nullish(),
        level_2: thresholdsSchema.nullish(),
        level_3: thresholdsSchema.nullish(),
        /** Whose figures count. All agents', when left out. */
        agents: z.array(targetName).optional(),
        ...patience,
      })
      .prefault({})
      .describe("The degrade level, or the thresholds that set it."),
  })
  .prefault({});

export type GatewaySettings = z.infer<typeof gatewaySchema>;
