import { name, positiveDuration, wholeNumber } from "@signalbox/shared/language/fields";
import { z } from "zod";

/** What an operator sets for an agent, over what the agent says of itself. */
const agentControls = z.strictObject({
  paused: z.boolean().optional(),
  concurrency: wholeNumber(1).optional(),
  /** The share of calls for each version of a remote agent. */
  weights: z.record(z.string(), z.number().min(0, "must be 0 or more")).optional(),
});

export const gatewaySchema = z
  .strictObject({
    max_backlog: wholeNumber(0, 1e9).default(1_000_000),
    /** A call that has waited this long counts as one priority higher. */
    ageing: positiveDuration.default("2s"),
    /** How often remote agents are pinged. */
    heartbeat: positiveDuration.default("5s"),
    agents: z.record(name, agentControls).default({}),
    degrade: z.strictObject({ level: wholeNumber(0, 3).optional() }).prefault({}),
  })
  .prefault({});
