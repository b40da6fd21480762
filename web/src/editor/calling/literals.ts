import { isObject, type Json } from "@signalbox/shared/language/json";

const LONGEST_LINE = 64;

/** What JSON leaves as it is, but a terminal or an editor would act on or hide. */
const UNSEEN = /[\u007f-\u009f\u00a0\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** The same in JSON, JavaScript and Python. */
export const quoted = (text: string) =>
  JSON.stringify(text).replace(UNSEEN, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const shellWord = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** PowerShell ends a string at a curly quote too. */
export const powerShellWord = (text: string) => `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;

interface Notation {
  step: string;
  key(name: string): string;
  scalar(value: Json): string;
  /** Inside braces, on one line. */
  pad: string;
  /** After the last of several lines. */
  comma: string;
}

function written(notation: Notation, value: Json, indent: string): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value !== "object" || value === null) return notation.scalar(value);
  const inner = indent + notation.step;
  const items = Object.entries(value).map(
    ([key, item]) => (isObject(value) ? `${notation.key(key)}: ` : "") + written(notation, item, inner),
  );
  const [open, close, pad] = isObject(value) ? ["{", "}", items.length > 0 ? notation.pad : ""] : ["[", "]", ""];
  const line = open + pad + items.join(", ") + pad + close;
  if (line.length <= LONGEST_LINE && !line.includes("\n")) return line;
  return `${open}\n${items.map((item) => inner + item).join(",\n")}${notation.comma}\n${indent}${close}`;
}

const writer =
  (notation: Notation) =>
  (value: Json, indent = "") =>
    written(notation, value, indent);

export const json = writer({ step: "  ", key: quoted, scalar: JSON.stringify, pad: "", comma: "" });

export const javascript = writer({
  step: "  ",
  // Written plainly, __proto__ would set the object's prototype.
  key: (name) => (name === "__proto__" ? `[${quoted(name)}]` : /^[a-z_]\w*$/i.test(name) ? name : quoted(name)),
  scalar: JSON.stringify,
  pad: " ",
  comma: ",",
});

export const python = writer({
  step: "    ",
  key: quoted,
  scalar: (value) => (value === null ? "None" : value === true ? "True" : value === false ? "False" : String(value)),
  pad: "",
  comma: ",",
});
