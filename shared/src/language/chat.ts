import { isObject, type Json, type JsonObject } from "./json.ts";

export const propertyOf = (schema: Json | undefined, name: string) =>
  isObject(schema) && isObject(schema.properties) ? schema.properties[name] : undefined;

const isText = (schema: Json | undefined) => isObject(schema) && schema.type === "string" && schema.format !== "file";

export function takesMessage(schema: Json | undefined): schema is JsonObject {
  return isText(propertyOf(schema, "message"));
}

/** The properties that a caller has to give. */
export function neededProperties(schema: JsonObject): string[] {
  const names = Array.isArray(schema.required) ? schema.required.filter((name) => typeof name === "string") : [];
  return names.filter((name) => {
    const property = propertyOf(schema, name);
    return !isObject(property) || property.default === undefined;
  });
}

/** The property of a flow's input that takes what a caller says, if one stands out. */
export function spokenProperty(schema: JsonObject | undefined): string | undefined {
  if (!isObject(schema?.properties) || takesMessage(schema as Json)) return "message";
  const texts = Object.keys(schema.properties).filter(
    (name) => name !== "conversation" && isText(propertyOf(schema, name)),
  );
  const needed = neededProperties(schema).filter((name) => texts.includes(name));
  const candidates = needed.length > 0 ? needed : texts;
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The text of a flow's output, if it is a text, names one `text` or `answer`, or has nothing else. */
export function replyText(output: Json): string | undefined {
  if (!isObject(output)) return typeof output === "string" ? output : undefined;
  const values = Object.values(output);
  return [output.text, output.answer, values.length === 1 && values[0]].find((value) => typeof value === "string");
}

/** MCP allows only ASCII in a tool's name, and models at most 64 characters. Any other name ends in a hash of itself. */
export function toolName(flow: string): string {
  if (/^[\w-]{1,64}$/.test(flow)) return flow;
  const hash = [...flow].reduce((sum, letter) => Math.imul(sum ^ Number(letter.codePointAt(0)), 16777619), 2166136261);
  return `${flow.replace(/[^\w-]/g, "").slice(0, 55) || "flow"}_${(hash >>> 0).toString(16).padStart(8, "0")}`;
}
