import { type Alias, isAlias, isMap, isNode, isScalar, isSeq, type Node, type Scalar, visit, type YAMLMap } from "yaml";
import type { DiagnosticCode } from "./diagnostics.ts";
import { isObject, type Json, type JsonObject, type Path } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { t } from "./words.ts";

export const MERGE_KEY = "<<";

export type Anchors = Map<Alias, Node>;

export class SourceFault extends Error {
  constructor(
    readonly code: DiagnosticCode,
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }

  static unquotedTemplate(offset: number): SourceFault {
    return new SourceFault(
      "invalid_value",
      t`YAML reads a value that starts with { as a map. Quote the template: "{{ … }}".`,
      offset,
    );
  }

  static tooDeep(offset: number): SourceFault {
    return new SourceFault(
      "too_large",
      t`Maps and lists are nested more than ${LIMITS.nesting} levels deep. Flatten them.`,
      offset,
    );
  }
}

export const keyText = (key: Scalar): string =>
  typeof key.value === "string" ? key.value : (key.source ?? String(key.value));

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

function findAnchors(root: Node | null): Anchors {
  const byName = new Map<string, Node>();
  const anchors: Anchors = new Map();
  visit(root, {
    Node(_, node, ancestors) {
      // Ancestors count a map's pairs too.
      if (ancestors.length > 2 * LIMITS.nesting + 2) throw SourceFault.tooDeep(startOf(node));
      if (!isAlias(node)) return void (node.anchor && byName.set(node.anchor, node));
      const anchored = byName.get(node.source);
      if (!anchored)
        throw new SourceFault(
          "yaml_syntax",
          t`No anchor &${node.source} comes before this alias. If it is text, quote it.`,
          startOf(node),
        );
      anchors.set(node, anchored);
    },
  });
  return anchors;
}

/** Turns YAML nodes into JSON, within the limits on nesting and aliases. */
export function readValue(root: Node | null, keepsText: (path: Path) => boolean): { value: Json; anchors: Anchors } {
  const anchors = findAnchors(root);
  const path: (string | number)[] = [];
  const openAliases: Alias[] = [];
  let aliasedValues = 0;

  function readAt(key: string | number, node: unknown): Json {
    path.push(key);
    const value = read(node);
    path.pop();
    return value;
  }

  function read(node: unknown): Json {
    if (path.length + openAliases.length > LIMITS.nesting) throw SourceFault.tooDeep(startOf(node));
    if (openAliases.length > 0) countAliased(node);
    if (isAlias(node)) {
      openAliases.push(node);
      const value = read(anchors.get(node));
      openAliases.pop();
      return value;
    }
    if (isMap(node)) return readMap(node);
    if (isSeq(node)) return node.items.map((item, index) => readAt(index, item));
    return isScalar(node) ? readScalar(node) : null;
  }

  function countAliased(node: unknown): void {
    // Long text weighs as much as the values that would fill its place.
    aliasedValues += 1 + (isScalar(node) && typeof node.value === "string" ? node.value.length >> 6 : 0);
    if (aliasedValues <= LIMITS.aliasedValues) return;
    const message = t`Aliases expand to more than ${LIMITS.aliasedValues.toLocaleString("en")} values. Use fewer, or smaller anchors.`;
    throw new SourceFault("too_large", message, startOf(openAliases[0]));
  }

  function readScalar(node: Scalar): Json {
    const value = node.value as Json;
    if (value === null || typeof value === "string") return value;
    if (keepsText(path)) return keyText(node);
    if (typeof value === "number" && !Number.isFinite(value))
      throw new SourceFault(
        "invalid_value",
        t`JSON has no number ${String(node.source)}. If it is text, quote it.`,
        startOf(node),
      );
    return value;
  }

  function readMap(map: YAMLMap): JsonObject {
    const own = new Map<string, Json>();
    const merged = new Map<string, Json>();
    for (const pair of map.items) {
      const key = isAlias(pair.key) ? anchors.get(pair.key) : pair.key;
      if (isMap(key) || (map.flow && isScalar(key) && /^%\s/.test(keyText(key))))
        throw SourceFault.unquotedTemplate(startOf(map));
      if (!isScalar(key)) throw new SourceFault("invalid_value", t`A key must be plain text.`, startOf(key ?? map));
      const text = keyText(key);
      if (own.has(text))
        throw new SourceFault("yaml_syntax", t`The key "${text}" appears twice. Remove one.`, startOf(key));
      if (text === MERGE_KEY && key.type === "PLAIN") mergeInto(merged, pair.value);
      else own.set(text, readAt(text, pair.value));
    }
    return Object.fromEntries(merged.size > 0 ? [...merged, ...own] : own);
  }

  function mergeInto(merged: Map<string, Json>, node: unknown): void {
    for (const item of isSeq(node) ? node.items : [node]) {
      const value = read(item);
      if (!isObject(value))
        throw new SourceFault("yaml_syntax", t`\`<<\` merges only maps. Give it an alias of a map.`, startOf(item));
      for (const [key, entry] of Object.entries(value)) if (!merged.has(key)) merged.set(key, entry);
    }
  }

  return { value: read(root), anchors };
}
