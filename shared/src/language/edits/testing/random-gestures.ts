import type { Port } from "../../events.ts";
import type { Json, JsonObject, Path } from "../../json.ts";
import { addStepAfter, insertStep, removeAndHeal } from "../chain-edits.ts";
import {
  connect,
  disconnect,
  moveEdge,
  setEdgeCondition,
  setEdgeKind,
  setEdgeSource,
  setEdgeTarget,
} from "../edge-edits.ts";
import { successorsOf } from "../edges.ts";
import { extractSteps } from "../extract.ts";
import { fragmentOf, fragmentText, readFragment } from "../fragment.ts";
import { addNote, changeNotes, removeNotes } from "../note-edits.ts";
import { pasteFragment } from "../paste.ts";
import { addStep, moveSteps, removeSteps, renameStep, setStart, setStepValue } from "../step-edits.ts";
import { deleteValue, insertItem, moveItem, setValue } from "../yaml-edits.ts";

export interface Gesture {
  name: string;
  /** The steps that it may change. Left out if it reaches through the flow. */
  steps?: string[];
  /** Whether it may remove something, and so the comments on that. */
  removes: boolean;
  apply(text: string): string;
}

const TEXTS = [
  "plain",
  "",
  "true",
  "12",
  "a: b",
  "x, y",
  "it's",
  "# no",
  " pad ",
  "你好",
  "{{ steps.a }}",
  "*",
  "\u0007",
];
const LONG_TEXTS = ["one\ntwo", "one\n  two\n\nthree\n", "\nlate", "kept\n\n", "a\r\nb", "word ".repeat(40).trim()];
const VALUES: Json[] = [
  ...TEXTS,
  ...LONG_TEXTS,
  0,
  -1.5,
  true,
  null,
  [],
  {},
  [1, "b"],
  { k: { l: ["m\nn", { o: 1 }] } },
  [[1], {}],
];
const NEW_IDS = ["fresh", "010", "3", "шаг", "true", "a-b", "constructor", "null", "z1", "z2", "z3"];
const CONDITIONS = [undefined, { field: "payload.x", lt: 1 }, { any: [{ not: { field: "steps.a", equal: "x" } }] }];

function pathsIn(value: Json | undefined, path: Path): { path: Path; value: Json }[] {
  if (value === undefined) return [];
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  const keyOf = (key: string) => (Array.isArray(value) ? Number(key) : key);
  return [{ path, value }, ...children.flatMap(([key, child]) => pathsIn(child, [...path, keyOf(key)]))];
}

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function randomGesture(flow: JsonObject, random: () => number): Gesture {
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item;
  const gesture = <Rest extends unknown[]>(
    steps: string[] | undefined,
    removes: boolean,
    edit: (text: string, ...rest: Rest) => string,
    ...rest: Rest
  ): Gesture => ({ name: edit.name + JSON.stringify(rest), steps, removes, apply: (text) => edit(text, ...rest) });

  const steps = flow.steps as JsonObject[];
  const point = [random() * 900, random() * -900] as const;
  const add = gesture([], false, addStep, { id: pick(NEW_IDS), with: { a: pick(VALUES) } }, pick([point, undefined]));
  if (steps.length === 0) return add;

  const index = Math.floor(random() * steps.length);
  const step = steps[index] as JsonObject;
  const [id, other] = [step.id as string, pick(steps).id as string];
  const port = pick<Port>(step.next ? ["next", "next", "error"] : [0, 0, 1, 1, 2]);
  const inside = ["with", "payload", "retry", "join"].flatMap((key) => pathsIn(step[key], ["steps", index, key]));
  const { path, value } = pick(inside) ?? { path: ["steps", index, "payload"], value: null };
  const isWith = path.at(-1) === "with";
  const fresh = { id: pick(NEW_IDS), with: { a: pick(VALUES) } };
  const kind = pick(["serial", "parallel", "branch", "error"] as const);
  const [after] = successorsOf(step).filter((to) => steps.some((each) => each.id === to));
  const some = after === undefined ? [id] : pick([[id], [id, after]]);
  const note = { text: pick([...TEXTS, ...LONG_TEXTS]), at: point };
  const copy = (text: string, ids: string[]) =>
    pasteFragment(
      text,
      readFragment(fragmentText(fragmentOf(flow, new Map(ids.map((each) => [each, point])), [note]))),
    );
  const extract = (text: string, ids: string[]) => extractSteps(text, ids, "part").text;
  return pick([
    gesture([id], false, addStepAfter, { from: id, kind }, fresh, { [fresh.id]: point }),
    gesture([id, other, ...successorsOf(step)], false, insertStep, id, port, pick([fresh, fresh, other]), {
      [id]: point,
    }),
    gesture(undefined, true, removeAndHeal, some),
    gesture([id, other], true, setEdgeSource, id, port, { from: other, kind }),
    gesture([], false, copy, some),
    gesture(undefined, true, extract, some),
    gesture([], false, addNote, note),
    gesture([], false, changeNotes, { 0: pick([note, { at: point }]) }),
    gesture([], true, removeNotes, [pick([0, 1])]),
    add,
    gesture(undefined, true, removeSteps, pick([[id], [id], [id, other]])),
    gesture(undefined, false, renameStep, id, pick(NEW_IDS)),
    gesture([], false, setStart, id),
    gesture([], false, moveSteps, { [id]: point, [other]: point }),
    gesture([id], false, setStepValue, id, [pick(["name", "action"])], pick([...TEXTS, ...LONG_TEXTS])),
    gesture([id], true, setStepValue, id, ["with", pick(["a", "url", "1", "a b", "<<"])], pick([...VALUES, undefined])),
    gesture([id], true, setStepValue, id, [pick(["target", "retry", "timeout", "with"])], undefined),
    gesture([id], true, setValue, path, isWith ? { a: pick(VALUES) } : pick(VALUES)),
    gesture([id], true, deleteValue, path),
    gesture([id], false, insertItem, Array.isArray(value) ? path : [...path, "list"], pick([0, 1, 9]), pick(VALUES)),
    gesture(undefined, false, moveItem, ["steps"], index, Math.floor(random() * steps.length)),
    gesture([id], false, connect, { from: id, to: other, kind: pick(["serial", "parallel", "error"] as const) }),
    gesture([id], false, connect, { from: id, to: other, kind: "branch" }),
    gesture([id], true, disconnect, id, port),
    gesture([id], true, setEdgeKind, id, pick(["serial", "parallel", "branch"] as const)),
    gesture([id], true, setEdgeCondition, id, port, pick(CONDITIONS)),
    gesture([id], false, setEdgeTarget, id, port, other),
    gesture([id], false, moveEdge, id, port, pick([0, 1, 2])),
  ]);
}
