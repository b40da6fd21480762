import { jsonEqual } from "@signalbox/shared/language/json";
import { parse } from "dotenv";
import { Refusal } from "../refusal.ts";

/** The format has no escapes, so a value that no quotes can hold is stored under its name with this ending. */
const ENCODED = ".base64";

/** An entry as dotenv reads it. A quoted value may span lines. */
const ENTRY =
  /^([^\S\r\n]*(?:export[ \t]+)?)([\w.-]+)(?:[ \t]*=|:[ \t])(?:\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]*?)([ \t]*(?:#.*)?)(\r\n|\r|\n|(?![\s\S]))/gm;

export function parseEnv(text: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(parse(text)).map(([key, value]) =>
      key.endsWith(ENCODED) ? [key.slice(0, -ENCODED.length), Buffer.from(value, "base64").toString()] : [key, value],
    ),
  );
}

/** The plainest first. */
function spellings(name: string, value: string): string[] {
  const bare = /^[\w.,:/@+=-]+$/.test(value) ? [value] : [];
  const quoted = ["'", '"', "`"]
    .filter((quote) => !value.includes(quote) && !/[\r\0]|\\$/.test(value))
    .map((quote) => quote + value + quote);
  const encoded = `${name}${ENCODED}=${Buffer.from(value).toString("base64")}`;
  return [...[...bare, ...quoted].map((text) => `${name}=${text}`), encoded];
}

function withEntry(text: string, name: string, entry: string | undefined): string {
  let unwritten = entry;
  const edited = text.replace(ENTRY, (whole, lead: string, key: string, comment: string, end: string) => {
    if (key !== name && key !== name + ENCODED) return whole;
    const line = unwritten === undefined ? "" : lead + unwritten + comment + end;
    unwritten = undefined;
    return line;
  });
  if (unwritten === undefined) return edited;
  const eol = /\r?\n/.exec(text)?.[0] ?? "\n";
  return `${edited}${/(^\uFEFF?|\n)$/.test(edited) ? "" : eol}${unwritten}${eol}`;
}

/** Sets a value in the text of a .env file, or removes it if undefined. Other lines stay as they are. */
export function withSecret(text: string, name: string, value: string | undefined): string {
  const { [name]: _, ...others } = parseEnv(text);
  const wanted = value === undefined ? others : { ...others, [name]: value };
  for (const entry of value === undefined ? [undefined] : spellings(name, value)) {
    const edited = withEntry(text, name, entry);
    if (jsonEqual(parseEnv(edited), wanted)) return edited;
  }
  throw new Refusal("conflict", `${name} cannot be changed without disturbing the rest of .env. Edit that file.`);
}
