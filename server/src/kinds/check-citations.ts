import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import {
  answerIn,
  type CheckedClaim,
  LONGEST_ANSWER,
  VERDICTS,
  type Verdict,
} from "@signalbox/shared/language/citations";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Claim } from "../knowledge/citations/claims.ts";
import { inTurns } from "./answers/ask-for.ts";
import { type Finding, Judge, notChecked } from "./answers/judge.ts";
import { givenPassages } from "./answers/passages.ts";
import type { Handler } from "./handler.ts";

const MOST_CLAIMS = 1000;
const MOST_JUDGED = 100;

function summaryOf(claims: CheckedClaim[]) {
  const count = (verdict: Verdict) => claims.filter((claim) => claim.verdict === verdict).length;
  return {
    verdict: VERDICTS.find((verdict) => count(verdict) > 0) ?? "not_checked",
    // Rounded down, so that only a wholly supported answer scores 1.
    score: Math.floor((count("supported") * 1000) / Math.max(1, claims.length)) / 1000,
    counts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, count(verdict)])),
  };
}

export const checkCitations: Handler<SettingsOf<"check_citations">> = {
  async handle(call) {
    const { settings } = call;
    const { payload } = call.variables.message;
    const answer = settings.answer ?? answerIn(payload);
    if (answer === undefined)
      throw new StepFailure(
        "template_error",
        "The payload has no answer or text. Set with.answer to the text to check.",
      );
    if (answer.length > LONGEST_ANSWER)
      throw new StepFailure("payload_too_large", "An answer of more than 50,000 characters cannot be checked.");
    const documents = givenPassages(settings.documents, payload);
    const [{ splitClaims }, { Rules }] = await Promise.all([
      import("../knowledge/citations/claims.ts"),
      import("../knowledge/citations/rules.ts"),
    ]);
    const found = splitClaims(answer, documents);
    if (found.length > MOST_CLAIMS)
      throw new StepFailure("payload_too_large", "An answer of more than 1,000 claims cannot be checked.");
    const rules = new Rules(documents);
    const judge = settings.model === undefined ? undefined : new Judge(call, settings.model, documents);
    let judged = 0;

    async function findingFor(claim: Claim, index: number): Promise<Finding> {
      if (claim.citations.length === 0) return { verdict: "uncited", by: "rules", reason: "It cites no passage." };
      const faults = rules.faultsOf(claim);
      if (faults.length > 0) return { verdict: "unsupported", by: "rules", reason: faults.join(" ") };
      if (!judge) return notChecked("The rules found nothing wrong, and no model is set to judge it.");
      if (++judged > MOST_JUDGED) return notChecked(`Only ${MOST_JUDGED} claims of an answer go to the model.`);
      return judge.findingFor(claim, index, found[index - 1]);
    }
    const claims = await inTurns(found, async (claim, index) => ({ ...claim, ...(await findingFor(claim, index)) }));
    return { answer, ...summaryOf(claims), claims, documents };
  },
};
