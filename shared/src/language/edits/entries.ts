import { type CST, isCollection, isMap, isNode, isScalar, type Node, type YAMLMap, type YAMLSeq } from "yaml";
import { keyText, MERGE_KEY } from "../source-value.ts";
import type { YamlFile } from "./document.ts";

export type Collection = YAMLMap | YAMLSeq;

/** Where a map's pair or a list's item stands in the text. */
export interface Entry {
  /** At the key or the dash. */
  start: number;
  /** After the value, before any comment. */
  end: number;
  key?: { text: string; start: number; end: number; merges: boolean };
  /** After the colon or the dash, if there is one. */
  afterIndicator?: number;
  /** The value's anchor and tag. */
  properties: CST.SourceToken[];
  node: Node | null;
}

export const startOf = (node: Node) => node.range?.[0] ?? 0;
export const endOf = (node: Node) => node.range?.[1] ?? 0;

export const isBlockScalar = (node: Node | null) => isScalar(node) && node.srcToken?.type === "block-scalar";
export const isBlockCollection = (node: unknown): boolean => isCollection(node) && !node.flow;
export const isLeftEmpty = (node: Node) => startOf(node) === endOf(node);

const isProperty = (token: CST.SourceToken) => token.type === "anchor" || token.type === "tag";
const tokenEnd = (token: CST.SourceToken) => token.offset + token.source.length;

const known = new WeakMap<Collection, Entry[]>();

export function entriesOf(file: YamlFile, collection: Collection): Entry[] {
  const entries = known.get(collection) ?? (isMap(collection) ? pairsOf(file, collection) : itemsOf(file, collection));
  known.set(collection, entries);
  return entries;
}

function pairsOf(file: YamlFile, map: YAMLMap): Entry[] {
  return map.items.map((pair) => {
    const keyNode = pair.key as Node;
    const scalar = isScalar(keyNode) ? keyNode : keyNode.toJS(file.document);
    const text = isScalar(scalar) ? keyText(scalar) : String(scalar);
    const merges = text === MERGE_KEY && isScalar(keyNode) && keyNode.type === "PLAIN";
    const key = { text, start: startOf(keyNode), end: endOf(keyNode), merges };
    const opener = pair.srcToken?.start.find((token) => isProperty(token) || token.type === "explicit-key-ind");
    const colon = pair.srcToken?.sep?.find((token) => token.type === "map-value-ind");
    const afterIndicator = colon && tokenEnd(colon);
    const properties = pair.srcToken?.sep?.filter(isProperty) ?? [];
    const node = isNode(pair.value) ? pair.value : null;
    const end = valueEnd(file, node, properties) ?? afterIndicator ?? key.end;
    return { start: opener?.offset ?? key.start, end, key, afterIndicator, properties, node };
  });
}

function itemsOf(file: YamlFile, list: YAMLSeq): Entry[] {
  const isDash = (token: CST.SourceToken) => token.type === "seq-item-ind";
  const tokens: CST.CollectionItem[] = (list.srcToken as CST.BlockSequence | CST.FlowCollection).items;
  const items = tokens.filter((item) => item.value || item.sep || item.start.some((t) => isDash(t) || isProperty(t)));
  return items.map((item, index) => {
    const node = list.items[index] as Node;
    const dash = item.start.find(isDash);
    const properties = item.start.filter(isProperty);
    const start = (dash ?? properties[0])?.offset ?? startOf(node);
    const afterIndicator = dash && tokenEnd(dash);
    return { start, end: valueEnd(file, node, properties) ?? start + 1, afterIndicator, properties, node };
  });
}

function valueEnd(file: YamlFile, node: Node | null, properties: CST.SourceToken[]): number | undefined {
  if (!node || isLeftEmpty(node)) return properties.map(tokenEnd).at(-1);
  if (isBlockCollection(node)) return entriesOf(file, node as Collection).at(-1)?.end;
  const end = endOf(node);
  // A block scalar's range takes in its last line end.
  return isBlockScalar(node) ? end - (file.text[end - 2] === "\r" ? 2 : 1) : end;
}
