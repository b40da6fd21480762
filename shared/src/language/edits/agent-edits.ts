import { isObject, type Json, type JsonObject } from "../json.ts";
import { t } from "../words.ts";
import { valueAt, withoutKeys } from "./data.ts";
import { EditError } from "./edit-error.ts";
import { checkName, editFlow, editStep, stepsOf } from "./flow-data.ts";
import { changing, eachItem } from "./rename-key.ts";
import { kindOf } from "./wiring.ts";

/** Renames a private agent, in the steps that call it and the models that use it as a tool too. */
export function renameAgent(text: string, from: string, to: string): string {
  if (from === to) return text;
  checkName(t`An agent's name`, to);
  return editFlow(text, (flow) => {
    if (valueAt(flow, ["agents", to]) !== undefined)
      throw new EditError(t`There is already an agent "${to}". Choose another name.`);
    const asTool = (entry: Json) => (entry === `agent:${from}` ? `agent:${to}` : entry);
    const inSettings = (kind: Json | undefined) => (settings: Json) =>
      changing(settings, kind === "tool" ? { name: asTool } : { tools: (tools) => eachItem(tools, asTool) });
    const inCallee = (callee: Json): Json =>
      changing(callee, {
        target: (target) => (target === from ? to : target),
        with: inSettings(kindOf(flow, valueAt(callee, ["target"]))),
        fallback: inCallee,
        degraded: inCallee,
      });
    const inAgent = ([name, agent]: [string, Json]) => [
      name === from ? to : name,
      changing(agent, { with: inSettings(valueAt(agent, ["kind"])) }),
    ];
    return changing(flow, {
      agents: (agents) => (isObject(agents) ? Object.fromEntries(Object.entries(agents).map(inAgent)) : agents),
      steps: () => stepsOf(flow).map(inCallee),
    }) as JsonObject;
  });
}

/** Points a step at an agent that has taken over its settings. */
export function callAgent(text: string, id: string, agent: string): string {
  return editStep(text, id, (step) => ({ ...withoutKeys(step, ["with"]), target: agent }));
}
