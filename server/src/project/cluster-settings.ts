import { duration, wholeNumber } from "@signalbox/shared/language/fields";
import { z } from "zod";

export const clusterSchema = z
  .strictObject({
    /** The calls that each worker makes at once. */
    max_concurrency: wholeNumber(1, 10_000).default(20),
    /** How long a worker that is told to stop waits for its calls. */
    drain: duration.default("25s"),
    /** Whether a server makes calls itself while there is no worker. */
    stand_in: z.boolean().default(true),
  })
  .prefault({});
