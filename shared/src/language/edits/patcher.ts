import { type Alias, isAlias, isCollection, isMap, isSeq, type Node, type YAMLMap, type YAMLSeq } from "yaml";
import { isObject, type Json, type JsonObject, jsonEqual, type Path } from "../json.ts";
import { arrangeBlock, type Piece } from "./block-entries.ts";
import type { YamlFile } from "./document.ts";
import { type Collection, type Entry, entriesOf } from "./entries.ts";
import { arrangeFlow } from "./flow-entries.ts";
import { placeOfKey } from "./key-order.ts";
import { matchItems } from "./match-items.ts";
import { blockEntry, flowEntry } from "./new-text.ts";
import { type Replacement, replaceValue } from "./replace-value.ts";
import { inlineText, quoteAt } from "./scalar-text.ts";
import { columnOf, type Splice } from "./splices.ts";
import type { Style } from "./style.ts";

/** What an anchor stands for in the edited text. */
interface Anchored {
  node: Node | undefined;
  value: Json;
  changed: boolean;
}

/** Whether the entries of this node can be changed one by one, and leave at least one. */
export function canPatch(node: Node | null, wanted: Json): node is Collection {
  if (!isCollection(node) || !node.srcToken || node.items.length === 0) return false;
  return isMap(node) ? isObject(wanted) && Object.keys(wanted).length > 0 : Array.isArray(wanted) && wanted.length > 0;
}

/**
 * Finds the splices that make a file read as the wanted value. It visits values in the order of the edited text, so at
 * each alias it knows what the anchor has become, and writes the value out if that is no longer the right one.
 */
export class Patcher {
  private readonly anchored = new Map<string, Anchored>();
  private readonly followed = new Set<Node | undefined>();
  private readonly outgrown = new Set<Node | undefined>();
  private readonly overtaken = new Set<Node | undefined>();

  constructor(
    private readonly file: YamlFile,
    private readonly style: Style,
    /** Nodes that give up their anchor to its first alias. */
    private readonly givers: ReadonlySet<Node | undefined> = new Set(),
  ) {}

  /** Anchored nodes that changed while all their aliases need the old value, or that now come after an alias. */
  abandonedAnchors(): Set<Node | undefined> {
    return new Set([...this.overtaken, ...[...this.outgrown].filter((node) => !this.followed.has(node))]);
  }

  patchCollection(node: Collection, old: Json, wanted: Json, path: Path): Splice[] {
    const entries = entriesOf(this.file, node);
    const pieces = isMap(node)
      ? this.mapPieces(node, old as JsonObject, wanted as JsonObject, path)
      : this.listPieces(node, old as Json[], wanted as Json[], path);
    const inPlace = pieces.flatMap((piece, position) => ("index" in piece && piece.index === position ? [piece] : []));
    if (inPlace.length === pieces.length && pieces.length === entries.length)
      return inPlace.flatMap((piece) => piece.splices);
    return [node.flow ? arrangeFlow(this.file, node, entries, pieces) : arrangeBlock(this.file, entries, pieces)];
  }

  private patchEntry(entry: Entry, old: Json, wanted: Json, path: Path, inFlow: boolean): Splice[] {
    const { node } = entry;
    const changed = !jsonEqual(old, wanted);
    if (!changed && this.file.anchors.size === 0) return [];
    const replacement = { value: wanted, path, inFlow };
    if (isAlias(node)) return this.patchAlias(entry, node, old, replacement);

    const givesAnchor = node !== null && this.givers.has(node);
    const anchor = givesAnchor ? undefined : node?.anchor;
    if (anchor && node) {
      if (this.anchored.get(anchor)?.node === node) this.overtaken.add(node);
      this.anchored.set(anchor, { node, value: wanted, changed });
    }
    if (changed && !canPatch(node, wanted)) return [this.replace(entry, { ...replacement, anchor })];
    const splices = canPatch(node, wanted) ? this.patchCollection(node, old, wanted, path) : [];
    return givesAnchor ? [this.withoutAnchor(entry), ...splices] : splices;
  }

  private patchAlias(entry: Entry, alias: Alias, old: Json, replacement: Replacement): Splice[] {
    const { value: wanted } = replacement;
    const target = this.file.anchors.get(alias);
    const now = this.anchored.get(alias.source);
    // An id's spelling depends on where it is read, so an untouched anchor is taken as it was read here.
    const value = now && now.node === target && !now.changed ? old : now?.value;
    if (jsonEqual(value, wanted)) {
      this.followed.add(now?.node);
      return [];
    }
    if (jsonEqual(old, wanted)) {
      if (now) this.outgrown.add(now.node);
      else this.anchored.set(alias.source, { node: target, value: wanted, changed: false });
      return [this.replace(entry, { ...replacement, anchor: now ? undefined : alias.source })];
    }
    if (isObject(value) && isObject(wanted) && Object.keys(value).every((key) => Object.hasOwn(wanted, key))) {
      const own = Object.entries(wanted).filter(([key, item]) => !jsonEqual(value[key], item));
      if (own.length < Object.keys(wanted).length) {
        this.followed.add(now?.node);
        return [this.replace(entry, { ...replacement, value: Object.fromEntries(own), merges: alias.source })];
      }
    }
    return [this.replace(entry, replacement)];
  }

  private listPieces(list: YAMLSeq, old: Json[], wanted: Json[], path: Path): Piece[] {
    const entries = entriesOf(this.file, list);
    return matchItems(old, wanted).map((index, position) => {
      const [item, itemPath] = [wanted[position] as Json, [...path, position]];
      if (index === undefined) {
        const neighbour = entries[Math.max(0, Math.min(position, entries.length) - 1)]?.node;
        return this.newPiece(list, item, itemPath, isCollection(neighbour) && neighbour.flow);
      }
      return {
        index,
        splices: this.patchEntry(entries[index] as Entry, old[index] as Json, item, itemPath, !!list.flow),
      };
    });
  }

