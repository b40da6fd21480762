import type { Budget } from "@signalbox/shared/compiler/plan";
import { StepFailure } from "@signalbox/shared/language/errors";
import { tokensOf, type Usage } from "@signalbox/shared/language/usage";

/** Sums of prices are not exact. */
const SMALLEST_USD = 1e-12;

const dollars = (usd: number) => `$${Number(usd.toPrecision(3))}`;

/** One run's budget, inside those of the runs that called it. */
export class Ledger {
  private readonly inFlight = { tokens: 0, usd: 0 };

  constructor(
    private readonly flow: string,
    private readonly budget: Budget | undefined,
    private readonly spender: { usage: Usage | undefined },
    private readonly outer?: Ledger,
  ) {}

  tokensLeft(): number | undefined {
    const left = this.budgeted().flatMap(({ budget, spender: { usage } }) =>
      budget?.tokens === undefined ? [] : budget.tokens - (usage ? tokensOf(usage) : 0),
    );
    return left.length > 0 ? Math.min(...left) : undefined;
  }

  /** Sets an estimate aside until the returned function is called. Throws `budget_exceeded`. */
  reserve(estimate: Usage): () => void {
    const ledgers = this.budgeted();
    for (const ledger of ledgers) ledger.check(estimate);
    const count = (sign: number) => {
      for (const { inFlight } of ledgers) {
        inFlight.tokens += sign * tokensOf(estimate);
        inFlight.usd += sign * (estimate.usd ?? 0);
      }
    };
    count(1);
    return () => count(-1);
  }

  private budgeted(): Ledger[] {
    return [...(this.budget ? [this] : []), ...(this.outer?.budgeted() ?? [])];
  }

  private check(estimate: Usage): void {
    const { tokens, usd } = this.budget ?? {};
    const { usage } = this.spender;
    const refuse = (budget: string, why: string) => {
      throw new StepFailure(
        "budget_exceeded",
        `The call was not made: ${this.flow} has a budget of ${budget}, ${why}.`,
      );
    };
    const sums = (used: string | number, inFlight: string | number, wanted: string | number) =>
      `with ${used} used and ${inFlight} set aside for calls in flight, and the call needs about ${wanted}`;
    const usedTokens = usage ? tokensOf(usage) : 0;
    if (tokens !== undefined && usedTokens + this.inFlight.tokens + tokensOf(estimate) > tokens)
      refuse(`${tokens} tokens`, sums(usedTokens, this.inFlight.tokens, tokensOf(estimate)));
    if (usd === undefined) return;
    if (estimate.usd === null) return refuse(dollars(usd), "and this model has no price. Give it one in the settings");
    const usedUsd = usage?.usd ?? 0;
    const inFlightUsd = this.inFlight.usd < SMALLEST_USD ? 0 : this.inFlight.usd;
    if (estimate.usd > 0 && usedUsd + inFlightUsd + estimate.usd > usd + SMALLEST_USD)
      refuse(dollars(usd), sums(dollars(usedUsd), dollars(inFlightUsd), dollars(estimate.usd)));
  }
}
