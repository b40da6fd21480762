import { isObject, type Json } from "@signalbox/shared/language/json";
import { parseEnv } from "./env-editor.ts";

const ENVIRONMENT_PREFIX = "SIGNALBOX_SECRET_";
/** A shorter value would be found in ordinary text. */
const SHORTEST_BLANKED = 6;

/** Inside longer base64, a value's spelling depends on its offset, and its first and last characters on its neighbours. */
function base64Spellings(value: string): string[] {
  const bytes = Buffer.from(value);
  const inside = [0, 1, 2].map((offset) => {
    const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    return text.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
  });
  const standard = [bytes.toString("base64"), bytes.toString("base64").replace(/=+$/, ""), ...inside];
  return standard.flatMap((text) => [text, encodeURIComponent(text), text.replaceAll("+", "-").replaceAll("/", "_")]);
}

function spellings(value: string): string[] {
  const formEncoded = new URLSearchParams({ value }).toString().slice("value=".length);
  const percentEncoded = [encodeURIComponent(value), encodeURI(value), formEncoded, formEncoded.replaceAll("+", "%20")];
  const lowerCased = percentEncoded.map((text) => text.replace(/%[0-9A-F]{2}/g, (code) => code.toLowerCase()));
  const jsonEscaped = JSON.stringify(value).slice(1, -1);
  return [
    value,
    jsonEscaped,
    jsonEscaped.replaceAll("/", "\\/"),
    ...percentEncoded,
    ...lowerCased,
    ...base64Spellings(value),
  ];
}

export class Secrets {
  private readonly values: Map<string, string>;
  private readonly nameBySpelling = new Map<string, string>();
  private readonly pattern: RegExp | undefined;

  /** The environment wins over the file. The file's values never enter the environment. */
  constructor(envFile: string, environment: NodeJS.ProcessEnv) {
    const given = Object.entries(environment).filter(([name]) => name.startsWith(ENVIRONMENT_PREFIX));
    this.values = new Map([
      ...Object.entries(parseEnv(envFile)),
      ...given.map(([name, value = ""]) => [name.slice(ENVIRONMENT_PREFIX.length), value] as const),
    ]);
    for (const [name, value] of this.values)
      if (value.length >= SHORTEST_BLANKED)
        for (const spelling of spellings(value)) this.nameBySpelling.set(spelling, name);
    const longestFirst = [...this.nameBySpelling.keys()].sort((left, right) => right.length - left.length);
    if (longestFirst.length > 0)
      this.pattern = new RegExp(longestFirst.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  }

  get names(): string[] {
    return [...this.values.keys()];
  }

  read(name: string): string | undefined {
    return this.values.get(name);
  }

  blank(text: string): string {
    return this.pattern ? text.replace(this.pattern, (found) => `[secret ${this.nameBySpelling.get(found)}]`) : text;
  }

  blankValue(value: Json): Json {
    if (!this.pattern) return value;
    if (Array.isArray(value)) return value.map((item) => this.blankValue(item));
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, entry]) => [this.blank(key), this.blankValue(entry)]));
    if (typeof value === "number") return this.nameBySpelling.has(String(value)) ? this.blank(String(value)) : value;
    return typeof value === "string" ? this.blank(value) : value;
  }
}
