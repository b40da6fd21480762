import { StepFailure } from "@signalbox/shared/language/errors";
import { compileInput, type InputCheck } from "@signalbox/shared/language/input";
import { excerpt, isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import type { Tool } from "./tool.ts";

const checks = new WeakMap<JsonObject, InputCheck>();

/** Fills in the schema's defaults, and throws `invalid_input` if the arguments then break it. */
export function fitSchema(schema: JsonObject, args: JsonObject): JsonObject {
  const check = checks.get(schema) ?? compileInput(schema, "arguments");
  checks.set(schema, check);
  return check(args) as JsonObject;
}

function signature({ properties, required }: JsonObject): string {
  const parameters = Object.entries(isObject(properties) ? properties : {}).map(([name, schema]) => {
    const type = isObject(schema) && schema.type ? [[schema.type].flat().join(" or ")] : [];
    const notes = Array.isArray(required) && required.includes(name) ? [...type, "required"] : type;
    return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
  });
  return parameters.length > 0 ? ` It takes: ${parameters.join(", ")}.` : "";
}

/** A refusal says what is wrong and what the tool takes, so that a model can mend its call. */
export function checkedArguments(tool: Tool, args: Json): JsonObject {
  const refuse = (why: string) =>
    new StepFailure("invalid_input", `The arguments of ${tool.name} ${why}${signature(tool.parameters)}`);
  const given = args ?? {};
  if (!isObject(given)) throw refuse(`must be an object, but are ${excerpt(given)}.`);
  try {
    return tool.check(given);
  } catch (thrown) {
    throw thrown instanceof StepFailure ? refuse(`are not valid. ${thrown.message}`) : thrown;
  }
}