  private mapPieces(map: YAMLMap, old: JsonObject, wanted: JsonObject, path: Path): Piece[] {
    const entries = entriesOf(this.file, map);
    const ownKeys = new Set(entries.flatMap(({ key }) => (key && !key.merges ? [key.text] : [])));
    const removed = [...ownKeys].filter((key) => !Object.hasOwn(wanted, key));
    const added = Object.keys(wanted).filter((key) => !Object.hasOwn(old, key));
    // One key for another is the same line reworded: a renamed step's layout, `next` become `parallel`.
    const successor = removed.length === 1 && added.length === 1 ? added[0] : undefined;

    const keys: string[] = [];
    const pieces: Piece[] = [];
    const inherited = new Map<string, Json>();
    entries.forEach((entry, index) => {
      const oldKey = entry.key?.text ?? "";
      const key = oldKey === removed[0] ? (successor ?? oldKey) : oldKey;
      let splices: Splice[] | undefined;
      if (entry.key?.merges) splices = this.patchMerge(entry, { old, wanted, ownKeys, inherited }, !!map.flow);
      else if (key !== oldKey)
        splices = this.changeKey(entry, old[oldKey] as Json, wanted[key] as Json, [...path, key], !!map.flow);
      else if (Object.hasOwn(wanted, key))
        splices = this.patchEntry(entry, old[key] as Json, wanted[key] as Json, [...path, key], !!map.flow);
      if (!splices) return;
      keys.push(key);
      pieces.push({ index, splices });
    });

    const prefersFlow = entries.every(({ node }) => isMap(node) && node.flow) && path.length === 1;
    for (const [key, value] of Object.entries(wanted)) {
      if (ownKeys.has(key) || key === successor || jsonEqual(inherited.get(key), value)) continue;
      const position = placeOfKey(path, keys, key);
      keys.splice(position, 0, key);
      pieces.splice(position, 0, this.newPiece(map, value, [...path, key], prefersFlow));
    }
    return pieces;
  }

  /** Fills `inherited` from a `<<`. Undefined if the `<<` must go: its anchor is gone, or brings an unwanted key. */
  private patchMerge(
    entry: Entry,
    map: { old: JsonObject; wanted: JsonObject; ownKeys: Set<string>; inherited: Map<string, Json> },
    inFlow: boolean,
  ): Splice[] | undefined {
    const read = (node: Node | null): Json => node?.toJS(this.file.document, { maxAliasCount: -1 });
    const nodes = (isSeq(entry.node) ? entry.node.items : [entry.node]) as Node[];
    const sources = nodes.map((node) =>
      isAlias(node) ? this.anchored.get(node.source) : { node, value: read(node), changed: false },
    );
    const values = sources.map((source) => source?.value);
    if (!values.every(isObject)) return undefined;
    if (!values.flatMap(Object.keys).every((key) => Object.hasOwn(map.wanted, key))) return undefined;

    const originals = nodes.map((node) => (isAlias(node) ? this.file.anchors.get(node) : node));
    const changed = sources.some((source, index) => source?.changed || source?.node !== originals[index]);
    for (const [key, value] of values.flatMap(Object.entries<Json>)) {
      const readsAsBefore = !changed && !map.ownKeys.has(key) && Object.hasOwn(map.old, key);
      if (!map.inherited.has(key)) map.inherited.set(key, readsAsBefore ? (map.old[key] as Json) : value);
    }
    for (const source of sources) this.followed.add(source?.node);
    if (nodes.every(isAlias)) return [];
    const value = isSeq(entry.node) ? values : (values[0] as Json);
    return this.patchEntry(entry, value, value, ["<<"], inFlow);
  }

  private changeKey(entry: Entry, old: Json, wanted: Json, path: Path, inFlow: boolean): Splice[] {
    const { start, end } = entry.key ?? entry;
    const quote = quoteAt(this.file.text, start);
    const text = inlineText(String(path.at(-1)), this.style, inFlow, quote && { quote, text: entry.key?.text ?? "" });
    // The style of a short list, such as `parallel: [a, b]`, would not suit what takes its place.
    const startsAfresh = isSeq(entry.node) && entry.node.flow && !jsonEqual(old, wanted);
    const value = startsAfresh
      ? [this.replace(entry, { value: wanted, path, inFlow })]
      : this.patchEntry(entry, old, wanted, path, inFlow);
    return [{ start, end, text }, ...value];
  }

  private newPiece(parent: Collection, value: Json, path: Path, prefersFlow: boolean | undefined): Piece {
    if (parent.flow) return { lines: [flowEntry(this.style, value, path)] };
    const column = columnOf(this.file.text, entriesOf(this.file, parent)[0]?.start ?? 0);
    return { lines: blockEntry(this.style, value, { path, column, prefersFlow }) };
  }

  private replace(entry: Entry, replacement: Replacement): Splice {
    return replaceValue(this.file, this.style, entry, replacement);
  }

  private withoutAnchor({ properties, start }: Entry): Splice {
    const { offset, source } = properties.find(({ type }) => type === "anchor") ?? { offset: start, source: "" };
    const end = offset + source.length;
    if (this.file.text[end] === " ") return { start: offset, end: end + 1, text: "" };
    return { start: this.file.text[offset - 1] === " " ? offset - 1 : offset, end, text: "" };
  }
}
