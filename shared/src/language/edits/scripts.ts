import { isObject, type Json, type JsonObject } from "../json.ts";
import { valueAt } from "./data.ts";
import { idOf, stepsOf } from "./flow-data.ts";
import { kindOf } from "./wiring.ts";

// A script is never rewritten: what a name means in it cannot be known without running it.

const IN_WORD = /[\p{L}\p{N}_$]/u;

export function hasWord(text: string, word: string): boolean {
  for (let at = word ? text.indexOf(word) : -1; at >= 0; at = text.indexOf(word, at + 1))
    if (!IN_WORD.test(text.charAt(at - 1)) && !IN_WORD.test(text.charAt(at + word.length))) return true;
  return false;
}

/** The steps and private agents whose script holds `name` as a whole word. */
export function scriptsMentioning(flow: JsonObject, name: string): string[] {
  function mentions(callee: Json | undefined, kind: Json | undefined): boolean {
    const source = valueAt(callee, ["with", "source"]);
    return kind === "code" && typeof source === "string" && hasWord(source, name);
  }
  const steps = stepsOf(flow).filter((step) =>
    [step, valueAt(step, ["fallback"])].some((callee) => mentions(callee, kindOf(flow, valueAt(callee, ["target"])))),
  );
  const agents = Object.entries(isObject(flow.agents) ? flow.agents : {}).filter(([, agent]) =>
    mentions(agent, valueAt(agent, ["kind"])),
  );
  return [...steps.flatMap((step) => idOf(step) ?? []), ...agents.map(([agent]) => agent)];
}

const READ =
  /(?<![\p{L}\p{N}_$.])(steps|history|input)(?:\??\.([\p{L}\p{N}_$]+)(?![\p{L}\p{N}_$(])|(?:\?\.)?\[["']([^"']+)["']\])/gu;

/** What a script seems to read that the flow does not have, such as `steps.draft` after a rename. */
export function strayReads(flow: JsonObject, source: string): string[] {
  const ids = new Set(stepsOf(flow).map(idOf));
  const properties = valueAt(flow, ["input", "properties"]);
  const stray = [...source.matchAll(READ)].filter(([, variable, word, quoted]) => {
    const key = word ?? quoted ?? "";
    return variable === "input" ? isObject(properties) && !Object.hasOwn(properties, key) : !ids.has(key);
  });
  return [...new Set(stray.map(([read]) => read))];
}
