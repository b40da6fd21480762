import { isCollection } from "yaml";
import { rememberValue } from "../flow-source.ts";
import { type Json, jsonEqual } from "../json.ts";
import { t } from "../words.ts";
import { valueAt, withValue } from "./data.ts";
import { openFile, withNamesAsText, type YamlFile } from "./document.ts";
import { EditError } from "./edit-error.ts";
import { endOf, entriesOf, isBlockCollection, isLeftEmpty, startOf } from "./entries.ts";
import { blockLines, flowText } from "./new-text.ts";
import { changedPart, type Outline, outlineOf, type Part, withPartReplaced } from "./outline.ts";
import { canPatch, Patcher } from "./patcher.ts";
import { applySplices, lineEnd, type Splice } from "./splices.ts";
import type { Style } from "./style.ts";

/**
 * Every gesture is a change to plain data; this carries the change over to the text. `change` must not alter its
 * argument, and should reuse the parts that stay, since a moved item is known by its identity.
 */
export function rewrite(source: string, change: (value: Json) => Json): string {
  const outline = outlined(source);
  const wanted = change(outline.value);
  if (jsonEqual(outline.value, wanted)) return source;
  const part = changedPart(outline, wanted);
  const edited = part ? rewritePart(outline, part, wanted) : patched(openFile(source), outline.style, wanted).text;
  rememberValue(edited, readData(edited));
  return edited;
}

// A keystroke in a form changes one step, and the next keystroke starts from its result.
let last: { source: string; outline: Outline } | undefined;

function outlined(source: string): Outline {
  if (last?.source !== source) last = { source, outline: outlineOf(openFile(source)) };
  return last.outline;
}

export const readData = (source: string): Json => (last?.source === source ? last.outline : openFile(source)).value;

function rewritePart(outline: Outline, part: Part, wanted: Json): string {
  const { section, key, start, end } = part;
  const heading = `${section}:${outline.eol}`;
  const path = [section, typeof key === "number" ? 0 : key];
  const alone = withValue({}, path, valueAt(wanted, [section, key]));
  const { text, value } = patched(openFile(heading + outline.text.slice(start, end)), outline.style, alone);
  const whole = withValue(outline.value, [section, key], valueAt(value, path));
  const changed = withPartReplaced(outline, part, text.slice(heading.length), whole);
  last = { source: outline.restore(changed.text), outline: changed };
  return last.source;
}

function patched(file: YamlFile, style: Style, wanted: Json): { text: string; value: Json } {
  // A block scalar can swallow a comment that stands under it. Quoted text cannot.
  for (const blockScalars of [true, false]) {
    const text = file.restore(applySplices(file.text, splicesFor(file, { ...style, blockScalars }, wanted)));
    if (readsAs(text, wanted)) return { text, value: openFile(text).value };
  }
  throw new EditError(t`This change cannot be made without disturbing the rest of the file. Make it in the YAML view.`);
}

function readsAs(text: string, wanted: Json): boolean {
  try {
    const { value } = openFile(text);
    return jsonEqual(value, wanted) || jsonEqual(value, withNamesAsText(wanted, []));
  } catch (error) {
    if (error instanceof EditError) return false;
    throw error;
  }
}

function splicesFor(file: YamlFile, style: Style, wanted: Json): Splice[] {
  const { root, value } = file;
  if (!canPatch(root, wanted)) return [replaceRoot(file, style, wanted)];
  const patcher = new Patcher(file, style);
  const splices = patcher.patchCollection(root, value, wanted, []);
  // Moving an anchor to its first alias changes one line, where writing out each alias would change many.
  const givers = patcher.abandonedAnchors();
  return givers.size > 0 ? new Patcher(file, style, givers).patchCollection(root, value, wanted, []) : splices;
}

function replaceRoot(file: YamlFile, style: Style, wanted: Json): Splice {
  const { root, text, eol } = file;
  const hasEntries = typeof wanted === "object" && wanted !== null && Object.keys(wanted).length > 0;
  const written = hasEntries ? blockLines(style, wanted, [], 0).join(eol) : flowText(style, wanted, []);
  if (!root || isLeftEmpty(root)) return { start: text.length, end: text.length, text: written + eol };
  const last = isCollection(root) && isBlockCollection(root) ? entriesOf(file, root).at(-1) : undefined;
  return { start: startOf(root), end: last ? lineEnd(text, last.end) : endOf(root), text: written };
}
