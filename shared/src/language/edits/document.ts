import { type Document, type Node, parseDocument } from "yaml";
import { holdsName, knownSyntax } from "../flow-source.ts";
import { isObject, type Json, type Path } from "../json.ts";
import { type Anchors, MERGE_KEY, readValue, SourceFault } from "../source-value.ts";
import { t } from "../words.ts";
import { EditError } from "./edit-error.ts";

/** A file that is ready to be edited. */
export interface YamlFile {
  /** Has no BOM and ends with a line end, so that every entry is made of whole lines. */
  text: string;
  eol: string;
  document: Document;
  root: Node | null;
  /** Aliases and merge keys are resolved. Never changed in place. */
  value: Json;
  anchors: Anchors;
  /** Gives an edited `text` the BOM and the last line that the file had. */
  restore(text: string): string;
}

/** A value as it will be read back from `path`, where a name that is given as a number is text. */
export function withNamesAsText(value: Json, path: Path): Json {
  if (Array.isArray(value)) return value.map((item, index) => withNamesAsText(item, [...path, index]));
  if (!isObject(value)) return value !== null && holdsName(path) ? String(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withNamesAsText(item, [...path, key])]));
}

// The result of one gesture is parsed to check it, and is usually the input of the next.
let last: { source: string; file: YamlFile } | undefined;

export function openFile(source: string): YamlFile {
  if (last?.source !== source) last = { source, file: parseFile(source) };
  return last.file;
}

function parseFile(source: string): YamlFile {
  const bom = source.startsWith("\uFEFF") ? "\uFEFF" : "";
  const eol = /\r?\n/.exec(source)?.[0] ?? "\n";
  const body = source.slice(bom.length);
  const unfinished = body !== "" && !body.endsWith("\n");
  const text = unfinished ? body + eol : body;
  const restore = (edited: string) => bom + (unfinished ? edited.replace(/\r?\n$/, "") : edited);
  // That parse has not resolved merge keys in its nodes.
  const known = text.includes(MERGE_KEY) ? undefined : knownSyntax(text);
  if (known) return { ...known, eol, root: known.document.contents, restore };
  const document = parseDocument(text, {
    keepSourceTokens: true,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    schema: "core",
    resolveKnownTags: false,
  });
  const broken = (offset: number) => {
    const line = text.slice(0, offset).split("\n").length;
    return new EditError(t`The YAML has an error on line ${line}. Mend it first.`);
  };
  const [error] = document.errors;
  if (error) throw broken(error.pos[0]);
  try {
    return { text, eol, document, root: document.contents, restore, ...readValue(document.contents, holdsName) };
  } catch (fault) {
    throw fault instanceof SourceFault ? broken(fault.offset) : fault;
  }
}
