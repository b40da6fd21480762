import { valueAt } from "@signalbox/shared/language/edits/data";
import { rewrite } from "@signalbox/shared/language/edits/rewrite";
import { isObject, type Json, type Path } from "@signalbox/shared/language/json";
import { secretSpans } from "@signalbox/shared/language/secret-literals";
import { kindAt, type Surroundings } from "../yaml/schema-walk.ts";

export interface SecretMove {
  /** To be stored before the edit is made. */
  secrets: { name: string; value: string }[];
  apply(text: string): string;
}

/** The kind or the webhook in whose settings this path lies, if a secret may stand there. */
function takerAt(path: Path, surroundings: Surroundings): { url?: string } | undefined {
  if (path[0] === "triggers") return path[2] === "webhook" && path[3] === "secret" ? {} : undefined;
  const kind = path.includes("with") ? kindAt(path.slice(0, path.indexOf("with")), surroundings) : undefined;
  return kind?.takesSecrets ? kind : undefined;
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function freeName(words: string[], taken: string[]): string {
  const base = words
    .join("_")
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, "_")
    .replace(/^[\d_]+|_$/g, "")
    .slice(-60);
  let name = base;
  for (let number = 2; taken.includes(name); number++) name = `${base}_${number}`;
  return name;
}

/** How the literal at `path` becomes secrets. Undefined where no secret may stand. */
export function secretMove(path: Path, surroundings: Surroundings, taken: string[]): SecretMove | undefined {
  const [kind, literal, key] = [takerAt(path, surroundings), valueAt(surroundings.flow, path), String(path.at(-1))];
  if (!kind || (typeof literal !== "string" && typeof literal !== "number")) return undefined;
  const ownerAt = path[0] === "triggers" ? ["workflow"] : [...path.slice(0, 2), "id"];
  const owner = path[0] === "agents" ? path[1] : valueAt(surroundings.flow, ownerAt);
  const written = String(literal);
  const secrets: SecretMove["secrets"] = [];
  let [template, kept] = ["", 0];
  for (const { from, to, name: word } of secretSpans(written, key)) {
    const name = freeName([String(owner), word], [...taken, ...secrets.map((secret) => secret.name)]);
    // A value is percent-encoded when it is placed in a URL.
    secrets.push({ name, value: key === kind.url ? percentDecoded(written.slice(from, to)) : written.slice(from, to) });
    template += `${written.slice(kept, from)}{{ secrets.${name} }}`;
    kept = to;
  }
  if (secrets.length === 0) return undefined;

  /** Its copies go too, or an anchor would keep it in the file. */
  function hide(value: Json, at: Path, flow: Json): Json {
    if (Array.isArray(value)) return value.map((item, index) => hide(item, [...at, index], flow));
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, hide(item, [...at, name], flow)]));
    if (value !== literal) return value;
    const isIgnored = String(at[0]).startsWith("x-");
    const isCopy = isIgnored || (String(at.at(-1)) === key && takerAt(at, { ...surroundings, flow }));
    return isCopy ? template + written.slice(kept) : value;
  }
  return { secrets, apply: (text) => rewrite(text, (flow) => hide(flow, [], flow)) };
}
