import { isMap, isSeq } from "yaml";
import { type Json, jsonEqual } from "../json.ts";
import { chunksOf } from "./block-entries.ts";
import { openFile } from "./document.ts";
import { EditError } from "./edit-error.ts";
import { entriesOf } from "./entries.ts";
import { editFlow, idOf, readFlow, stepsOf } from "./flow-data.ts";
import { applySplices, columnOf } from "./splices.ts";

/** Where each step of a block list is written, from the comments above it on. */
function writtenSteps(source: string) {
  const file = openFile(source);
  const list = isMap(file.root) ? file.root.get("steps", true) : undefined;
  const entries = isSeq(list) && !list.flow ? entriesOf(file, list) : [];
  const column = columnOf(file.text, entries[0]?.start ?? 0);
  const steps = stepsOf(readFlow(source));
  const spans = chunksOf(file.text, entries, column).map(({ heading, start, end }, index) => ({
    step: steps[index] as Json,
    start: start - heading.length,
    end,
  }));
  return { ...file, column, spans };
}

const HEADING = "steps:\n";

/** A step's lines, changed to hold `step`. Undefined if they cannot be read alone, as with an alias. */
function linesHolding(lines: string, step: Json): string | undefined {
  try {
    return editFlow(HEADING + lines, () => ({ steps: [step] })).slice(HEADING.length);
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

/**
 * Steps travel between flows as plain data. This gives those that had comments in `source` their own lines back.
 * `origins` has the id that each of them had there, by its id in `text`.
 */
export function withCommentsOf(source: string, text: string, origins: Map<string, string>): string {
  if (!source.includes("#")) return text;
  const [from, to] = [writtenSteps(source), writtenSteps(text)];
  const originals = new Map(from.spans.map(({ step, start, end }) => [idOf(step), from.text.slice(start, end)]));
  const margin = new RegExp(`^ {0,${from.column}}(?=.)`, "gm");
  const splices = to.spans.flatMap(({ step, start, end }) => {
    const origin = origins.get(idOf(step) ?? "");
    const original = origin === undefined ? undefined : originals.get(origin);
    const lines = original?.includes("#") && linesHolding(original.replaceAll("\r\n", "\n"), step);
    if (!lines) return [];
    // Comments that were already above the step stay there.
    const above = /^([ \t]*#.*\r?\n)*/.exec(to.text.slice(start, end))?.[0] ?? "";
    const moved = lines.replace(margin, " ".repeat(to.column)).replaceAll("\n", to.eol);
    return [{ start: start + above.length, end, text: moved }];
  });
  const commented = to.restore(applySplices(to.text, splices));
  // An anchor that came along could give an alias of this flow another meaning.
  return jsonEqual(readFlow(commented), to.value) ? commented : text;
}
