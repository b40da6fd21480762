import { z } from "zod";
import { anyJson, field, scalar } from "../language/fields.ts";
import { t } from "../language/words.ts";
import { asText, defineKind } from "./kind.ts";

export const state = defineKind({
  title: "State",
  help: "Reads or writes a value that the project keeps between runs.",
  settings: z.strictObject({
    key: field(scalar, { title: "Key", description: "The name of the value.", placeholder: "cart-{{ input.user }}" }),
    set: field(anyJson.optional(), { title: "Set to", description: "Leave it empty to read only.", control: "value" }),
  }),
  initial: { key: "counter" },
  summary: (settings) => ("set" in settings ? t`set ${asText(settings.key)}` : t`read ${asText(settings.key)}`),
  isCacheable: () => false,
});
