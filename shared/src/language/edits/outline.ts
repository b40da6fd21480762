import { isMap } from "yaml";
import { isObject, type Json } from "../json.ts";
import { valueAt } from "./data.ts";
import type { YamlFile } from "./document.ts";
import { type Collection, entriesOf, isBlockCollection } from "./entries.ts";
import { columnOf, lineStart } from "./splices.ts";
import { type Style, styleOf } from "./style.ts";

/** The lines of one step or of one entry of `layout`, up to the next. They read the same with only `section` above them. */
export interface Part {
  section: string;
  key: string | number;
  start: number;
  end: number;
}

/** Enough of a file to change one part of it without parsing the rest again. */
export interface Outline extends Pick<YamlFile, "text" | "eol" | "value" | "restore"> {
  style: Style;
  parts: Part[];
}

function partsOf(file: YamlFile): Part[] {
  const { root, text, anchors } = file;
  // Aliases and directives reach across parts.
  if (!isMap(root) || root.flow || anchors.size > 0 || /^%/m.test(text)) return [];
  const sections = entriesOf(file, root);
  return sections.flatMap(({ key: name, node, start }, index) => {
    const section = name?.text ?? "";
    if (!["steps", "layout"].includes(section) || !isBlockCollection(node) || columnOf(text, start) > 0) return [];
    const entries = entriesOf(file, node as Collection);
    const starts = [...entries.map((entry) => lineStart(text, entry.start)), sections[index + 1]?.start ?? text.length];
    return entries.map(({ key }, at) => ({
      section,
      key: key?.text ?? at,
      start: starts[at] ?? 0,
      end: starts[at + 1] ?? 0,
    }));
  });
}

export function outlineOf(file: YamlFile): Outline {
  const { text, eol, value, restore } = file;
  return { text, eol, value, restore, style: styleOf(file), parts: partsOf(file) };
}

/** The one key under which two maps or lists hold different objects, if they have the same keys. */
function soleChange(old: Json | undefined, wanted: Json | undefined): string | undefined {
  if (!(isObject(old) && isObject(wanted)) && !(Array.isArray(old) && Array.isArray(wanted))) return undefined;
  const keys = Object.keys(old);
  if (keys.length !== Object.keys(wanted).length) return undefined;
  const changed = keys.filter((key) => valueAt(old, [key]) !== valueAt(wanted, [key]));
  return changed.length === 1 && Object.hasOwn(wanted, changed[0] ?? "") ? changed[0] : undefined;
}

/** The part that holds all that differs. */
export function changedPart({ value, parts }: Outline, wanted: Json): Part | undefined {
  const section = soleChange(value, wanted);
  if (section === undefined) return undefined;
  const key = soleChange(valueAt(value, [section]), valueAt(wanted, [section]));
  return parts.find((part) => part.section === section && String(part.key) === key);
}

export function withPartReplaced(outline: Outline, part: Part, lines: string, value: Json): Outline {
  const growth = lines.length - (part.end - part.start);
  const shifted = (offset: number) => (offset > part.start ? offset + growth : offset);
  return {
    ...outline,
    value,
    text: outline.text.slice(0, part.start) + lines + outline.text.slice(part.end),
    parts: outline.parts.map((each) => ({ ...each, start: shifted(each.start), end: shifted(each.end) })),
  };
}
