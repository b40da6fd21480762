import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
  type YAMLMap,
} from "yaml";
import { type Diagnostic, type Position, type Problem, toDiagnostic } from "./diagnostics.ts";
import type { Json, Path } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { type Anchors, keyText, MERGE_KEY, readValue, SourceFault } from "./source-value.ts";

/** A YAML file as plain data, with a way back from any value to its place in the text. */
export interface Source {
  /** Aliases and merge keys are resolved. Undefined when the text is not readable YAML. */
  value: Json | undefined;
  diagnostics: Diagnostic[];
  /** The position of the key at this path, or of the nearest key above it. */
  locate(path: Path): Position;
}

const START: Position = { line: 1, column: 1 };

const SYNTAX_ADVICE: Record<string, string> = {
  TAB_AS_INDENT: "A tab is used as indentation. Indent with spaces.",
  MULTIPLE_DOCS: "The file holds more than one YAML document. Keep one, and remove the other `---`.",
  BLOCK_AS_IMPLICIT_KEY: 'A map cannot start here. Check the indentation, and quote text that holds ": ".',
};

function unreadable(problem: Omit<Problem, "path">, position = START): Source {
  return { value: undefined, diagnostics: [toDiagnostic({ ...problem, path: [] }, position)], locate: () => START };
}

export const FILE_TOO_LARGE = {
  code: "too_large",
  message: `The file is larger than ${LIMITS.fileBytes / 2 ** 20} MB. Split it into sub-flows.`,
} as const;

/** `keepsText` tells where a number or a boolean is a name, and so keeps its spelling (`007`). */
export function parseSource(text: string, keepsText: (path: Path) => boolean = () => false): Source {
  if (new TextEncoder().encode(text).length > LIMITS.fileBytes) return unreadable(FILE_TOO_LARGE);
  const lineCounter = new LineCounter();
  const positionOf = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  try {
    const body = text.replace(/^\uFEFF/, "");
    // Duplicate keys are found while reading values; the library's own check is quadratic.
    const document = parseDocument(body, {
      lineCounter,
      uniqueKeys: false,
      prettyErrors: false,
      schema: "core",
      resolveKnownTags: false,
    });
    const [error] = document.errors;
    if (error) throw syntaxFault(body, error);
    const { value, anchors } = readValue(document.contents, keepsText);
    return { value, diagnostics: [], locate: (path) => positionOf(offsetOf(document, anchors, path)) };
  } catch (fault) {
    if (!(fault instanceof SourceFault)) throw fault;
    return unreadable({ code: fault.code, message: fault.message }, positionOf(fault.offset));
  }
}

function syntaxFault(text: string, { code, message, pos }: Document["errors"][number]): SourceFault {
  const lineStart = text.lastIndexOf("\n", pos[0] - 1) + 1;
  const line = text.slice(lineStart, lineStart + 500).split("\n")[0] ?? "";
  if (/^\s*(- )?[^\s:"']+:\s+\{[{%]/.test(line)) return SourceFault.unquotedTemplate(pos[0]);
  return new SourceFault("yaml_syntax", SYNTAX_ADVICE[code] ?? `This is not valid YAML: ${message}.`, pos[0]);
}

function offsetOf(document: Document, anchors: Anchors, path: Path): number {
  const resolve = (node: unknown) => (isAlias(node) ? anchors.get(node) : node);
  const findPair = (map: YAMLMap, key: string): Pair | undefined => {
    const own = map.items.find((pair) => isScalar(pair.key) && keyText(pair.key) === key);
    if (own) return own;
    const merged = resolve(map.items.find((pair) => isScalar(pair.key) && pair.key.value === MERGE_KEY)?.value);
    const maps = (isSeq(merged) ? merged.items.map(resolve) : [merged]).filter(isMap);
    return maps.map((other) => findPair(other, key)).find(Boolean);
  };
  let node: unknown = document.contents;
  let offset = (node as Node | null)?.range?.[0] ?? 0;
  for (const key of path) {
    node = resolve(node);
    const pair = isMap(node) ? findPair(node, String(key)) : undefined;
    const marker = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}
