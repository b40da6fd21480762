import { z } from "zod";
import { anyJson, field, jsonObject } from "../language/fields.ts";
import { schemaProblems } from "../language/input.ts";
import { isObject } from "../language/json.ts";
import { holdsTemplate } from "../language/template-value.ts";
import { asText, defineKind } from "./kind.ts";

export const human = defineKind({
  title: "Person",
  help: "Waits in the Inbox until a person approves, edits or refuses the payload, or fills in a form.",
  settings: z.strictObject({
    prompt: field(anyJson.optional(), {
      title: "Question",
      description: "What the person is asked.",
      control: "long-text",
      placeholder: "May this reply be sent?",
    }),
    form: field(jsonObject.optional(), {
      title: "Form",
      description: "A JSON Schema. The filled form is the output, in place of the payload.",
      control: "schema",
    }),
  }),
  initial: {},
  output: ({ form }) => form,
  summary: ({ prompt }) => asText(prompt).trim().split("\n")[0] ?? "",
  waits: true,
  asks: true,
  isCacheable: () => false,
  problems: ({ form }) => (isObject(form) && !holdsTemplate(form) ? schemaProblems(form, ["form"]) : []),
});
