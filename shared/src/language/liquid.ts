import {
  Context,
  Drop,
  evalToken,
  type Filter,
  filters,
  Liquid,
  type Template,
  Token,
  toValue,
  toValueSync,
  Value,
} from "liquidjs";
import { isObject } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { readKey, type Variables } from "./variables.ts";
import { t } from "./words.ts";

/** How a value reads inside longer text. */
export function printValue(value: unknown): string {
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** The result of one `{{ … }}`, marked so that it can be told from the text around it. */
export class Printed {
  constructor(readonly value: unknown) {}

  toString(): string {
    return printValue(this.value);
  }
}

export const liquid = new Liquid({
  templates: {},
  strictVariables: true,
  strictFilters: true,
  lenientIf: true,
  timezoneOffset: 0,
  locale: "en-US",
  renderLimit: LIMITS.templateMilliseconds,
  memoryLimit: 4 * LIMITS.payloadBytes,
  outputEscape: ((value: unknown) => new Printed(toValue(value))) as unknown as (value: unknown) => string,
});

// Liquid counts lines from the top for each variable, which is quadratic in a long template. We show no such position.
Token.prototype.getPosition = () => [1, 1];

export class FlowContext extends Context {
  constructor(readonly variables: Variables) {
    super(variables, liquid.options, { sync: true }, { liquid });
  }

  override readProperty(owner: Parameters<Context["readProperty"]>[0], key: Parameters<Context["readProperty"]>[1]) {
    return owner instanceof Drop ? super.readProperty(owner, key) : readKey(owner, toValue(key));
  }
}

for (const tag of ["include", "render", "layout", "block"]) {
  liquid.registerTag(tag, {
    parse() {
      throw new Error(t`a template reads no files, so it cannot use "${tag}"`);
    },
    render() {},
  });
}

// A replay must give the same result, so nothing may be random or read the clock.
delete liquid.filters.sample;
// `raw` only switches escaping off, and with it the encoding of values in a URL.
liquid.registerFilter("raw", (value) => value);

type FilterHandler = (this: { context: Context }, ...values: unknown[]) => unknown;

function adaptFilter(name: string, adapt: (values: unknown[], context: Context) => unknown[]): void {
  const original = filters[name] as FilterHandler;
  liquid.registerFilter(name, function (...values) {
    return original.apply(this, adapt(values, this.context));
  });
}

const holdsMap = (value: unknown): boolean => (Array.isArray(value) ? value.some(holdsMap) : isObject(toValue(value)));
/** Liquid would make "[object Object]" of a map. */
const printMap = (value: unknown) => (holdsMap(value) ? printValue(value) : value);

for (const name of Object.keys(filters).filter((name) => name.startsWith("date"))) {
  adaptFilter(name, ([value, ...rest], context) => [
    value === "now" || value === "today" ? context.getSync(["message", "created_at"]) : value,
    ...rest.map(printMap),
  ]);
}
for (const name of ["append", "prepend"])
  adaptFilter(name, (values) => values.map((value) => printValue(toValue(value))));
const TEXT_FILTERS = `base64_encode capitalize cgi_escape downcase escape escape_once hmac_sha256 lstrip newline_to_br
  normalize_whitespace number_of_words remove remove_first remove_last replace replace_first replace_last rstrip sha256 slugify
  split squish strip strip_html strip_newlines truncate truncatewords upcase uri_escape url_decode url_encode xml_escape`;
for (const name of TEXT_FILTERS.split(/\s+/)) adaptFilter(name, (values) => values.map(printMap));
for (const name of ["join", "array_to_sentence_string"])
  adaptFilter(name, ([list, ...rest]) => [
    Array.isArray(list) ? list.map(printValue) : printMap(list),
    ...rest.map(printMap),
  ]);

/** Liquid's own `default` also replaces false and empty values, and fails on an undefined argument. */
function replaceDefault(filter: Filter): void {
  const [argument] = filter.args;
  filter.render = (value: unknown, context: Context) =>
    toValue(value) ?? (argument ? toValueSync(evalToken(argument as Token, context, true)) : null) ?? null;
}

function adaptDefaults(templates: Template[]): void {
  for (const template of templates) {
    for (const argument of template.arguments?.() ?? [])
      if (argument instanceof Value) argument.filters.filter(({ name }) => name === "default").forEach(replaceDefault);
    if (template.children) adaptDefaults(toValueSync(template.children(false, true)));
  }
}

export function parseLiquid(text: string): Template[] {
  const templates = liquid.parse(text);
  adaptDefaults(templates);
  return templates;
}
