import { NAME_PATTERN } from "../fields.ts";
import { isObject, type Json, type JsonObject, type Path } from "../json.ts";
import { valueAt } from "./data.ts";
import { idOf, stepsOf } from "./flow-data.ts";
import { leadsTo, type Renaming, renameInCondition, renameInTemplates } from "./references.ts";
import { ANY_ITEM, pathOfTemplate } from "./template-reads.ts";
import { handsOn, has, kindOf, passesThrough, type Seed, type Wiring } from "./wiring.ts";

type Changes = Record<string, (value: Json) => Json>;

/** A map with some of the keys that it has changed. */
export function changing(value: Json, changes: Changes): Json {
  if (!isObject(value)) return value;
  const present = Object.entries(changes).filter(([key]) => Object.hasOwn(value, key));
  return { ...value, ...Object.fromEntries(present.map(([key, change]) => [key, change(value[key] as Json)])) };
}

export const eachItem = (list: Json, change: (item: Json) => Json): Json =>
  Array.isArray(list) ? list.map(change) : list;

const texts = new WeakMap<JsonObject, string>();

/** False only if the name is nowhere in the step. A paste makes many renames, and each can pass over most steps. */
export function mayMention(step: JsonObject, name: string): boolean {
  if (!texts.has(step)) texts.set(step, JSON.stringify(step));
  return !NAME_PATTERN.test(name) || texts.get(step)?.includes(name) === true;
}

function renameInSettings(settings: Json, kind: Json | undefined, renaming: Renaming): Json {
  const renamed = renameInTemplates(settings, renaming);
  return kind === "code" ? changing(renamed, { source: () => valueAt(settings, ["source"]) ?? null }) : renamed;
}

/**
 * The flow with one key renamed in every template and condition that reads it: from `renaming`'s variables, which
 * mean the same everywhere, and from the payloads of `seeds`, as far as steps hand those on.
 */
export function withKeyRenamed(flow: JsonObject, wiring: Wiring, renaming: Renaming, seeds: Seed[]): JsonObject {
  const held = wiring.follow(seeds);
  const made = seeds.filter(({ inOutput }) => inOutput);
  const handedOn = [...held].flatMap(([id, paths]) =>
    passesThrough(wiring.steps.get(id) ?? {}) ? paths.map((path) => ({ id, path })) : [],
  );
  const inOutputs = [...made, ...handedOn].flatMap(({ id, path }) => [
    ["steps", id, ...path],
    ["history", id, ANY_ITEM, ...path],
  ]);
  const everywhere = [...renaming.variables.map((name) => (typeof name === "string" ? [name] : name)), ...inOutputs];
  const within = (paths: Path[]): Renaming => ({
    ...renaming,
    variables: paths.length > 0 ? [...everywhere, ...paths] : everywhere,
  });
  const under = (variable: string, paths: Path[]) => paths.map((path) => [variable, ...path]);

  /** Where the key's owner lies in each item of a step's `for_each`. */
  function inItem({ for_each: each }: JsonObject, incoming: Path[]): Path[] {
    const list = pathOfTemplate(isObject(each) ? each.items : each);
    if (!list) return [];
    return [...everywhere, ...incoming]
      .filter((path) => path[list.length] === ANY_ITEM && leadsTo(list, path))
      .map((path) => path.slice(list.length + 1));
  }

  function placesOf(step: JsonObject) {
    const incoming = under("payload", held.get(idOf(step) ?? "") ?? []);
    const items = inItem(step, incoming);
    const unbuilt = has(step, "for_each") ? under("payload", items) : incoming;
    const given = [...under("item", items), ...(has(step, "payload") ? [] : unbuilt)];
    const own = made.flatMap(({ id, path }) => (id === step.id ? [path] : []));
    const output = handsOn(step) && !has(step, "for_each") ? given : under("payload", own);
    return { incoming: [...incoming, ...under("item", items)], given, output };
  }

  function renameInStep(step: Json): Json {
    if (!isObject(step) || !mayMention(step, renaming.from)) return step;
    const places = placesOf(step);
    const [incoming, given, output] = [within(places.incoming), within(places.given), within(places.output)];
    const edges = (items: Json) =>
      eachItem(items, (edge) => changing(edge, { when: (when) => renameInCondition(when, output) }));
    const standIn = (other: Json) =>
      changing(other, {
        with: (settings) => renameInSettings(settings, kindOf(flow, valueAt(other, ["target"]) ?? step.target), given),
        value: (value) => renameInTemplates(value, given),
      });
    return changing(step, {
      parallel: edges,
      branch: edges,
      condition: (condition) => renameInCondition(condition, incoming),
      payload: (payload) => renameInTemplates(payload, incoming),
      for_each: (items) => renameInTemplates(items, incoming),
      with: (settings) => renameInSettings(settings, kindOf(flow, step.target), given),
      fallback: standIn,
      degraded: standIn,
    });
  }

  /** An agent's own templates read the payload of whichever step calls it, so its callers must agree. */
  function renameInAgent([name, agent]: [string, Json]): [string, Json] {
    const callers = [...wiring.steps.values()].filter(
      (step) => step.target === name || valueAt(step, ["fallback", "target"]) === name,
    );
    const [first = [], ...others] = callers.map((step) => placesOf(step).given);
    const agreed = first.filter((path) => others.every((paths) => paths.some((each) => `${each}` === `${path}`)));
    const rename = (settings: Json) => renameInSettings(settings, valueAt(agent, ["kind"]), within(agreed));
    return [name, changing(agent, { with: rename })];
  }

  return changing(flow, {
    output: (output) => renameInTemplates(output, within([])),
    degraded_output: (output) => renameInTemplates(output, within([])),
    agents: (agents) => (isObject(agents) ? Object.fromEntries(Object.entries(agents).map(renameInAgent)) : agents),
    steps: () => stepsOf(flow).map(renameInStep),
  }) as JsonObject;
}
