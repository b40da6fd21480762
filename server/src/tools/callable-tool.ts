import type { JsonObject } from "@signalbox/shared/language/json";
import type { Work } from "../kinds/handler.ts";
import { fitSchema } from "./arguments.ts";
import { fitResult } from "./results.ts";
import type { Tool } from "./tool.ts";

/** Offered for what takes any payload: given no parameter at all, models send none. */
const OPEN: JsonObject = {
  type: "object",
  properties: { message: { type: "string", description: "The task or question, with all that is needed for it." } },
};

/** A tool's arguments are an object, so any other input goes under a key. References must still find their definitions. */
function wrapped({ $defs, definitions, ...input }: JsonObject): JsonObject {
  return {
    type: "object",
    properties: { input },
    required: ["input"],
    ...($defs && { $defs }),
    ...(definitions && { definitions }),
  };
}

/** `agent:NAME` or `flow:NAME`. */
export async function callableTool(type: "agent" | "flow", name: string, caller: Work): Promise<Tool> {
  const { description, input } = await caller.describe(type, name);
  const isWrapped = input?.type !== undefined && input.type !== "object";
  const parameters = input && (isWrapped ? wrapped(input) : { type: "object", ...input });
  return {
    name: `${type}:${name}`,
    description: description ?? `Hands a task to the ${type} ${name}, and gives its answer.`,
    parameters: parameters ?? OPEN,
    check: (args) => (parameters ? fitSchema(parameters, args) : args),
    async run(args, work) {
      const payload = isWrapped ? (args.input ?? null) : args;
      return fitResult(await (type === "flow" ? work.runFlow(name, payload) : work.callAgent(name, payload)), work);
    },
  };
}
