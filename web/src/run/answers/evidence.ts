import { answerIn, asPassages, type CheckedClaim, type Quotable, VERDICTS } from "@signalbox/shared/language/citations";
import { isObject, type Json, type JsonObject, objectsIn, startOf } from "@signalbox/shared/language/json";

/** What a payload holds of an answer and the passages behind it. */
export interface Evidence {
  passages: Quotable[];
  /** The passages came with the request, so they are not listed again. */
  isBorrowed: boolean;
  answer?: string;
  claims?: CheckedClaim[];
  score?: number;
  dropped: JsonObject[];
  failed: JsonObject[];
  /** Its other plain values, such as the query or a warning. */
  facts: [name: string, value: string][];
}

const LONGEST_FACT = 500;

const isPlain = (value: Json) => [value].flat().length > 0 && [value].flat().every((item) => typeof item !== "object");

/** Any step can make a payload, so its shape is never taken on trust. */
const isClaim = (value: Json): value is CheckedClaim =>
  isObject(value) &&
  typeof value.text === "string" &&
  typeof value.reason === "string" &&
  VERDICTS.some((verdict) => verdict === value.verdict) &&
  Array.isArray(value.citations) &&
  value.citations.every((citation) => isObject(citation) && typeof citation.cited === "string");

/** A list of bare texts, or an empty one, under the key `documents` may be anything. */
function passagesIn(value: Json | undefined): Quotable[] | undefined {
  if (!isObject(value)) return undefined;
  const isOfSearch = ["query", "claims"].some((key) => key in value);
  return isOfSearch || objectsIn(value.documents).length > 0 ? asPassages(value.documents) : undefined;
}

/** `request` is what the step was given, whose passages a model's reply cites. */
export function evidenceIn(value: Json, request?: Json): Evidence | undefined {
  const [own, answer] = [passagesIn(value), answerIn(value)];
  const passages = own ?? (answer === undefined ? undefined : passagesIn(request));
  if (!passages) return undefined;
  const { claims, score, dropped, failed, ...rest } = isObject(value) ? value : ({} as JsonObject);
  const checked = Array.isArray(claims) && claims.every(isClaim) ? claims : undefined;
  const repeatsAnswer = (entry: Json) => entry === answer || Boolean(answer && String(entry).startsWith(answer));
  const facts = Object.entries(rest).filter(
    ([key, entry]) => isPlain(entry) && !repeatsAnswer(entry) && !(checked && key === "verdict"),
  );
  return {
    passages,
    isBorrowed: !own,
    answer,
    claims: checked,
    score: typeof score === "number" ? score : undefined,
    dropped: objectsIn(dropped),
    failed: objectsIn(failed),
    facts: facts.map(([key, entry]) => [key, startOf([entry].flat().join(" · "), LONGEST_FACT)]),
  };
}
