import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { valueAt } from "@signalbox/shared/language/edits/data";
import { idOf, stepsOf } from "@signalbox/shared/language/edits/flow-data";
import { insertItem, moveItem, setValue } from "@signalbox/shared/language/edits/yaml-edits";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { ODD_SPACE, WIDE_COLON } from "@signalbox/shared/language/hidden-causes";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { END } from "@signalbox/shared/language/schema";
import { nearest } from "@signalbox/shared/language/suggest";
import { parseField } from "@signalbox/shared/language/variables";
import { t } from "@signalbox/shared/language/words";

export interface Fix {
  title: string;
  apply(text: string): string;
}

/** `change` gets the line without its end, and without the file's byte order mark. */
function changeLine(text: string, number: number, change: (line: string) => string): string {
  const lines = text.split("\n");
  const changed = lines[number - 1]?.replace(/[^\uFEFF\r][^\r]*/, change);
  return changed === undefined ? text : lines.with(number - 1, changed).join("\n");
}

const quoted = (text: string) => (/["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`);

/** Text that is not YAML is mended by trial: an edit is offered if the parser then gets past the line. */
function syntaxFix({ line }: Diagnostic, text: string): Fix | undefined {
  const inLine = (title: string, pattern: RegExp): Fix => ({
    title,
    apply: (text) => changeLine(text, line, (written) => written.replace(pattern, quoted)),
  });
  const candidates = [
    ...[2, 4, 8].map((width) => ({
      title: t`Indent with spaces`,
      apply: (text: string) => text.replace(/^\t+/gm, (tabs) => " ".repeat(tabs.length * width)),
    })),
    { title: t`Use plain spaces`, apply: (text: string) => text.replace(ODD_SPACE, " ") },
    {
      title: t`Use a plain colon`,
      apply: (text: string) => changeLine(text, line, (written) => written.replace(WIDE_COLON, ": ")),
    },
    { title: t`Remove the fence`, apply: (text: string) => text.replace(/(?<=^\uFEFF?)```.*\r?\n?/gm, "") },
    inLine(t`Quote the template`, /(?<=^\s*(?:- +)*(?:[^\s:"'{[]+: +|- +))\{[{%].*?(?=\s+#[^}]*$|\s*$)/),
    inLine(t`Quote the template`, /(?<=[:,[] *)\{\{.*?\}\}(?= *[,\]}])/g),
    inLine(t`Quote the *`, /(?<=: +)\*(?=\s*(?:$|[,}#]))/),
  ];
  return candidates.find(({ apply }) => {
    const mended = apply(text);
    return mended !== text && parseFlowSource(mended).diagnostics.every((next) => next.line > line);
  });
}

const STEP_READ = /(?<=(?<![\p{L}\p{N}_.-])(?:steps|history)(?:\.|\[\s*["']))[\p{L}\p{M}\p{N}_-]+/gu;

function suggestedFix({ code, path, line, column, suggestion }: Diagnostic, flow: Json): Fix | undefined {
  if (suggestion === undefined) return undefined;
  const [title, key, value] = [t`Change to ${suggestion}`, String(path.at(-1)), valueAt(flow, path)];
  if (code === "unknown_key") {
    if (valueAt(flow, [...path.slice(0, -1), suggestion]) !== undefined) return undefined;
    const rename = (written: string) =>
      written.slice(0, column - 1) + written.slice(column - 1).replace(key, () => suggestion);
    return { title, apply: (text) => changeLine(text, line, rename) };
  }
  if (typeof value !== "string") return undefined;
  const ids = () => (isObject(flow) ? stepsOf(flow) : []).flatMap((step) => idOf(step) ?? []);
  const isMeant = (id: string) => id !== suggestion && !ids().includes(id) && nearest(id, ids()) === suggestion;
  // The value may be the name of an agent in whose own file the mistake stands.
  const isWhole = (code === "invalid_value" && key === "field") || nearest(value, [suggestion]);
  const withIds = code === "unknown_step" ? value.replace(STEP_READ, (id) => (isMeant(id) ? suggestion : id)) : value;
  const mended = withIds === value && isWhole ? suggestion : withIds;
  return mended === value ? undefined : { title, apply: (text) => setValue(text, path, mended) };
}

function shapeFix({ code, path }: Diagnostic, flow: Json): Fix | undefined {
  const [value, list] = [valueAt(flow, path), valueAt(flow, path.slice(0, -1))];
  if (code === "missing_else")
    return { title: t`Add else: ${END}`, apply: (text) => insertItem(text, path, Infinity, { else: END }) };
  if (code !== "invalid_value") return undefined;
  const isElse = (entry: Json | undefined) => isObject(entry) && Object.keys(entry).join() === "else";
  if (path.at(-2) === "branch" && isElse(value) && Array.isArray(list) && list.filter(isElse).length === 1)
    return {
      title: t`Move else to the end`,
      apply: (text) => moveItem(text, path.slice(0, -1), Number(path.at(-1)), list.length - 1),
    };
  if (/^for_each(\.items)?$/.test(path.slice(2).join(".")) && typeof value === "string" && parseField(value)) {
    const template = `{{ ${value} }}`;
    return { title: t`Change to ${template}`, apply: (text) => setValue(text, path, template) };
  }
  return undefined;
}

/** The edit that mends a problem, if there is one right answer. `flow` is the text's data, when it has any. */
export function fixOf(problem: Diagnostic, text: string, flow: Json | undefined): Fix | undefined {
  if (flow === undefined) return syntaxFix(problem, text);
  return suggestedFix(problem, flow) ?? shapeFix(problem, flow);
}
