const TYPES = { string: "text", int: "whole number", array: "list", record: "map", object: "map", unknown: "any" };

/** The schema inside its wrappers, with what they say of it. */
function unwrap(schema, said = {}) {
  const { type, innerType, getter, defaultValue, in: source, out } = schema.def;
  const known = {
    ...schema.meta(),
    ...(["optional", "default", "prefault"].includes(type) && { isOptional: true }),
    ...(type === "default" && typeof defaultValue !== "object" && { default: defaultValue }),
    ...said,
  };
  const inner = innerType ?? getter?.() ?? (source?.def.type === "transform" ? out : source);
  return inner ? unwrap(inner, known) : { ...known, schema };
}

const formsOf = (schema) => schema.def.options?.flatMap((option) => formsOf(unwrap(option).schema)) ?? [schema];

/** The language's text-or-number schemas differ only in what they let through. */
const isDuration = (schema) => schema.safeParse("3s").success && !schema.safeParse("3x").success;

function typesOf(schema): string[] {
  const { type, options, entries, values } = schema.def;
  if (options) {
    const isPlain = options.every((option) => ["string", "number"].includes(option.def.type));
    return isPlain && isDuration(schema) ? ["duration"] : options.flatMap((option) => typesOf(unwrap(option).schema));
  }
  if (entries || values) return Object.values(entries ?? values).map((value) => `\`${value}\``);
  return [TYPES[schema.isInt ? "int" : type] ?? type];
}

/** A description is plain text, written for a form. */
const asMarkdown = (text) => text.replace(/\{\{.*?\}\}|\{ .*? \}|<\/?\w+>|\w+\.\*|\*\.\w+|"\*"/g, "`$&`");

export const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** A row for each key, and for the keys inside it. A key in `links` is explained at that address, with all beneath it. */
export function schemaTable(root, links = {}) {
  const rowsOf = (shape, prefix) =>
    Object.entries(shape).flatMap(([name, field]) => {
      const key = prefix + name;
      const { schema, description, isOptional, placeholder, default: usual } = unwrap(field);
      const inner = links[key] ? undefined : formsOf(schema).find((form) => form.shape)?.shape;
      const beneath = inner ? rowsOf(inner, `${key}.`) : [];
      if (!description && inner) return beneath;
      if (!description) throw new Error(`The schema of ${key} needs a description.`);
      // A placeholder is an example, unless it is a bare amount.
      const fallback = usual ?? placeholder?.match(/^\d+[a-z]*$/)?.[0];
      const row = [
        links[key] ? `[\`${key}\`](${links[key]})` : `\`${key}\``,
        [...new Set(typesOf(schema))].join(", "),
        fallback === undefined ? (isOptional ? "" : "required") : `\`${fallback}\``,
        asMarkdown(description),
      ];
      return [row, ...beneath];
    });
  return table(["Key", "Takes", "Default", "Meaning"], rowsOf(root.shape, ""));
}
