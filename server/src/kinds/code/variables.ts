import { isObject, type Json } from "@signalbox/shared/language/json";
import { VARIABLE_NAMES } from "@signalbox/shared/language/variables";
import { LRUCache } from "lru-cache";

export type Variables = Record<string, Json | undefined>;

/** For each variable that a source mentions: all of it, or only these keys. */
type Reads = Map<string, "all" | Set<string>>;

const KEYED_BY_STEP = new Set(["steps", "history"]);

// A name that is no property of something else, and the fixed key after it if there is one.
const MENTION = new RegExp(
  String.raw`(?<![\w$]|(?<!\.)\.)(${VARIABLE_NAMES.join("|")}|eval)(?![\w$])` +
    String.raw`(?:\??\.([$\p{ID_Continue}\u200c\u200d]+)|(?:\?\.)?\[(["'])([\p{L}\p{M}\p{N}_-]+)\3\]|\[(0|[1-9]\d{0,14})\])?`,
  "gu",
);
// A line that starts with //, unless it might belong to a string, a template or a block comment that code follows.
const COMMENT_LINE = /^(?<!\\\r|\\\r?\n)[ \t]*\/\/(?!.*(?:`|\$\{|\*\/)).*/gm;
const UNICODE_ESCAPE = /\\u(?:([\da-f]{4})|\{0*([\da-f]{1,5})\})/gi;

const readsBySource = new LRUCache<string, Reads>({
  max: 10_000,
  maxSize: 2 ** 23,
  sizeCalculation: (_, source) => source.length + 1,
});

/** The part of the variables that a source can read, so that a job's cost does not grow with its run. */
export function readableBy(source: string, variables: Variables): Variables {
  let reads = readsBySource.get(source);
  if (!reads) {
    reads = findReads(source);
    readsBySource.set(source, reads);
  }
  const readable: Variables = {};
  for (const [name, keys] of reads) {
    const value = variables[name];
    readable[name] = keys !== "all" && isObject(value) ? pick(value, keys) : value;
  }
  return readable;
}

/**
 * Errs towards too much: a name in a string, or in a comment that shares its line with code, counts.
 * The variables are not globals, so only `eval` can reach one without naming it.
 */
function findReads(source: string): Reads {
  const spelled = source
    .replace(COMMENT_LINE, "")
    .replace(UNICODE_ESCAPE, (_, short, long) => String.fromCodePoint(Number.parseInt(short ?? long, 16)));
  const reads: Reads = new Map();
  for (const [, name = "", dotted, , quoted, numbered] of spelled.matchAll(MENTION)) {
    if (name === "eval") return new Map(VARIABLE_NAMES.map((each) => [each, "all"]));
    const key = dotted ?? quoted ?? numbered;
    const known = reads.get(name) ?? new Set<string>();
    // A method such as `hasOwnProperty` sees the whole object.
    const whole = known === "all" || !KEYED_BY_STEP.has(name) || key === undefined || key in Object.prototype;
    reads.set(name, whole ? "all" : known.add(key));
  }
  return reads;
}

function pick(object: Record<string, Json>, keys: Set<string>): Json {
  const picked: Record<string, Json> = {};
  for (const key of keys) {
    const value = object[key];
    if (value !== undefined) picked[key] = value;
  }
  return picked;
}
