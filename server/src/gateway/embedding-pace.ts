import type { Pace } from "../knowledge/embedding.ts";
import type { Gateway } from "./gateway.ts";

/** The lowest, so that a run's query goes before a batch of passages. */
const PRIORITY = 1;

/** Embedding outside a run shares its model's limits with the runs. */
export const embeddingPace =
  (gateway: () => Gateway): Pace =>
  ({ name, settings: { concurrency, rate, limiter } }, signal) => {
    const { pacer, registry } = gateway();
    const shared = limiter === undefined ? [] : [registry.limiter(limiter)];
    return pacer.admit([{ key: `model:${name}`, concurrency, rate }, ...shared], signal, pacer.standing(PRIORITY));
  };
