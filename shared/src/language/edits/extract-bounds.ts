import type { JsonObject } from "../json.ts";
import { END } from "../schema.ts";
import type { Reference } from "../variables.ts";
import { t } from "../words.ts";
import { edgeKeyOf, successorsOf, targetOf, targetsOf } from "./edges.ts";
import { EditError } from "./edit-error.ts";
import { findStep, startOf, stepsById } from "./flow-data.ts";
import { stepReads, templateReads } from "./reads.ts";
import { Wiring } from "./wiring.ts";

/** Where a selection of steps meets the rest of its flow. */
export interface Bounds {
  inner: Map<string, JsonObject>;
  entry: string;
  /** The step that comes after the selection. */
  after: string | undefined;
  /** The step whose output will be the sub-flow's, if that is always the same one. */
  last: string | undefined;
}

/** A selection can stand behind one step only if it has one way in and one way out. Says why, if it has not. */
export function boundsOf(flow: JsonObject, ids: readonly string[]): Bounds {
  const steps = [...stepsById(flow)];
  const chosen = new Set(ids.map((id) => findStep(flow, id).id));
  const inner = new Map(steps.filter(([id]) => chosen.has(id)));
  const outer = new Map(steps.filter(([id]) => !chosen.has(id)));

  const fedFromOutside = new Set([startOf(flow), ...[...outer.values()].flatMap(successorsOf)]);
  const fedFromInside = new Set([...inner.values()].flatMap(successorsOf));
  const entries = [...inner.keys()].filter((id) => fedFromOutside.has(id) || !fedFromInside.has(id));
  const [entry = ids[0] ?? "", secondEntry] = entries;
  if (secondEntry !== undefined)
    throw new EditError(
      t`A sub-flow has one start, but the selection begins at both "${entry}" and "${secondEntry}". Select the step that leads to them too.`,
    );
  if (findStep(flow, entry).join)
    throw new EditError(t`"${entry}" waits for steps outside the selection. Leave it out, or select them too.`);

  const [after, secondAfter] = new Set([...inner.values()].flatMap(successorsOf).filter((to) => !inner.has(to)));
  if (secondAfter !== undefined)
    throw new EditError(
      t`A sub-flow has one way out, but the selection leads to both "${after ?? ""}" and "${secondAfter}".`,
    );

  const ends: string[] = [];
  for (const [id, step] of inner) {
    const targets = targetsOf(step);
    const leaves = after !== undefined && targets.includes(after);
    const stops = targets.length === 0 || targets.includes(END);
    if (after !== undefined && (targetOf(step.on_error) === after || (leaves && edgeKeyOf(step) === "parallel")))
      throw new EditError(
        t`A parallel or an error edge cannot leave a sub-flow, as that of "${id}" would. Select "${after}" too.`,
      );
    if (after !== undefined && stops)
      throw new EditError(
        t`A path ends at "${id}", but after a sub-flow it would go on to "${after}". Leave "${id}" out, or select "${after}" too.`,
      );
    if (leaves || stops) ends.push(id);
  }
  if (ends.length > 1 && after !== undefined && new Wiring(flow).isJoin(after))
    throw new EditError(t`"${after}" joins several of the selected steps. Select it too.`);

  const bounds = { inner, entry, after, last: ends.length === 1 ? ends[0] : undefined };
  for (const [id, step] of outer) refuseHiddenReads(id, stepReads(step, flow), bounds);
  refuseHiddenReads("output", templateReads(flow.output), bounds);
  if (inner.has(String(flow.stream)))
    throw new EditError(t`The flow streams the answer of "${String(flow.stream)}", so that step has to stay in it.`);
  return bounds;
}

function refuseHiddenReads(reader: string, reads: Reference[], { inner, last }: Bounds): void {
  for (const { segments } of reads) {
    const [variable, id] = [segments[0], String(segments[1])];
    if ((variable === "steps" || variable === "history") && inner.has(id) && id !== last)
      throw new EditError(
        t`"${reader}" reads "${id}", which a sub-flow would hide from it. Change the selection, or what it reads.`,
      );
  }
}
