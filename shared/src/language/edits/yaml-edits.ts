import { formatPath, type Json, type Path } from "../json.ts";
import { t } from "../words.ts";
import { moved, toJson, valueAt, withValue } from "./data.ts";
import { EditError } from "./edit-error.ts";
import { rewrite } from "./rewrite.ts";

/** Creates missing maps on the way. Of a map or a list that is there, only the parts that differ are changed. */
export function setValue(text: string, path: Path, value: Json): string {
  return rewrite(text, (root) => withValue(root, path, toJson(value)));
}

export function deleteValue(text: string, path: Path): string {
  return rewrite(text, (root) => withValue(root, path, undefined));
}

/** Creates the list if it is missing. An index past its end appends. */
export function insertItem(text: string, listPath: Path, index: number, value: Json): string {
  return editList(text, listPath, (items) => items.toSpliced(Math.max(index, 0), 0, toJson(value)));
}

/** `to` is the item's index once it has moved. */
export function moveItem(text: string, listPath: Path, from: number, to: number): string {
  return editList(text, listPath, (items) => {
    if (items[from] === undefined) throw new EditError(t`${formatPath(listPath)} has no item ${from + 1}.`);
    return moved(items, from, to);
  });
}

function editList(text: string, path: Path, change: (items: Json[]) => Json[]): string {
  return rewrite(text, (root) => {
    const items = valueAt(root, path) ?? [];
    if (!Array.isArray(items)) throw new EditError(t`${formatPath(path)} is not a list.`);
    return withValue(root, path, change(items));
  });
}
