import { z } from "zod";
import { field } from "../language/fields.ts";
import { asText, defineKind } from "./kind.ts";

export const code = defineKind({
  title: "Code",
  help: "Runs JavaScript in a sandbox, with no network or files. What it returns is the step's output.",
  settings: z.strictObject({
    source: field(z.string(), {
      title: "Source",
      description:
        "The body of a function. It sees payload, input, steps and the other variables; console.log goes to the span.",
      control: "code",
    }),
  }),
  initial: { source: "return payload;" },
  summary: (settings) =>
    asText(settings.source)
      .trim()
      .split("\n")[0]
      ?.replace(/^\/\/\s*/, "") ?? "",
  literal: ["source"],
  isCacheable: () => false,
});
