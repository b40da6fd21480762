import { findStep, readFlow } from "@signalbox/shared/language/edits/flow-data";
import { setStepValue } from "@signalbox/shared/language/edits/step-edits";
import { deleteValue, setValue } from "@signalbox/shared/language/edits/yaml-edits";
import type { Json, Path } from "@signalbox/shared/language/json";
import { type Binding, problemsUnder } from "../../ui/forms/binding.ts";
import { useDocument } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import type { GraphStep } from "../graph/graph.ts";
import { sameRequestTo, twinModelOf } from "./fallback-fields.tsx";

export function useStepBinding({ id, index, data }: GraphStep): Binding {
  const edit = useEdit();
  const problems = problemsUnder(
    useDocument((state) => state.diagnostics),
    ["steps", index],
  );
  return {
    value: data,
    problems,
    write: (path, value) => edit((text) => writeInStep(text, id, path, value), { typed: true }),
  };
}

/** A fallback that sends the step's own request to another model goes on doing so. */
export function writeInStep(text: string, id: string, path: Path, value: Json | undefined): string {
  const model = path[0] === "with" ? twinModelOf(findStep(readFlow(text), id)) : undefined;
  const written = setStepValue(text, id, path, value);
  if (model === undefined) return written;
  return setStepValue(written, id, ["fallback"], sameRequestTo(model, findStep(readFlow(written), id)));
}

export function useFlowBinding(): Binding {
  const edit = useEdit();
  return {
    value: useDocument((state) => state.graph?.flow),
    problems: useDocument((state) => state.diagnostics),
    write: (path, value) =>
      edit((text) => (value === undefined ? deleteValue(text, path) : setValue(text, path, value)), { typed: true }),
  };
}
