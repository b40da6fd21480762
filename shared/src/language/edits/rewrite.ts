import { isCollection } from "yaml";
import { type Json, jsonEqual } from "../json.ts";
import { openFile, withNamesAsText, type YamlFile } from "./document.ts";
import { EditError } from "./edit-error.ts";
import { endOf, entriesOf, isBlockCollection, isLeftEmpty, startOf } from "./entries.ts";
import { blockLines, flowText } from "./new-text.ts";
import { canPatch, Patcher } from "./patcher.ts";
import { applySplices, lineEnd, type Splice } from "./splices.ts";
import { type Style, styleOf } from "./style.ts";

/**
 * Every gesture is a change to plain data; this carries the change over to the text. `change` must not alter its
 * argument, and should reuse the parts that stay, since a moved item is known by its identity.
 */
export function rewrite(source: string, change: (value: Json) => Json): string {
  const file = openFile(source);
  const wanted = change(file.value);
  if (jsonEqual(file.value, wanted)) return source;
  const style = styleOf(file);
  // A block scalar can swallow a comment that stands under it. Quoted text cannot.
  for (const blockScalars of [true, false]) {
    const edited = file.restore(applySplices(file.text, splicesFor(file, { ...style, blockScalars }, wanted)));
    if (readsAs(edited, wanted)) return edited;
  }
  throw new EditError("This change cannot be made without disturbing the rest of the file. Make it in the YAML view.");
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
