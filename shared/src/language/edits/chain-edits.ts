import type { Port } from "../events.ts";
import { isObject, type Json, type JsonObject } from "../json.ts";
import { END, type Step } from "../schema.ts";
import { t } from "../words.ts";
import { toJson } from "./data.ts";
import { type Connection, edgeAt, withConnection, withEdgeTarget } from "./edge-edits.ts";
import { edgeKeyOf, redirected, successorsOf, targetOf, targetsOf, withEdges } from "./edges.ts";
import { EditError } from "./edit-error.ts";
import { editFlow, findStep, hasStep, idOf, startOf, stepsById, stepsOf, withStep } from "./flow-data.ts";
import { withKeyRenamed } from "./rename-key.ts";
import { checkFreeId, type Point, withoutSteps, withPositions } from "./step-edits.ts";
import { Wiring } from "./wiring.ts";

type Places = Record<string, Point>;

/** The new step is listed last, or right after `before`. */
function withNewStep(flow: JsonObject, step: Step, before?: string): JsonObject {
  checkFreeId(flow, step.id);
  const steps = stepsOf(flow);
  const index = before === undefined ? steps.length : steps.indexOf(findStep(flow, before)) + 1;
  return { ...flow, steps: steps.toSpliced(index, 0, toJson(step)) };
}

/** A join's payload is keyed by sender. When one step takes another's place before it, what reads the key follows. */
function withSenderChanged(flow: JsonObject, id: string, from: string, to: string): JsonObject {
  const wiring = new Wiring(flow);
  return wiring.isJoin(id) ? withKeyRenamed(flow, wiring, { variables: [], from, to }, [{ id, path: [] }]) : flow;
}

/** Adds a step at the end of a new edge. */
export function addStepAfter(text: string, edge: Omit<Connection, "to">, step: Step, places: Places = {}): string {
  return editFlow(text, (flow) => {
    const grown = withNewStep(flow, step);
    return withPositions(withConnection(grown, { ...edge, to: step.id }), places);
  });
}

/** Puts a new step, or the id of one that leads nowhere, into an edge. The edge's condition stays before it. */
export function insertStep(text: string, from: string, port: Port, step: Step | string, places: Places = {}): string {
  return editFlow(text, (flow) => {
    const to = targetOf(edgeAt(findStep(flow, from), port)) ?? END;
    const id = typeof step === "string" ? step : step.id;
    const grown = typeof step === "string" ? flow : withNewStep(flow, step, from);
    if (id === to || edgeKeyOf(findStep(grown, id)))
      throw new EditError(t`"${id}" already has edges, so it cannot be put into another.`);
    const led = withEdgeTarget(grown, from, port, id);
    if (to === END) return withPositions(led, places);
    const linked = withStep(led, id, (own) => withEdges(own, "next", to));
    const stillSends = successorsOf(findStep(linked, from)).includes(to);
    return withPositions(stillSends || !hasStep(flow, to) ? linked : withSenderChanged(linked, to, from, id), places);
  });
}

/** Removes steps, and leads the edges that went into them on to the step that came next. */
export function removeAndHeal(text: string, ids: readonly string[]): string {
  return editFlow(text, (flow) => {
    const steps = stepsById(flow);
    const gone = new Set(ids);
    const staying = [...steps].filter(([id]) => !gone.has(id)).map(([, step]) => step);
    const stillFed = new Set([startOf(flow), ...staying.flatMap(successorsOf)]);

    /** The removed steps from this one on, and the steps that stay right after them. */
    function beyond(first: string): { passed: JsonObject[]; heirs: string[] } {
      const reached = new Set([first]);
      for (const id of reached) if (gone.has(id)) for (const to of targetsOf(steps.get(id) ?? {})) reached.add(to);
      const known = [...reached].filter((id) => steps.has(id));
      return {
        passed: known.filter((id) => gone.has(id)).map((id) => steps.get(id) as JsonObject),
        heirs: known.filter((id) => !gone.has(id)),
      };
    }

    /** The step before a removed fork or branch takes over its edges, if it was the only way there. */
    function withEdgesOfFork(step: JsonObject, next: string): JsonObject {
      const [fork, another] = beyond(next).passed.filter((passed) => edgeKeyOf(passed) !== "next");
      const key = fork && edgeKeyOf(fork);
      const senders = staying.filter((other) => successorsOf(other).includes(next));
      if (!fork || !key || another || senders.length > 1 || targetsOf(fork).some((to) => gone.has(to))) return step;
      return withEdges(step, key, fork[key] as Json);
    }

    function heal(step: Json): Json {
      if (!isObject(step) || gone.has(idOf(step) ?? "")) return step;
      const arms = new Set(targetsOf(step));
      const healed = redirected(step, (to, key) => {
        if (!gone.has(to)) return to;
        const [heir, another] = beyond(to).heirs;
        if (heir === undefined || another !== undefined || heir === step.id) return to;
        // An arm or a handler that is gone as a whole leaves no empty edge to where the paths meet.
        if ((key === "parallel" || key === "on_error") && (stillFed.has(heir) || arms.has(heir))) return to;
        arms.add(heir);
        return heir;
      });
      const next = targetOf(healed.next);
      return next !== undefined && gone.has(next) ? withEdgesOfFork(healed, next) : healed;
    }

    return withoutSteps({ ...flow, steps: stepsOf(flow).map(heal) }, ids);
  });
}
