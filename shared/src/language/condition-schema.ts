import { z } from "zod";
import { anyJson, type FieldMeta, field } from "./fields.ts";
import type { Json } from "./json.ts";

export const OPERATORS = [
  "equal",
  "not_equal",
  "gt",
  "gte",
  "lt",
  "lte",
  "in",
  "contains",
  "matches",
  "exists",
] as const;
export type Operator = (typeof OPERATORS)[number];

/** Either `field` with one operator, or one of `all`, `any` and `not`. */
export type Condition = { field?: string; all?: Condition[]; any?: Condition[]; not?: Condition } & {
  [Key in Operator]?: Json;
};

const OPERATOR_HELP: Record<Operator, FieldMeta> = {
  equal: { title: "Equals", description: "The field is this very value. Nothing is converted." },
  not_equal: { title: "Does not equal", description: "The field is missing, or is any other value." },
  gt: { title: "Greater than", description: "The field is a number above this one." },
  gte: { title: "At least", description: "The field is this number or above." },
  lt: { title: "Less than", description: "The field is a number below this one." },
  lte: { title: "At most", description: "The field is this number or below." },
  in: { title: "Is one of", description: "This list holds the field." },
  contains: { title: "Contains", description: "The field's list or text holds this value." },
  matches: { title: "Matches", description: "This regular expression is found in the field's text." },
  exists: { title: "Exists", description: "true: the field is there and not null. false: the opposite." },
};

const operatorField = (operator: Operator) => field(anyJson.optional(), OPERATOR_HELP[operator]);

export const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z.strictObject({
    field: field(z.string().optional(), { title: "Field", description: "A path, such as payload.items[0].type." }),
    ...Object.fromEntries(OPERATORS.map((operator) => [operator, operatorField(operator)])),
    all: field(z.array(conditionSchema).optional(), { title: "All of", description: "Each of these holds." }),
    any: field(z.array(conditionSchema).optional(), { title: "Any of", description: "At least one of these holds." }),
    not: field(conditionSchema.optional(), { title: "Not", description: "This does not hold." }),
  }),
);
