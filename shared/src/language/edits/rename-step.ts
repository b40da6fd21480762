import { isObject, type Json, type JsonObject } from "../json.ts";
import { targetOf, withTarget } from "./edges.ts";
import { findStep, stepsOf } from "./flow-data.ts";
import { changing, eachItem, mayMention, withKeyRenamed } from "./rename-key.ts";
import { Wiring } from "./wiring.ts";

/** The flow with a step's id changed, and all that refers to it. */
export function withStepRenamed(flow: JsonObject, from: string, to: string): JsonObject {
  const position = stepsOf(flow).indexOf(findStep(flow, from));
  const wiring = new Wiring(flow);
  // A join's payload is keyed by sender.
  const joins = wiring.outOf(from).flatMap((link) => (wiring.isJoin(link.to) ? [{ id: link.to, path: [] }] : []));
  const read = withKeyRenamed(flow, wiring, { variables: ["steps", "history"], from, to }, joins);

  const rename = (id: Json) => (id === from ? to : id);
  const edges = (items: Json) => eachItem(items, (edge) => (targetOf(edge) === from ? withTarget(edge, to) : edge));
  const renameInStep = (step: Json, index: number) =>
    isObject(step) && !mayMention(step, from)
      ? step
      : changing(step, {
          id: (own) => (index === position ? to : own),
          next: rename,
          on_error: rename,
          parallel: edges,
          branch: edges,
        });
  return changing(read, {
    start: rename,
    stream: rename,
    steps: () => stepsOf(read).map(renameInStep),
    layout: (layout) => {
      if (!isObject(layout) || !Object.hasOwn(layout, from)) return layout;
      const { [from]: point, ...others } = layout;
      return { ...others, [to]: point as Json };
    },
  }) as JsonObject;
}
