import type { Completion, CompletionResult } from "@codemirror/autocomplete";
import { KINDS } from "@signalbox/shared/kinds/registry";
import { valueAt } from "@signalbox/shared/language/edits/data";
import { idOf, stepsOf } from "@signalbox/shared/language/edits/flow-data";
import { holdsName } from "@signalbox/shared/language/flow-source";
import { isObject, type Json, type Path } from "@signalbox/shared/language/json";
import { ANY_AGENT, END } from "@signalbox/shared/language/schema";
import { readValue, SourceFault } from "@signalbox/shared/language/source-value";
import { t, translated } from "@signalbox/shared/language/words";
import { isScalar } from "yaml";
import { z } from "zod";
import { Outline } from "./outline.ts";
import { agentNamed, formsOf, keysOf, metaOf, type Surroundings, schemasAt } from "./schema-walk.ts";
import { variableCompletions } from "./variable-completions.ts";

/** Stands for the word at the caret while the text is parsed, so that the parser tells what that word is. */
const MARK = "signalboxcaret";
const WORD = /^[\p{L}\p{M}\p{N}_$-]*$/u;

const plain = (labels: Iterable<string> = []): Completion[] => [...new Set(labels)].map((label) => ({ label }));
const keysIn = (value: Json | undefined) => (isObject(value) ? Object.keys(value) : []);

function stepIds({ flow }: Surroundings, except?: Path[number]): Completion[] {
  return (isObject(flow) ? stepsOf(flow) : []).flatMap((step, index) => {
    const [label, name] = [idOf(step), valueAt(step, ["name"])];
    return label === undefined || index === except
      ? []
      : { label, detail: typeof name === "string" ? name : undefined };
  });
}

const kinds = () =>
  Object.entries(KINDS).map(([label, { title, help }]) => ({
    label,
    detail: translated(title),
    info: translated(help),
  }));

function agents(surroundings: Surroundings) {
  const names = [...keysIn(valueAt(surroundings.flow, ["agents"])), ...Object.keys(surroundings.catalog?.agents ?? {})];
  return [...new Set(names)].map((name) => ({ name, agent: agentNamed(name, surroundings) ?? {} }));
}

function targets(surroundings: Surroundings): Completion[] {
  const named = agents(surroundings).map(({ name, agent: { description } }) => ({
    label: name,
    detail: t`Agent`,
    info: typeof description === "string" ? description : undefined,
  }));
  const any = { label: ANY_AGENT, apply: `"${ANY_AGENT}"`, detail: t`Any agent that offers the action`, boost: -1 };
  return [...named, ...kinds().filter(({ label }) => !agentNamed(label, surroundings)), any];
}

function namesOf(control: string | undefined, surroundings: Surroundings): string[] | undefined {
  const { flows = [], limiters, models, rerankers = [], tools = [] } = surroundings.catalog ?? {};
  if (control === "tools")
    return [
      ...tools,
      ...agents(surroundings).map(({ name }) => `agent:${name}`),
      ...flows.map((name) => `flow:${name}`),
    ];
  if (control === "ranking-model") return [...rerankers, ...(models ?? [])];
  return { flow: flows, limiter: limiters, model: models, "optional-model": models, tool: tools }[control ?? ""];
}

function valuesAt(path: Path, surroundings: Surroundings): Completion[] {
  const schemas = schemasAt(path, surroundings);
  const keyed = path.slice(0, path.findLastIndex((key) => typeof key === "string") + 1);
  const key = schemas.length > 0 && !path.includes("with") ? keyed.at(-1) : undefined;
  if (key === "target") return targets(surroundings);
  if (key === "kind") return kinds();
  if (key === "action")
    return plain(agents(surroundings).flatMap(({ agent }) => [agent.actions ?? []].flat().map(String)));
  if (["start", "stream", "next", "else", "parallel", "on_error"].includes(String(key)))
    return [
      ...stepIds(surroundings, path[1]),
      ...(path.includes("branch") ? [{ label: END, detail: t`Ends the path` }] : []),
    ];
  const choices = schemas.flatMap(formsOf).flatMap((form): unknown[] => {
    if (form instanceof z.ZodBoolean) return [true, false];
    return form instanceof z.ZodEnum ? form.options : form instanceof z.ZodLiteral ? [...form.values] : [];
  });
  const names = schemasAt(keyed, surroundings).flatMap(
    (schema) => namesOf(metaOf(schema)?.control, surroundings) ?? [],
  );
  return plain([...choices.map(String), ...names]);
}

