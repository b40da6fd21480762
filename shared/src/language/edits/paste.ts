import { isObject, type Json, type JsonObject, jsonEqual } from "../json.ts";
import { LIMITS } from "../limits.ts";
import { t } from "../words.ts";
import { valueAt, withValue } from "./data.ts";
import { redirected, unlinked } from "./edges.ts";
import { EditError } from "./edit-error.ts";
import { editFlow, readFlow, stepsById, stepsOf } from "./flow-data.ts";
import { callsOf, type Fragment } from "./fragment.ts";
import { withNotesAdded } from "./note-edits.ts";
import { withStepRenamed } from "./rename-step.ts";
import { hasWord } from "./scripts.ts";
import { withCommentsOf } from "./step-comments.ts";
import { freeName, withPositions } from "./step-edits.ts";

/** A free name for each of `wanted` that `clashes`. */
function newNames(wanted: string[], taken: Iterable<string>, clashes: (name: string) => boolean): Map<string, string> {
  const used = new Set([...taken, ...wanted]);
  return new Map(
    wanted.filter(clashes).map((name) => {
      const free = freeName(used, name);
      used.add(free);
      return [name, free];
    }),
  );
}

function newIds(flow: JsonObject, { steps }: Fragment): Map<string, string> {
  const own = stepsById(flow);
  return newNames(
    steps.map(({ id }) => String(id)),
    own.keys(),
    (id) => own.has(id),
  );
}

/** The ids that the fragment's steps will have once they are pasted. */
export function pastedIds(text: string, fragment: Fragment): string[] {
  const renamed = newIds(readFlow(text), fragment);
  return fragment.steps.map(({ id }) => renamed.get(String(id)) ?? String(id));
}

/** The "n" of a line end's escape would otherwise join the next word. */
const withSpacedEscapes = (_: string, value: unknown) =>
  typeof value === "string" ? value.replace(/\s/g, " ") : value;

/** Renaming a step reads through all the others, so those that only edges name are renamed together. */
function withIds({ steps, agents }: Fragment, ids: Map<string, string>): JsonObject {
  const settings = JSON.stringify(
    [agents, steps.map((step) => ({ ...redirected(step, () => ""), id: "" }))],
    withSpacedEscapes,
  );
  let part: JsonObject = { steps, agents };
  for (const [from, to] of ids) if (hasWord(settings, from)) part = withStepRenamed(part, from, to);
  const rename = (id: string) => ids.get(id) ?? id;
  return {
    ...part,
    steps: [...stepsById(part)].map(([id, step]) => ({ ...redirected(step, rename), id: rename(id) })),
  };
}

/** An agent keeps its name unless the flow already means something else by it. */
function withAgentsRenamed(flow: JsonObject, steps: Json[], agents: JsonObject): { steps: Json[]; agents: JsonObject } {
  const own = Object.keys(isObject(flow.agents) ? flow.agents : {});
  const meant = new Set([
    ...own,
    ...stepsOf(flow)
      .flatMap(callsOf)
      .map(({ name }) => name),
  ]);
  const differs = (name: string) => meant.has(name) && !jsonEqual(valueAt(flow, ["agents", name]), agents[name]);
  const names = newNames(Object.keys(agents), meant, differs);
  const recalled = (step: Json) =>
    callsOf(step).reduce((changed, { name, path }) => withValue(changed, path, names.get(name) ?? name), step);
  return {
    steps: steps.map(recalled),
    agents: Object.fromEntries(Object.entries(agents).map(([name, agent]) => [names.get(name) ?? name, agent])),
  };
}

/**
 * Adds a fragment at its `places`. A step whose id is taken gets a free one, and the fragment's own edges and templates
 * follow it. What they say of other steps is left as it is, but for edges that would lead to no step.
 */
export function pasteFragment(text: string, fragment: Fragment): string {
  const ids = newIds(readFlow(text), fragment);
  const pasted = editFlow(text, (flow) => {
    if (stepsOf(flow).length + fragment.steps.length > LIMITS.steps)
      throw new EditError(t`Nothing was pasted: a flow can have at most ${LIMITS.steps} steps.`);
    const part = withIds(fragment, ids);
    const known = new Set([...stepsById(flow).keys(), ...stepsById(part).keys()]);
    const linked = [...stepsById(part).values()].map((step) => unlinked(step, (to) => !known.has(to)));
    const { steps, agents } = withAgentsRenamed(flow, linked, part.agents as JsonObject);

    let grown: Json = { ...flow, steps: [...stepsOf(flow), ...steps] };
    for (const [name, agent] of Object.entries(agents)) grown = withValue(grown, ["agents", name], agent);
    const places = Object.fromEntries([...fragment.places].map(([id, point]) => [ids.get(id) ?? id, point]));
    return withNotesAdded(withPositions(grown as JsonObject, places), fragment.notes);
  });
  const origins = new Map(fragment.steps.map(({ id }) => [ids.get(`${id}`) ?? `${id}`, `${id}`]));
  return withCommentsOf(fragment.source ?? "", pasted, origins);
}
