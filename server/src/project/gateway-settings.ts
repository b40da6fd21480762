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
export const agentControls = z.strictObject({
  paused: z
    .boolean()
    .optional()
    .describe("Calls in flight finish, and no new one starts. Messages wait on disk, steps in memory."),
  concurrency: wholeNumber(1)
    .optional()
    .describe("Replaces the agent's own. A remote agent takes no more than its instances declare."),
  weights: z
    .record(z.string(), z.number().min(0, "must be 0 or more"))
    .optional()
    .describe("The share of the calls for each version of a remote agent."),
  alerts: thresholdsSchema.nullish().describe("Its own thresholds, figure by figure. `off` leaves one unwatched."),
});

const patience = {
  for: duration.default("10s").describe("How long a figure must stay at its threshold or above."),
  recover_after: duration.default("1m").describe("How long it must then stay below 80% of it, to have recovered."),
};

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
        level: wholeNumber(0, 3)
          .optional()
          .describe("Sets the level by hand. While it is there, the thresholds do not count."),
        level_1: thresholdsSchema.nullish().describe("The thresholds for level 1."),
        level_2: thresholdsSchema.nullish().describe("The thresholds for level 2."),
        level_3: thresholdsSchema.nullish().describe("The thresholds for level 3."),
        agents: z.array(targetName).optional().describe("The agents whose figures count. All when left out."),
        ...patience,
      })
      .prefault({})
      .describe("The degrade level, or the thresholds that set it."),
  })
  .prefault({});

export type GatewaySettings = z.infer<typeof gatewaySchema>;
