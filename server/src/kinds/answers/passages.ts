import { asPassages, type Quotable } from "@signalbox/shared/language/citations";
import { StepFailure } from "@signalbox/shared/language/errors";
import { excerpt, isObject, type Json } from "@signalbox/shared/language/json";

/** The passages of a step's `documents` setting, or else of its payload. */
export function givenPassages(setting: Json | undefined, payload: Json): Quotable[] {
  const given = setting ?? (isObject(payload) ? payload.documents : payload);
  const passages = asPassages(isObject(given) ? given.documents : given);
  if (passages) return passages;
  throw new StepFailure(
    "template_error",
    setting == null && !Array.isArray(given)
      ? 'The payload has no documents. Set with.documents to the passages, as in "{{ steps.retrieve.documents }}".'
      : `The documents must be a list of texts, or of passages with a content, not ${excerpt(given)}.`,
  );
}

/** A passage's heading often says what its text leaves out. */
export function withHeading({ title, heading, content }: Quotable): string {
  return [heading ?? title, content].filter((part) => typeof part === "string" && part !== "").join("\n");
}
