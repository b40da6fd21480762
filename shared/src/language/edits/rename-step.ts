import { isObject, type Json, type JsonObject } from "../json.ts";
import { valueAt } from "./data.ts";
import { successorsOf, targetOf, withTarget } from "./edges.ts";
import { findStep, idOf, stepsOf } from "./flow-data.ts";
import { meetingSteps } from "./joins.ts";
import { type Renaming, renameInCondition, renameInTemplates } from "./references.ts";

type Changes = Record<string, (value: Json) => Json>;

/** A map with some of the keys that it has changed. */
function changing(value: Json, changes: Changes): Json {
  if (!isObject(value)) return value;
  const present = Object.entries(changes).filter(([key]) => Object.hasOwn(value, key));
  return { ...value, ...Object.fromEntries(present.map(([key, change]) => [key, change(value[key] as Json)])) };
}

const eachValue = (map: Json, change: (value: Json) => Json): Json =>
  isObject(map) ? Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)])) : map;

const has = (step: JsonObject, key: string) => step[key] !== undefined && step[key] !== null;

function renameInSettings(settings: Json, kind: Json | undefined, renaming: Renaming): Json {
  const renamed = renameInTemplates(settings, renaming);
  return kind === "code" ? changing(renamed, { source: () => valueAt(settings, ["source"]) ?? null }) : renamed;
}

/** The flow with a step's id changed, and all that refers to it. */
export function withStepRenamed(flow: JsonObject, from: string, to: string): JsonObject {
  const renamed = findStep(flow, from);
  const plain: Renaming = { variables: ["steps", "history"], from, to };
  const withPayload: Renaming = { ...plain, variables: [...plain.variables, "payload"] };
  const fed = new Set(successorsOf(renamed));
  const meetings = meetingSteps(flow);
  const rename = (id: Json) => (id === from ? to : id);
  const kindOf = (target: Json | undefined) => valueAt(flow, ["agents", String(target), "kind"]) ?? target;

  function renameInStep(step: Json): Json {
    if (!isObject(step)) return step;
    const id = idOf(step) ?? "";
    // A join's payload is keyed by sender, for as long as nothing has built another payload from it.
    const incoming = fed.has(id) && (has(step, "join") || meetings.has(id)) ? withPayload : plain;
    const given = has(step, "payload") || has(step, "for_each") ? plain : incoming;
    const output = has(step, "target") ? plain : given;
    const edge = (item: Json) =>
      changing(targetOf(item) === from ? withTarget(item, to) : item, {
        when: (when) => renameInCondition(when, output),
      });
    const edges = (items: Json) => (Array.isArray(items) ? items.map(edge) : items);
    const standIn = (other: Json) =>
      changing(other, {
        with: (settings) => renameInSettings(settings, kindOf(valueAt(other, ["target"]) ?? step.target), given),
        value: (value) => renameInTemplates(value, given),
      });
    return changing(step, {
      id: (own) => (step === renamed ? to : own),
      next: rename,
      on_error: rename,
      parallel: edges,
      branch: edges,
      condition: (condition) => renameInCondition(condition, incoming),
      payload: (payload) => renameInTemplates(payload, incoming),
      for_each: (items) => renameInTemplates(items, incoming),
      with: (settings) => renameInSettings(settings, kindOf(step.target), given),
      fallback: standIn,
      degraded: standIn,
    });
  }

  const renameInAgent = (agent: Json) =>
    changing(agent, { with: (settings) => renameInSettings(settings, valueAt(agent, ["kind"]), plain) });

  return changing(flow, {
    start: rename,
    stream: rename,
    output: (output) => renameInTemplates(output, plain),
    agents: (agents) => eachValue(agents, renameInAgent),
    steps: () => stepsOf(flow).map(renameInStep),
    layout: (layout) => {
      if (!isObject(layout) || !Object.hasOwn(layout, from)) return layout;
      const { [from]: position, ...others } = layout;
      return { ...others, [to]: position as Json };
    },
  }) as JsonObject;
}
