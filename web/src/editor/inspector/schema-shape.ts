import type { FieldMeta } from "@signalbox/shared/language/fields";
import { z } from "zod";

export const metaOf = (schema: z.ZodType) => schema.meta() as FieldMeta | undefined;

/** The schema without what only makes it optional or prepares its input. */
export function coreOf(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return coreOf(schema.unwrap() as z.ZodType);
  return schema instanceof z.ZodPipe ? coreOf(schema.out as z.ZodType) : schema;
}

export const fieldsOf = (schema: z.ZodObject) => Object.entries(schema.shape as Record<string, z.ZodType>);
