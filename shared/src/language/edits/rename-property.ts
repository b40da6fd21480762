import { isObject, type Json, type JsonObject, type Path } from "../json.ts";
import { t } from "../words.ts";
import { valueAt } from "./data.ts";
import { EditError } from "./edit-error.ts";
import { editFlow } from "./flow-data.ts";
import { changing, eachItem, withKeyRenamed } from "./rename-key.ts";
import { ANY_ITEM } from "./template-reads.ts";
import { has, Wiring } from "./wiring.ts";

/** `owner` leads from the value to the map that has the key. */
function renameInValue(value: Json, [next, ...rest]: Path, from: string, to: string): Json {
  const deeper = (inner: Json) => renameInValue(inner, rest, from, to);
  if (next === ANY_ITEM) return eachItem(value, deeper);
  if (next !== undefined) return changing(value, { [next]: deeper });
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key === from ? to : key, entry]));
}

/** A JSON Schema with one property renamed, in `required`, `examples` and `default` too. */
export function withPropertyRenamed(schema: Json, owner: Path, from: string, to: string): Json {
  const [next, ...rest] = owner;
  const inValue = (value: Json) => renameInValue(value, owner, from, to);
  const deeper = (inner: Json) => withPropertyRenamed(inner, rest, from, to);
  const sampled = changing(schema, { default: inValue, examples: (examples) => eachItem(examples, inValue) });
  if (next === ANY_ITEM) return changing(sampled, { items: deeper });
  if (next !== undefined) return changing(sampled, { properties: (all) => changing(all, { [next]: deeper }) });
  if (valueAt(schema, ["properties", to]) !== undefined)
    throw new EditError(t`There is already a property "${to}". Choose another name.`);
  return changing(sampled, {
    properties: inValue,
    required: (names) => eachItem(names, (name) => (name === from ? to : name)),
  });
}

/** Renames a property of the flow's input, or of the object at `owner` inside it, and all that reads it. */
export function renameInputProperty(text: string, owner: Path, from: string, to: string): string {
  if (from === to) return text;
  return editFlow(text, (flow) => {
    const wiring = new Wiring(flow);
    const { start } = wiring;
    // At the head of a loop the payload is the input only in the first pass.
    const seeds = start !== undefined && wiring.into(start).length === 0 ? [{ id: start, path: owner }] : [];
    const read = withKeyRenamed(flow, wiring, { variables: [["input", ...owner]], from, to }, seeds);
    return changing(read, { input: (schema) => withPropertyRenamed(schema, owner, from, to) }) as JsonObject;
  });
}

/** Renames the reads of a property of some steps' replies. The schema that declares it is the caller's to change. */
export function renameReplyReads(text: string, ids: string[], owner: Path, from: string, to: string): string {
  return editFlow(text, (flow) => {
    const wiring = new Wiring(flow);
    const pathIn = (id: string) => (has(wiring.steps.get(id) ?? {}, "for_each") ? [ANY_ITEM, ...owner] : owner);
    const seeds = ids.map((id) => ({ id, path: pathIn(id), inOutput: true }));
    return withKeyRenamed(flow, wiring, { variables: [], from, to }, seeds);
  });
}
