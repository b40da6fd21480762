import { duration, wholeNumber } from "@signalbox/shared/language/fields";
import { z } from "zod";

export const clusterSchema = z
  .strictObject({
    max_concurrency: wholeNumber(1, 10_000).default(20).describe("The calls that each worker makes at once."),
    drain: duration.default("25s").describe("How long a worker that is told to stop waits for its calls."),
    stand_in: z.boolean().default(true).describe("Whether a server makes calls itself while there is no worker."),
  })
  .prefault({});
