import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  type Pair,
  Parser,
  type YAMLMap,
} from "yaml";
import { type Diagnostic, type Position, type Problem, toDiagnostic } from "./diagnostics.ts";
import { hiddenCause, refuseBareReturns } from "./hidden-causes.ts";
import type { Json, Path } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { type Anchors, keyText, MERGE_KEY, readValue, SourceFault } from "./source-value.ts";
import { t } from "./words.ts";

/** A YAML file as plain data, with a way back from any value to its place in the text. */
export interface Source {
  /** Aliases and merge keys are resolved. Undefined when the text is not readable YAML. */
  value: Json | undefined;
  diagnostics: Diagnostic[];
  /** The position of the key at this path, or of the nearest key above it. */
  locate(path: Path): Position;
  syntax?: Syntax;
}

/** What the parser made of a text, which has no BOM here. Edits work on it. */
export interface Syntax {
  text: string;
  document: Document;
  value: Json;
  anchors: Anchors;
}

const START: Position = { line: 1, column: 1 };

const SYNTAX_ADVICE: Record<string, string> = {
  TAB_AS_INDENT: t`A tab is used as indentation. Indent with spaces.`,
  BAD_ALIAS: t`YAML reads a bare * as an alias. Quote it: "*".`,
  BLOCK_AS_IMPLICIT_KEY: t`A map cannot start here. Check the indentation, and quote text that holds ": ".`,
};

function unreadable(problem: Omit<Problem, "path">, position = START): Source {
  return { value: undefined, diagnostics: [toDiagnostic({ ...problem, path: [] }, position)], locate: () => START };
}

export const FILE_TOO_LARGE = {
  code: "too_large",
  message: t`The file is larger than ${LIMITS.fileBytes / 2 ** 20} MB. Split it into sub-flows.`,
} as const;

export interface SourceOptions {
  /** Tells where a number or a boolean is a name, and so keeps its spelling (`007`). */
  keepsText?: (path: Path) => boolean;
  /** Sees the open collections while the text is being parsed, and may throw a `SourceFault`. */
  refuseEarly?: (open: CST.Token[]) => void;
}

export function parseSource(text: string, { keepsText = () => false, refuseEarly }: SourceOptions = {}): Source {
  if (new TextEncoder().encode(text).length > LIMITS.fileBytes) return unreadable(FILE_TOO_LARGE);
  const lineCounter = new LineCounter();
  const positionOf = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  try {
    const body = text.replace(/^\uFEFF/, "");
    refuseBareReturns(body);
    const document = composeDocument(body, lineCounter, refuseEarly);
    const [error] = document.errors;
    if (error) throw hiddenCause(body, error.pos[0]) ?? syntaxFault(body, error);
    const { value, anchors } = readValue(document.contents, keepsText);
    const syntax = { text: body, document, value, anchors };
    return { value, syntax, diagnostics: [], locate: (path) => positionOf(offsetOf(document, anchors, path)) };
  } catch (fault) {
    if (!(fault instanceof SourceFault)) throw fault;
    return unreadable({ code: fault.code, message: fault.message }, positionOf(fault.offset));
  }
}

/** The library's steps, taken by hand so that a file past a limit is refused without reading the rest of it. */
function composeDocument(text: string, lineCounter: LineCounter, refuseEarly: SourceOptions["refuseEarly"]): Document {
  const parser = new Parser(lineCounter.addNewLine);
  const tokens: CST.Token[] = [];
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > LIMITS.nesting + 3) throw SourceFault.tooDeep(parser.offset);
    refuseEarly?.(parser.stack);
    if (tokens.at(-1)?.type === "error") break;
  }
  // Duplicate keys are found while reading values; the library's own check is quadratic.
  const composer = new Composer({ keepSourceTokens: true, uniqueKeys: false, schema: "core", resolveKnownTags: false });
  const [document, second] = composer.compose([...tokens, ...parser.end()], true, text.length);
  if (second?.contents && second.contents.range[0] < second.contents.range[1] && document?.errors.length === 0)
    throw new SourceFault(
      "yaml_syntax",
      t`The file holds more than one YAML document. Keep one, and remove the other \`---\`.`,
      second.range[0],
    );
  return document as Document;
}

function syntaxFault(text: string, { code, message, pos }: Document["errors"][number]): SourceFault {
  const lineStart = text.lastIndexOf("\n", pos[0] - 1) + 1;
  const line = text.slice(lineStart, lineStart + 500).split("\n")[0] ?? "";
  if (/^\s*(- )?[^\s:"']+:\s+\{[{%]/.test(line)) return SourceFault.unquotedTemplate(pos[0]);
  return new SourceFault("yaml_syntax", SYNTAX_ADVICE[code] ?? t`This is not valid YAML: ${message}.`, pos[0]);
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
