import fc from "fast-check";
import { stringify } from "yaml";
import { parseSource } from "../../shared/src/language/source.ts";
import { isLong } from "./harness.ts";

const words = (text) => fc.constantFrom(...text.split(" "));

/** Names that every JavaScript object answers to, and text that decoders stumble on. */
export const awkwardText = fc.oneof(
  words(
    "__proto__ constructor toString valueOf hasOwnProperty length size then $ref $file << # * . .. % %zz 007 -0 1e999",
  ),
  fc.constantFrom(
    "",
    " ",
    "\0",
    "\ud800",
    "\u202e",
    "\u2028",
    "\u0085",
    "\uFEFF",
    "\r",
    "a\nb",
    "你好🌍",
    "a.b",
    "a/b",
  ),
  fc.string({ unit: "binary", maxLength: 6 }),
);

export const awkwardValue = fc.oneof(
  awkwardText,
  fc.constantFrom(null, true, false, 0, -1, 0.5, 2 ** 31, 2 ** 53, 1e308, [], {}, [null], [[]], [{}]),
  fc.dictionary(awkwardText, fc.jsonValue({ maxDepth: 1 }), { maxKeys: 2, noNullPrototype: true }),
);

const index = fc.noBias(fc.nat(1_000_000));
const pick = (items, at) => items[at % items.length];

/** Every `[owner, key]` in some data. */
function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

const put = (owner, key, value) =>
  Object.defineProperty(owner, key, {
    value: structuredClone(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });
const drop = (owner, key) => (Array.isArray(owner) ? owner.splice(Number(key), 1) : delete owner[key]);

const DATA_CHANGES = {
  replace: ({ owner, key, value }) => put(owner, key, value),
  drop: ({ owner, key }) => drop(owner, key),
  wrap: ({ owner, key }) => put(owner, key, [owner[key]]),
  add: ({ owner, name, value }) => put(owner, Array.isArray(owner) ? owner.length : name, value),
  rekey({ owner, key, name }) {
    put(owner, Array.isArray(owner) ? owner.length : name, owner[key]);
    drop(owner, key);
  },
  /** What stands under a key elsewhere is often valid here too, and so gets past the first checks. */
  borrow({ owner, key, foreign, other }) {
    const kin = foreign.filter(([, theirs]) => theirs === key);
    const [from, theirs] = pick(kin.length > 0 ? kin : foreign, other);
    put(owner, key, from[theirs]);
  },
  graft({ owner, foreign, other }) {
    const [from, theirs] = pick(foreign, other);
    put(owner, Array.isArray(owner) ? owner.length : theirs, from[theirs]);
  },
  rewire({ owner, key, slots, other }) {
    const [from, theirs] = pick(slots, other);
    if (typeof from[theirs] === typeof owner[key]) put(owner, key, from[theirs]);
  },
  /** A name is changed everywhere, so that what refers to it still does. */
  rename({ owner, key, slots, name }) {
    const old = owner[key];
    for (const [each, at] of slots) if (each[at] === old && typeof old === "string") put(each, at, name);
  },
};

/** One of the samples, with a few changes to its structure. */
export function changedData(samples, value = awkwardValue) {
  const foreign = samples.flatMap(slotsOf);
  const how = fc.constantFrom(...Object.values(DATA_CHANGES));
  const change = fc.record({ how, at: index, other: index, name: awkwardText, value });
  return fc.tuple(index, fc.array(change, { maxLength: 4 })).map(([which, changes]) => {
    const data = structuredClone(pick(samples, which));
    for (const { how, at, ...rest } of changes) {
      const slots = slotsOf(data);
      const [owner, key] = pick(slots, at) ?? [];
      if (owner) how({ owner, key, slots, foreign, ...rest });
    }
    return data;
  });
}

/** One of the samples, with a few pieces cut out, put in or repeated. */
export function changedText(samples, piece) {
  const change = fc.tuple(index, fc.nat(12), fc.oneof(piece, awkwardText), fc.constantFrom(1, 1, 1, 1, 0, 2, 300));
  return fc.tuple(index, fc.array(change, { maxLength: 3 })).map(([which, changes]) =>
    changes.reduce(
      (text, [place, cut, added, times]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added.repeat(times) + text.slice(at + (cut > 6 ? cut - 6 : 0));
      },
      pick(samples, which),
    ),
  );
}

/** Long runs of a few pieces, which is where a pattern or a loop that backtracks shows. */
export const longRuns = (piece) =>
  fc
    .array(
      fc.tuple(fc.array(piece, { minLength: 1, maxLength: 2 }), fc.constantFrom(1, 1, 40, isLong ? 20_000 : 200)),
      {
        maxLength: 3,
      },
    )
    .map((runs) => runs.map(([pieces, times]) => pieces.join("").repeat(times)).join(""));

export function changedBytes(bytes) {
  const change = fc.tuple(index, fc.oneof(fc.constantFrom(0, 1, 127, 255), fc.nat(255)));
  return fc
    .tuple(bytes, fc.array(change, { maxLength: 4 }), fc.option(index, { freq: 2 }))
    .map(([given, changes, end]) => {
      const copy = Uint8Array.from(given);
      for (const [at, byte] of changes) copy[at % copy.length] = byte;
      return end === null ? copy : copy.subarray(0, end % (copy.length + 1));
    });
}

const yamlPiece = fc.oneof(
  words(
    `: - ? , [ ] { } " ' | > |+ >- |9 # & * &a *a ! !!str !!binary !!set !!omap % @ \\ \\u --- ... ~ {{ }} {% %} .inf 0x`,
  ),
  fc.constantFrom(
    "\n",
    "\n  ",
    "\r\n",
    "\t",
    "  ",
    ": ",
    "- ",
    "? ",
    " &a ",
    "\n<<: *a\n",
    "\n---\n",
    "%YAML 1.1\n---\n",
  ),
);

const parsed = new Map();
const dataOf = (text) => parsed.get(text) ?? parsed.set(text, parseSource(text).value).get(text);

/** YAML files that are damaged as text, or sound as YAML but wrong as data. */
export function changedYaml(samples, value = awkwardValue) {
  const data = samples.map(dataOf).filter(Boolean);
  const style = fc.constantFrom("any", "flow");
  const written = fc
    .tuple(changedData(data, value), style)
    .map(([changed, collectionStyle]) => stringify(changed, { collectionStyle }));
  return fc.oneof(changedText(samples, yamlPiece), written, written);
}
