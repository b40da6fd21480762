import type { Tool } from "@modelcontextprotocol/server";
import { toolName } from "@signalbox/shared/language/chat";
import { isFileSchema } from "@signalbox/shared/language/file";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import type { Publication } from "../../../runtime/publishing/publications.ts";

/** Arguments are always an object, so any other input is their `input`. */
const isWrapped = (schema: JsonObject | undefined) => schema?.type !== undefined && schema.type !== "object";

const FILE = {
  type: "object",
  description: "A file, as POST /api/v1/files describes it after the upload.",
  required: ["$file", "name", "type", "size"],
};

function argumentSchema(schema: JsonObject | undefined): JsonObject {
  const wraps = isWrapped(schema);
  const spelledOut: JsonObject = JSON.parse(JSON.stringify(schema ?? {}), (key, part) => {
    if (wraps && key === "$ref" && typeof part === "string") return part.replace(/^#(?=\/|$)/, "#/properties/input");
    // It would promise a check of headers that is not made.
    if (key === "x-mcp-header" && typeof part === "string") return undefined;
    return isFileSchema(part) ? FILE : part;
  });
  if (wraps) return { type: "object", properties: { input: spelledOut }, required: ["input"] };
  // The official client refuses the whole list over one property whose schema is `true` or `false`.
  const properties = Object.entries(isObject(spelledOut.properties) ? spelledOut.properties : {}).map(
    ([name, property]) => [name, isObject(property) ? property : property ? {} : { not: {} }],
  );
  return { ...spelledOut, type: "object", properties: Object.fromEntries(properties) };
}

export function toolOf(publication: Publication): Tool {
  const { name, description, inputSchema } = publication.open().root.plan;
  return {
    name: toolName(name),
    title: name,
    description: description ?? `Runs the flow "${name}".`,
    inputSchema: argumentSchema(inputSchema) as Tool["inputSchema"],
  };
}

export const inputOf = (publication: Publication, given: JsonObject): Json =>
  isWrapped(publication.open().root.plan.inputSchema) ? (given.input ?? null) : given;
