import { z } from "zod";
import { anyJson, field, scalar } from "../language/fields.ts";
import { http } from "./http.ts";
import { defineKind, shortAddress } from "./kind.ts";

export const a2a = defineKind({
  title: "A2A agent",
  help: "Gives a task to an agent that speaks A2A. The output has its answer as text and data.",
  settings: z.strictObject({
    url: field(z.string(), {
      title: "URL",
      description: "The agent's address, or that of its card.",
      placeholder: "https://example.com/agent",
    }),
    message: field(anyJson.optional(), {
      title: "Message",
      description: "Text is sent as text, and anything else as data. The payload when left out.",
      control: "long-text",
    }),
    headers: http.settings.shape.headers,
    context: field(scalar.optional(), {
      title: "Context",
      description: "Messages with the same context are one conversation.",
      advanced: true,
    }),
    on_question: field(z.enum(["fail", "output"]).optional(), {
      title: "When the agent asks back",
      description: "Fail the step, or give the question as the output, with the state input_required.",
      advanced: true,
    }),
    task: field(z.string().optional(), {
      title: "Task to go on with",
      description: "The task of an earlier output, whose question this message answers.",
      advanced: true,
    }),
    limiter: http.settings.shape.limiter,
  }),
  initial: { url: "https://example.com/agent" },
  summary: (settings) => shortAddress(settings.url),
  literal: ["limiter"],
  url: "url",
  takesSecrets: true,
});
