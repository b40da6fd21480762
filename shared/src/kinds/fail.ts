import { z } from "zod";
import { anyJson, field } from "../language/fields.ts";
import { asText, defineKind } from "./kind.ts";

export const fail = defineKind({
  title: "Fail",
  help: "Fails the step with a message of your own.",
  settings: z.strictObject({
    message: field(anyJson.optional(), { title: "Message", description: "What the error says.", control: "long-text" }),
  }),
  initial: { message: "Something went wrong" },
  summary: (settings) => asText(settings.message),
});
