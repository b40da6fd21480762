import type { Json, Path } from "@signalbox/shared/language/json";
import { createContext } from "react";

/** Whose replies a schema in the settings describes, so that renaming a property can change their readers too. */
export interface Repliers {
  steps: string[];
  /** Writes the schema into the flow's text. */
  write(text: string, path: Path, schema: Json): string;
}

export const RepliersContext = createContext<Repliers | undefined>(undefined);
