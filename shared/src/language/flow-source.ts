import { CST } from "yaml";
import { isObject, type Json, type JsonObject, type Path } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { parseSource, type Source, type Syntax } from "./source.ts";
import { SourceFault } from "./source-value.ts";
import { t } from "./words.ts";

const AGENT_TEXT = /(kind|description|limiter|(actions|consumes)\.\d+|with\.(name|limiter))/.source;
const STEP_TEXT =
  /(id|name|action|next|on_error|((fallback|degraded)\.)?(target|with\.(name|limiter))|parallel\.\d+(\.next)?|branch\.\d+\.(next|else))/
    .source;
const FLOW_TEXT = new RegExp(
  `^(workflow|description|start|stream|steps\\.\\d+\\.${STEP_TEXT}|agents\\.[^.]+\\.${AGENT_TEXT}|layout\\.\\$notes\\.\\d+\\.text)$`,
);
const AGENT_FILE_TEXT = new RegExp(`^${AGENT_TEXT}$`);

/** Drops empty keys, which count as left out, and `x-` keys, which are ignored. */
export function meaningfulKeys<Value extends Json | undefined>(value: Value): Value {
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).filter(([key, entry]) => entry !== null && !key.startsWith("x-")),
  ) as Value;
}

function tidyFlow(value: Json | undefined): Json | undefined {
  if (!isObject(value)) return value;
  const flow: JsonObject = meaningfulKeys(value);
  if (Array.isArray(flow.steps)) flow.steps = flow.steps.map(meaningfulKeys);
  if (flow.limits) flow.limits = meaningfulKeys(flow.limits);
  if (isObject(flow.agents))
    flow.agents = Object.fromEntries(Object.entries(flow.agents).map(([name, agent]) => [name, meaningfulKeys(agent)]));
  return flow;
}

const matching = (pattern: RegExp) => (path: Path) => path.length <= 5 && pattern.test(path.join("."));

/** Where a number or a boolean in a flow is a name, and keeps its spelling. */
export const holdsName = matching(FLOW_TEXT);

export const TOO_MANY_STEPS = t`The flow has more than ${LIMITS.steps.toLocaleString("en")} steps. Move some into sub-flows.`;

function refuseTooManySteps([, flow, list]: CST.Token[]): void {
  // A comment after the last step takes one more item.
  if (!CST.isCollection(list) || list.items.length <= LIMITS.steps + 1 || !CST.isCollection(flow)) return;
  const key = flow.items.at(-1)?.key;
  if (key && CST.resolveAsScalar(key, false, () => {})?.value === "steps")
    throw new SourceFault("too_large", TOO_MANY_STEPS, key.offset);
}

let remembered: { text: string; value: Json } | undefined;

/** An edit knows what its result reads as, which spares the editor a parse of the whole file after each gesture. */
export function rememberValue(text: string, value: Json): void {
  // A text that may be past the limit is left for the parser to judge. A character takes at most three bytes.
  remembered = text.length * 3 <= LIMITS.fileBytes ? { text, value } : undefined;
}

/** A flow file as data that has not been checked: ids are text, and empty and `x-` keys are gone. */
export function parseFlowSource(text: string): Source {
  if (remembered?.text !== text) return parseAfresh(text);
  let parsed: Source | undefined;
  function locate(path: Path) {
    parsed ??= parseAfresh(text);
    return parsed.locate(path);
  }
  return { value: tidyFlow(remembered.value), diagnostics: [], locate };
}

let lastSyntax: WeakRef<Syntax> | undefined;

/** The parse of this text, if it was the last flow to be read and its source is still held. The first edit starts from it. */
export function knownSyntax(text: string): Syntax | undefined {
  const syntax = lastSyntax?.deref();
  return syntax?.text === text ? syntax : undefined;
}

function parseAfresh(text: string): Source {
  const source = parseSource(text, { keepsText: holdsName, refuseEarly: refuseTooManySteps });
  lastSyntax = source.syntax && new WeakRef(source.syntax);
  return { ...source, value: tidyFlow(source.value) };
}

export function parseAgentSource(text: string): Source {
  const source = parseSource(text, { keepsText: matching(AGENT_FILE_TEXT) });
  return { ...source, value: meaningfulKeys(source.value) };
}
