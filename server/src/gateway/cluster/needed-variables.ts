import type { JsonObject } from "@signalbox/shared/language/json";
import type { Variables } from "@signalbox/shared/language/variables";
import type { Call } from "../../kinds/handler.ts";
import type { BoundAgent } from "../registry.ts";

/** What an agent and its templates can read, so that the size of a call does not grow with its run. */
export function neededVariables(
  { references, handler }: BoundAgent,
  { variables, settings }: Call,
): Partial<Variables> {
  const needed: Record<string, unknown> = {
    ...variables,
    input: undefined,
    steps: undefined,
    history: undefined,
    ...handler.reads?.(settings, variables),
    // It is the message's, and travels once.
    payload: variables.payload === variables.message.payload ? undefined : variables.payload,
  };
  for (const [name, step] of references) {
    if (name === undefined) return variables;
    if (name === "input") needed.input = variables.input;
    if ((name !== "steps" && name !== "history") || needed[name] === variables[name]) continue;
    needed[name] =
      step === undefined ? variables[name] : { ...(needed[name] as JsonObject), [step]: variables[name][step] };
  }
  return needed;
}

export function wholeVariables(needed: Partial<Variables>): Variables {
  return { input: null, steps: {}, history: {}, payload: needed.message?.payload, ...needed } as Variables;
}
