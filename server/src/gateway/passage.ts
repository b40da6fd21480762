import { StepFailure } from "@signalbox/shared/language/errors";
import { excerpt } from "@signalbox/shared/language/json";
import type { Passage } from "@signalbox/shared/language/knowledge";
import type { Work } from "../kinds/handler.ts";

/** `context.passage`. An id never comes to name other text, so the answer needs no journal. */
export async function passageFor({ services }: Work, id: string): Promise<Passage> {
  const passage = await services.knowledge.passage(id);
  if (passage) return passage;
  throw new StepFailure("invalid_input", `There is no passage ${excerpt(id)}. Give the id that retrieve gave.`, {
    permanent: true,
  });
}