function keysAt(path: Path, surroundings: Surroundings, colon: string): Completion[] {
  const present = keysIn(valueAt(surroundings.flow, path));
  const known: Completion[] = keysOf(schemasAt(path, surroundings)).map(([label, schema]) => ({
    label,
    info: translated(metaOf(schema)?.description ?? "") || undefined,
  }));
  return [...known, ...(path.join() === "layout" ? stepIds(surroundings) : [])]
    .filter(({ label }) => !present.includes(label))
    .map((option, index) => ({
      ...option,
      type: "key",
      apply: option.label + colon,
      sortText: String(index).padStart(5, "0"),
    }));
}

function dataOf({ document }: Outline): Json | undefined {
  try {
    return readValue(document.contents, holdsName).value;
  } catch (fault) {
    if (fault instanceof SourceFault) return undefined;
    throw fault;
  }
}

/** The start of the word that ends at `offset`. A list's dash is no word. */
export function wordStart(text: string, offset: number): number {
  const before = text.slice(Math.max(offset - 200, 0), offset);
  return offset - (/[\p{L}\p{M}\p{N}_$][\p{L}\p{M}\p{N}_$-]*$/u.exec(before)?.[0].length ?? 0);
}

/** What may stand in place of the word before `offset`. `earlier.flow` serves while the text cannot be read. */
export function completionsAt(text: string, offset: number, earlier: Surroundings): CompletionResult | undefined {
  const from = wordStart(text, offset);
  const before = text.slice(text.lastIndexOf("\n", from - 1) + 1, from);
  const after = text.slice(offset).replace(/^[\p{L}\p{M}\p{N}_-]+/u, "");
  const isAlone = /^\s*(- +)*$/.test(before) && /^ *(#|\n|$)/.test(after);
  const outline = new Outline(text.slice(0, from) + MARK + (isAlone ? ": " : "") + after);
  const entry = outline.around(from + 1).at(-1);
  if (!entry) return undefined;
  const surroundings = { ...earlier, flow: dataOf(outline) ?? earlier.flow };

  const isKey = entry.path.at(-1) === MARK;
  const path = isKey ? entry.path.slice(0, -1) : entry.path;
  const [start = 0, end = 0] = (isScalar(entry.value) && entry.value.range) || [];
  const isField = path.at(-1) === "field" && schemasAt(path, surroundings).length > 0 && !path.includes("with");
  if (!isKey && start <= from && (isField || end - start > MARK.length)) {
    const quotes = Number(/["']/.test(outline.text[start] ?? ""));
    const written = text.slice(start + quotes, end - quotes + text.length - outline.text.length);
    return variableCompletions({ text: written, start: start + quotes, isField }, offset, path, surroundings);
  }
  // A word after a dash may become a key or stay a value.
  const options = [
    ...(!isKey || (isAlone && /- +$/.test(before)) ? valuesAt(path, surroundings) : []),
    ...(isKey ? keysAt(path, surroundings, after.startsWith(":") ? "" : ": ") : []),
  ];
  // With the word typed in full, Enter starts a new line.
  const isOpen = (typed: string) => WORD.test(typed) && !options.some(({ label, apply = label }) => apply === typed);
  return isOpen(text.slice(from, offset)) ? { from, options, validFor: isOpen } : undefined;
}
