import { setStepValue } from "@signalbox/shared/language/edits/step-edits";
import { deleteValue, setValue } from "@signalbox/shared/language/edits/yaml-edits";
import { type Binding, problemsUnder } from "../../ui/forms/binding.ts";
import { useDocument } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import type { GraphStep } from "../graph/graph.ts";

export function useStepBinding({ id, index, data }: GraphStep): Binding {
  const edit = useEdit();
  const problems = problemsUnder(
    useDocument((state) => state.diagnostics),
    ["steps", index],
  );
  return {
    value: data,
    problems,
    write: (path, value) => edit((text) => setStepValue(text, id, path, value), { typed: true }),
  };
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
