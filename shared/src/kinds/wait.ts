import { z } from "zod";
import { duration, field } from "../language/fields.ts";
import { asText, defineKind } from "./kind.ts";

export const wait = defineKind({
  title: "Wait",
  help: "Holds the payload for a while and then hands it on. It keeps its deadline across a restart.",
  settings: z.strictObject({
    for: field(duration, { title: "For", description: "Such as 250ms, 3s, 5m, 2h or 1d.", control: "duration" }),
  }),
  initial: { for: "1s" },
  summary: (settings) => asText(settings.for),
  waits: true,
  isCacheable: () => false,
});
