import { type Catalog, own } from "@signalbox/shared/compiler/agents";
import { kindNamed } from "@signalbox/shared/kinds/registry";
import { valueAt } from "@signalbox/shared/language/edits/data";
import type { FieldMeta } from "@signalbox/shared/language/fields";
import { isObject, type Json, type JsonObject, type Path } from "@signalbox/shared/language/json";
import { flowSchema } from "@signalbox/shared/language/schema";
import { z } from "zod";

/** The flow as far as it can be read, and the project round it. */
export interface Surroundings {
  flow: Json | undefined;
  catalog: (Catalog & { vars?: JsonObject; secrets?: string[] }) | undefined;
}

/** The forms that a value may take, without the wrappers round them. */
export function formsOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(formsOf);
  if (schema instanceof z.ZodPipe) return formsOf(schema.out);
  const wraps = [z.ZodOptional, z.ZodNullable, z.ZodDefault, z.ZodLazy].some((type) => schema instanceof type);
  return wraps ? formsOf((schema as z.ZodOptional).unwrap()) : [schema];
}

export const metaOf = (schema: z.core.$ZodType) => z.globalRegistry.get(schema) as FieldMeta | undefined;

export function keysOf(schemas: z.core.$ZodType[]): [string, z.core.$ZodType][] {
  return schemas.flatMap(formsOf).flatMap((form) => (form instanceof z.ZodObject ? Object.entries(form.shape) : []));
}

function inside(form: z.core.$ZodType, key: string | number): z.core.$ZodType | undefined {
  if (typeof key === "number") return form instanceof z.ZodArray ? form.element : undefined;
  if (form instanceof z.ZodRecord) return form.valueType;
  return form instanceof z.ZodObject ? own(form.shape, key) : undefined;
}

export function agentNamed(name: Json | undefined, { flow, catalog }: Surroundings) {
  const agent = valueAt(flow, ["agents", String(name)]) ?? own(catalog?.agents, String(name));
  return isObject(agent) ? agent : undefined;
}

/** The kind whose settings the `with` of this step, fallback or agent holds. */
export function kindAt(path: Path, surroundings: Surroundings) {
  const holder = valueAt(surroundings.flow, path);
  if (!isObject(holder)) return undefined;
  const agent = path[0] === "agents" ? holder : agentNamed(holder.target, surroundings);
  return kindNamed(String(agent ? agent.kind : holder.target));
}

/** The schemas that a value at this path may meet. There are none inside free-form data. */
export function schemasAt(path: Path, surroundings: Surroundings): z.core.$ZodType[] {
  return path.reduce<z.core.$ZodType[]>(
    (schemas, key, depth) => {
      const found = schemas.flatMap(formsOf).flatMap((form) => inside(form, key) ?? []);
      const kind = key === "with" && found.length > 0 ? kindAt(path.slice(0, depth), surroundings) : undefined;
      const meta = kind && { title: kind.title, description: kind.help };
      return kind && meta ? [kind.settings.meta(meta)] : found;
    },
    [flowSchema],
  );
}
