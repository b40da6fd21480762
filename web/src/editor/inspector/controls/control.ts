import type { Json } from "@signalbox/shared/language/json";
import type { Binding } from "../../../ui/forms/binding.ts";
import type { Labelling } from "../../../ui/forms/field.tsx";

export interface ControlProps extends Labelling {
  /** Its key in the object that the form is for. */
  name?: string;
  binding: Binding;
  /** The agent's own value, which holds while the step has none. */
  inherited?: Json;
}
