import { isDeepStrictEqual } from "node:util";

const TYPES = ["string", "number", "boolean", "null", "array", "object"];
const NOTES = /^(\$schema|\$comment|title|description|examples|deprecated|definitions|\$defs|x-.*)$/;
const FOLLOWED = ["type", "enum", "properties", "required", "additionalProperties", "items", "propertyNames", "allOf"];
const isSame = isDeepStrictEqual;

const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
const isAnything = (schema) => Object.keys(schema).every((key) => NOTES.test(key));
const lookUp = (document, ref) =>
  ref
    .split("/")
    .slice(1)
    .reduce((part, key) => part[key], document);

/** A schema as the alternatives that it allows, each of one type. */
function formsOf(schema, document) {
  if (schema === false) return [];
  const { $ref, anyOf, oneOf, const: only, ...rest } = schema === true ? {} : schema;
  if ($ref) return formsOf(lookUp(document, $ref), document);
  if (rest.allOf?.length === 1 && rest.allOf[0].$ref) return formsOf(rest.allOf[0], document);
  if (anyOf ?? oneOf)
    return (anyOf ?? oneOf).flatMap((form) => formsOf(form, document).map((one) => ({ ...rest, ...one })));
  const values = only === undefined ? rest.enum : [only];
  if (values) return values.map((value) => ({ ...rest, type: typeOf(value), enum: [value] }));
  return [rest.type ?? TYPES].flat().map((type) => ({ ...rest, type }));
}

/** Of several ways to match, the one that comes closest. */
const closest = (attempts) => attempts.reduce((best, breaks) => (breaks.length < best.length ? breaks : best));

/** Compares the JSON Schemas of two documents, in which their `$ref`s are looked up. */
export class SchemaComparison {
  #open = [];

  constructor(before, after) {
    this.before = before;
    this.after = after;
  }

  /** For what users send: all that `was` accepted must still be accepted. */
  accepts(was = true, now = true, at = "") {
    return this.#once(was, now, () => {
      if (now === true || (now && isAnything(now))) return [];
      const forms = formsOf(now, this.after);
      return formsOf(was, this.before).flatMap((old) => {
        const fitting = forms.filter((form) => canTake(form, old));
        if (fitting.length === 0) return `${at} no longer takes ${old.enum ? JSON.stringify(old.enum[0]) : old.type}`;
        return closest(fitting.map((form) => this.#narrowings(old, form, at)));
      });
    });
  }

  /** For what users get: all that `was` promised must still be there, with its type. There may be more, and new values. */
  gives(was = true, now = true, at = "") {
    return this.#once(was, now, () => {
      if (was === true || isAnything(was)) return [];
      const [olds, forms] = [formsOf(was, this.before), formsOf(now, this.after)];
      const kind = ({ type }) => (type === "integer" ? "number" : type);
      const strangers = new Set(forms.map(kind).filter((type) => !olds.some((old) => kind(old) === type)));
      if (strangers.size > 0) return [`${at} may now be ${[...strangers].join(" or ")}`];
      return olds.flatMap((old) => {
        const fitting = forms.filter((form) => kind(form) === kind(old) && (!old.enum || isSame(form.enum, old.enum)));
        if (fitting.length > 0) return closest(fitting.map((form) => this.#losses(old, form, at)));
        return old.type === "null" ? [] : `${at} is no longer ${old.enum ? JSON.stringify(old.enum[0]) : old.type}`;
      });
    });
  }

  /** A schema may hold itself. */
  #once(was, now, compare) {
    if (this.#open.some(([left, right]) => left === was && right === now)) return [];
    this.#open.push([was, now]);
    const breaks = [...new Set(compare())];
    this.#open.pop();
    return breaks;
  }

  #narrowings(was, now, at) {
    if (was.enum && was.type === "string") return [];
    const breaks = [];
    // A keyword that is not followed below, such as a pattern, cannot be judged, so it must stay as it was.
    for (const [key, value] of Object.entries(now)) {
      if (NOTES.test(key) || FOLLOWED.includes(key) || isSame(value, was[key])) continue;
      const isLooser = /^(exclusiveM|m)in/.test(key)
        ? value < was[key]
        : /^(exclusiveM|m)ax/.test(key) && value > was[key];
      const isHarmless = key === "patternProperties" && was.additionalProperties === false && isWider(was[key], value);
      if (!isLooser && !isHarmless && !(key === "default" && !(key in was))) breaks.push(`${at} has another ${key}`);
    }
    if (was.type === "array") breaks.push(...this.accepts(was.items, now.items, `${at}[]`));
    if (was.type !== "object") return breaks;

    if (was.patternProperties && !now.patternProperties) breaks.push(`${at} has lost its patternProperties`);
    for (const key of now.required ?? []) if (!was.required?.includes(key)) breaks.push(`${at}.${key} is now required`);
    for (const [key, part] of Object.entries(was.properties ?? {}))
      breaks.push(
        ...(now.properties?.[key] ? this.accepts(part, now.properties[key], `${at}.${key}`) : [`${at}.${key} is gone`]),
      );
    breaks.push(...this.accepts(was.additionalProperties, now.additionalProperties, `${at}.*`));
    const anyName = { type: "string" };
    breaks.push(...this.accepts(was.propertyNames ?? anyName, now.propertyNames ?? anyName, `${at}'s keys`));
    // Each `if` names a kind, and its `then` has the settings. A new kind brings a new one.
    for (const old of was.allOf ?? []) {
      const rule = now.allOf?.find((each) => isSame(each.if, old.if));
      const where = `${at}(${Object.values(old.if?.properties ?? {})[0]?.const ?? "allOf"})`;
      breaks.push(...(rule ? this.accepts(old.then ?? old, rule.then ?? rule, where) : [`${where} is gone`]));
    }
    return breaks;
  }

  #losses(was, now, at) {
    if (was.type === "array") return this.gives(was.items, now.items, `${at}[]`);
    const breaks = Object.entries(was.properties ?? {}).flatMap(([key, part]) => {
      if (!now.properties?.[key]) return `${at}.${key} is gone`;
      if (was.required?.includes(key) && !now.required?.includes(key)) return `${at}.${key} may now be left out`;
      return this.gives(part, now.properties[key], `${at}.${key}`);
    });
    return [...breaks, ...this.gives(was.additionalProperties || true, now.additionalProperties || true, `${at}.*`)];
  }
}

const isWider = (was = {}, now) => Object.entries(was).every(([pattern, part]) => isSame(part, now[pattern]));

function canTake(form, { type, enum: values }) {
  if (form.type !== type && !(form.type === "number" && type === "integer")) return false;
  if (form.enum) return isSame(form.enum, values);
  return !values || !form.pattern || new RegExp(form.pattern, "u").test(values[0]);
}

export const flowSchemaBreaks = (before, after) => new SchemaComparison(before, after).accepts(before, after, "flow");
