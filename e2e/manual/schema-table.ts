const TYPES = { string: "text", int: "whole number", array: "list", record: "map", object: "map", unknown: "any" };
const MOST_CHOICES = 10;

/** The schema inside its wrappers, with what they say of it. */
export function unwrap(schema, said = {}) {
  const { type, innerType, getter, in: source, out } = schema.def;
  const known = {
    ...schema.meta(),
    ...(["optional", "default", "prefault"].includes(type) && { isOptional: true }),
    ...said,
  };
  const inner = innerType ?? getter?.() ?? (source?.def.type === "transform" ? out : source);
  return inner ? unwrap(inner, known) : { ...known, schema };
}

export const formsOf = (schema) => schema.def.options?.flatMap((option) => formsOf(unwrap(option).schema)) ?? [schema];

/** The language's text-or-number schemas differ only in what they let through. */
const isDuration = (schema) => schema.safeParse("3s").success && !schema.safeParse("3x").success;

export function typesOf(schema): string[] {
  const { type, options, entries, values } = schema.def;
  if (options) {
    const isPlain = options.every((option) => ["string", "number"].includes(option.def.type));
    return isPlain && isDuration(schema) ? ["duration"] : options.flatMap((option) => typesOf(unwrap(option).schema));
  }
  if (entries && Object.keys(entries).length > MOST_CHOICES) return ["text"];
  if (entries || values) return Object.values(entries ?? values).map((value) => `\`${value}\``);
  return [TYPES[schema.isInt ? "int" : type] ?? type];
}

export const code = (text) => `\`${text}\``;

/** Most descriptions are plain text, written for a form. */
export const asMarkdown = (text) =>
  text.replace(/`.*?`|\{\{.*?\}\}|\{ .*? \}|<\/?\w+>|\w+\.\*|\*\.\w+|"\*"|\*+/g, (part) =>
    part[0] === "`" ? part : code(part),
  );

export const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** What a key that is left out stands for. A placeholder is an example, unless it is a bare amount or one of the choices. */
function defaultOf(field) {
  const { schema, placeholder = "" } = unwrap(field);
  const usual = field.safeParse(undefined).data;
  if (["string", "number", "boolean"].includes(typeof usual) && usual !== "") return usual;
  return /^\d+[a-z]*$/.test(placeholder) || schema.def.entries?.[placeholder] ? placeholder : undefined;
}

/**
 * A row for each key, and for the keys inside it. The keys beneath one in `links` are explained at that address, or
 * nowhere if it is null.
 */
export function schemaTable(root, links = {}) {
  const rowsOf = (shape, prefix) =>
    Object.entries(shape).flatMap(([name, field]) => {
      const key = prefix + name;
      const { schema, description, isOptional } = unwrap(field);
      const inner = key in links ? undefined : formsOf(schema).find((form) => form.shape)?.shape;
      const beneath = inner ? rowsOf(inner, `${key}.`) : [];
      if (!description && inner) return beneath;
      if (!description) throw new Error(`The schema of ${key} needs a description.`);
      const usual = defaultOf(field);
      const row = [
        links[key] ? `[${code(key)}](${links[key]})` : code(key),
        [...new Set(typesOf(schema))].join(", "),
        usual === undefined ? (isOptional ? "" : "required") : code(usual),
        asMarkdown(description),
      ];
      return [row, ...beneath];
    });
  return table(["Key", "Takes", "Default", "Meaning"], rowsOf(root.shape, ""));
}
