import { z } from "zod";
import { field, name } from "../language/fields.ts";
import { asText, defineKind } from "./kind.ts";

export const flow = defineKind({
  title: "Sub-flow",
  help: "Runs another flow of the project with the payload as its input, and hands on its output.",
  settings: z.strictObject({
    name: field(name, { title: "Flow", description: "A flow of this project.", control: "flow" }),
  }),
  initial: {},
  summary: (settings) => asText(settings.name),
  literal: ["name"],
  waits: true,
  isCacheable: () => false,
  calls: ({ name }) => ({ flows: [name] }),
});
