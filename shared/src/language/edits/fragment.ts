import { parseFlowSource } from "../flow-source.ts";
import { isObject, type Json, type JsonObject } from "../json.ts";
import { t } from "../words.ts";
import { valueAt } from "./data.ts";
import { listOf, unlinked } from "./edges.ts";
import { EditError } from "./edit-error.ts";
import { editFlow, idOf, stepsById } from "./flow-data.ts";
import type { Note } from "./note-edits.ts";
import { withCommentsOf } from "./step-comments.ts";
import type { Point } from "./step-edits.ts";

/** A part of a flow, on its way to another place. */
export interface Fragment {
  steps: JsonObject[];
  /** The private agents that the steps call. */
  agents: JsonObject;
  places: Map<string, Point>;
  notes: Note[];
  /** The text of a flow that has the steps as they were written. */
  source?: string;
}

const AGENT_PATHS = [["target"], ["fallback", "target"], ["degraded", "target"]];

/** The names that a step calls, and where they stand in it. */
export function callsOf(step: Json): { name: string; path: string[] }[] {
  return AGENT_PATHS.flatMap((path) => {
    const name = valueAt(step, path);
    return typeof name === "string" ? [{ name, path }] : [];
  });
}

export function agentsCalledBy(steps: Json[], flow: JsonObject): JsonObject {
  const called = new Set(steps.flatMap(callsOf).map(({ name }) => name));
  return Object.fromEntries(
    Object.entries(isObject(flow.agents) ? flow.agents : {}).filter(([name]) => called.has(name)),
  );
}

/** The steps without the edges that lead out of them. */
export function fragmentOf(flow: JsonObject, places: Map<string, Point>, notes: Note[] = []): Fragment {
  const steps = [...stepsById(flow)]
    .filter(([id]) => places.has(id))
    .map(([, step]) => unlinked(step, (to) => !places.has(to)));
  return { steps, agents: agentsCalledBy(steps, flow), places, notes };
}

/** The keys of a flow that hold the fragment. */
export function fragmentKeys({ steps, agents, places, notes }: Fragment): JsonObject {
  const layout: JsonObject = Object.fromEntries([...places].map(([id, point]) => [id, [...point]]));
  if (notes.length > 0) layout.$notes = notes.map(({ text, at }) => ({ text, at: [...at] }));
  const keys = Object.entries({ agents, steps, layout });
  return Object.fromEntries(keys.filter(([, value]) => Object.keys(value).length > 0));
}

export function fragmentText(fragment: Fragment): string {
  const text = editFlow("", () => fragmentKeys(fragment));
  return withCommentsOf(fragment.source ?? "", text, new Map(fragment.steps.map(({ id }) => [`${id}`, `${id}`])));
}

export function pointOf(value: Json | undefined): Point | undefined {
  const [x, y] = listOf(value);
  return typeof x === "number" && typeof y === "number" ? [x, y] : undefined;
}

/** By their place in `layout.$notes`. One that cannot be drawn is undefined. */
export function notesOf(flow: JsonObject): (Note | undefined)[] {
  return listOf(valueAt(flow, ["layout", "$notes"])).map((note) => {
    const [text, at] = [valueAt(note, ["text"]), pointOf(valueAt(note, ["at"]))];
    return typeof text === "string" && at ? { text, at } : undefined;
  });
}

/** A selection in a text editor often begins after the first line's indentation. These are the ways to give it back. */
function withIndentRestored(text: string): string[] {
  const indents = [...text.matchAll(/\n( +)[^\s#]/g)].map(([, spaces = ""]) => spaces.length);
  const least = indents.reduce((left, right) => Math.min(left, right), indents[0] ?? 0);
  return [...new Set([0, least, least - 2, least - 4])]
    .filter((width) => width >= 0)
    .map((width) => " ".repeat(width) + text);
}

/** Steps are read under `steps`, where an id such as 007 keeps its spelling. */
function asFlow(text: string): string {
  const { value } = parseFlowSource(text);
  if (!Array.isArray(value) && !(isObject(value) && "id" in value)) return text;
  const indented = text.replace(/^(---|%).*$/gm, "").replace(/^(?=.)/gm, "    ");
  // The dash goes before the step's first key.
  return `steps:\n${Array.isArray(value) ? indented : indented.replace(/^( *) {2}(?=[^\s#])/m, "$1- ")}`;
}

/** Reads a whole flow, some of a flow's keys, a list of steps or one step. */
export function readFragment(pasted: string): Fragment {
  const text = pasted.replace(/^\uFEFF/, "");
  let flow: Json | undefined;
  let source = "";
  for (const attempt of withIndentRestored(text)) {
    source = asFlow(attempt);
    flow = parseFlowSource(source).value;
    if (flow !== undefined && flow !== null) break;
  }
  const [fault] = flow === undefined ? parseFlowSource(text).diagnostics : [];
  if (fault) throw new EditError(t`Nothing was pasted. Line ${fault.line} of the text: ${fault.message}`);
  const data = isObject(flow) ? flow : {};
  const [listed, notes] = [listOf(data.steps), notesOf(data).filter((note) => note !== undefined)];
  if (listed.length + notes.length === 0 || !listed.every(isObject))
    throw new EditError(t`Nothing was pasted: the text is not a flow, a list of steps or a step.`);
  const ids = new Set<string>();
  for (const [index, step] of listed.entries()) {
    const id = idOf(step);
    if (!id) throw new EditError(t`Nothing was pasted: step ${index + 1} of the text has no id.`);
    if (ids.has(id)) throw new EditError(t`Nothing was pasted: the text has two steps "${id}".`);
    ids.add(id);
  }
  const places = [...ids].flatMap((id) => {
    const point = pointOf(valueAt(data, ["layout", id]));
    return point ? [[id, point] as const] : [];
  });
  // Whichever step is first starts a flow that had none.
  const steps = listed.toSorted((left, right) => Number(right.id === data.start) - Number(left.id === data.start));
  return { steps, agents: agentsCalledBy(steps, data), places: new Map(places), notes, source };
}
