import type { FieldMeta } from "@signalbox/shared/language/fields";
import { translated } from "@signalbox/shared/language/words";
import { z } from "zod";

export function metaOf(schema: z.ZodType): FieldMeta | undefined {
  const meta = schema.meta() as FieldMeta | undefined;
  return meta && { ...meta, title: translated(meta.title), description: translated(meta.description) };
}

/** The schema without what only makes it optional or prepares its input. */
export function coreOf(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return coreOf(schema.unwrap() as z.ZodType);
  return schema instanceof z.ZodPipe ? coreOf(schema.out as z.ZodType) : schema;
}

export const fieldsOf = (schema: z.ZodObject) => Object.entries(schema.shape as Record<string, z.ZodType>);
