import { z } from "zod";
import { field } from "../language/fields.ts";
import { topic } from "../language/topics.ts";
import { asText, defineKind } from "./kind.ts";

export const publish = defineKind({
  title: "Publish",
  help: "Sends the payload on a topic, wherever the routes take it.",
  settings: z.strictObject({
    topic: field(topic, { title: "Topic", description: "Words joined by dots.", placeholder: "order.query" }),
    wait: field(z.boolean().optional(), {
      title: "Wait for the reply",
      description: "The output is then the reply, rather than the payload.",
    }),
  }),
  initial: {},
  summary: (settings) => asText(settings.topic),
});
