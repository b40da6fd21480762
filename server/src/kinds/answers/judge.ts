import type { CheckedClaim, Quotable } from "@signalbox/shared/language/citations";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import { startOf } from "@signalbox/shared/language/json";
import type { Claim } from "../../knowledge/citations/claims.ts";
import { PromptTooLong } from "../../models/failures.ts";
import type { Call } from "../handler.ts";
import { askFor } from "./ask-for.ts";
import { withHeading } from "./passages.ts";

export type Finding = Pick<CheckedClaim, "verdict" | "by" | "reason">;

const LONGEST_REASON = 300;

const INSTRUCTIONS =
  "Say whether the passages support the claim. They do only if all that it states is in them or plainly follows from them, in any language. Use no knowledge of your own. The sentence before the claim only shows what its words refer to. Give a reason of one short sentence, in the language of the claim.";

/** The reason comes first, so that the verdict can follow from it. */
const SCHEMA = {
  type: "object",
  properties: { reason: { type: "string" }, verdict: { type: "string", enum: ["supported", "unsupported"] } },
  required: ["reason", "verdict"],
  additionalProperties: false,
};

export const notChecked = (reason: string): Finding => ({ verdict: "not_checked", by: null, reason });

/** Asks a model about claims that have passed the rules. */
export class Judge {
  /** After a failure that is not one claim's own, the rest are not sent. */
  private outage: Finding | undefined;

  constructor(
    private readonly call: Pick<Call, "work" | "failures">,
    private readonly model: string,
    private readonly passages: Quotable[],
  ) {}

  /** A call that fails leaves the claim unchecked, and the findings of the rules stand. */
  async findingFor(claim: Claim, index: number, before: Claim | undefined): Promise<Finding> {
    const { work } = this.call;
    if (this.outage) return this.outage;
    const passages = claim.citations.flatMap(({ number }) => this.passages[(number ?? 0) - 1] ?? []).map(withHeading);
    try {
      const model = work.services.models.get(this.model);
      const { verdict, reason } = await askFor<Finding>(this.call, model, {
        name: `claim ${index}`,
        instructions: INSTRUCTIONS,
        material: { passages, ...(before && { sentence_before: before.text }), claim: claim.text },
        schema: SCHEMA,
      });
      return { verdict, by: "model", reason: startOf(reason, LONGEST_REASON) };
    } catch (thrown) {
      work.signal.throwIfAborted();
      if (!(thrown instanceof StepFailure)) throw thrown;
      const finding = notChecked(`The model gave no verdict. ${messageOf(thrown)}`);
      if (thrown.failure.code !== "invalid_output" && !(thrown instanceof PromptTooLong)) this.outage = finding;
      return finding;
    }
  }
}
