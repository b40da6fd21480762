import type { CompletionResult } from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";
import { valueAt } from "@signalbox/shared/language/edits/data";
import { isObject, type Path } from "@signalbox/shared/language/json";
import { FlowShapes, type Place } from "../inspector/templates/flow-shapes.ts";
import { suggestInTemplate, suggestPath } from "../inspector/templates/suggest.ts";
import { kindAt, type Surroundings } from "./schema-walk.ts";

const PLACES = new Map<unknown, Place["at"]>([
  ["condition", "once"],
  ["for_each", "once"],
  ["payload", "payload"],
  ["with", "call"],
  ["fallback", "call"],
  ["branch", "edge"],
  ["parallel", "edge"],
]);

/** Undefined where text is no template. */
function placeOf(path: Path, surroundings: Surroundings): Place | undefined {
  const { flow } = surroundings;
  const depth = path.indexOf("with");
  const kind = depth < 0 ? undefined : kindAt(path.slice(0, depth), surroundings);
  if (kind?.literal?.includes(String(path[depth + 1]))) return undefined;
  if (path[0] === "output") return { at: "once" };
  const steps = valueAt(flow, ["steps"]);
  // An agent's templates read what the step that calls it has.
  const caller = Array.isArray(steps) ? steps.find((step) => valueAt(step, ["target"]) === path[1]) : undefined;
  const id = valueAt(path[0] === "agents" ? caller : valueAt(flow, path.slice(0, 2)), ["id"]);
  const at = path[0] === "steps" || path[0] === "agents" ? PLACES.get(path[2]) : undefined;
  return at && { step: typeof id === "string" ? id : undefined, at, takesSecrets: kind?.takesSecrets };
}

/** The text of one value, without its quotes. It begins at `start` of the document. */
export interface TypedValue {
  text: string;
  start: number;
  /** It is a condition's field, which is a path with no braces. */
  isField: boolean;
}

/** The same variables, filters and tags that the forms offer. */
export function variableCompletions(
  { text, start, isField }: TypedValue,
  offset: number,
  path: Path,
  surroundings: Surroundings,
): CompletionResult | undefined {
  const [{ flow, catalog }, place] = [surroundings, placeOf(path, surroundings)];
  if (!place || !isObject(flow)) return undefined;
  const { variables } = new FlowShapes(flow, catalog).scopeAt(place);
  const found = (isField ? suggestPath : suggestInTemplate)(variables, text, offset - start);
  if (!found) return undefined;
  const options = found.items.map(({ label, detail, insert: [before, after = ""] }) => ({
    label,
    detail,
    apply: (view: EditorView, _: unknown, from: number, to: number) =>
      view.dispatch({
        changes: { from, to, insert: before + after },
        selection: { anchor: from + before.length },
        userEvent: "input.complete",
      }),
  }));
  return { from: start + found.from, to: start + found.to, options, filter: false };
}
