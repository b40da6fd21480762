import { tokensOf, type Usage } from "@signalbox/shared/language/usage";
import { t } from "@signalbox/shared/language/words";
import { language } from "../locales/language.ts";

const compact = new Intl.NumberFormat(language, { notation: "compact", maximumFractionDigits: 1 });
const cents = new Intl.NumberFormat(language, { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" });
const small = new Intl.NumberFormat(language, {
  style: "currency",
  currency: "USD",
  currencyDisplay: "narrowSymbol",
  maximumSignificantDigits: 2,
});

const roughly = ({ estimated }: Usage) => (estimated ? "≈" : "");

export const tokenCount = (usage: Usage) => roughly(usage) + compact.format(tokensOf(usage));
export const tokenWords = (usage: Usage) => t`${tokenCount(usage)} tokens`;

/** A small cost keeps two digits, so that only what was free reads as nothing. */
export function dollars(usage: Usage): string | undefined {
  return usage.usd === null ? undefined : roughly(usage) + (usage.usd < 0.1 ? small : cents).format(usage.usd);
}

export const usageWords = (usage: Usage) => `${tokenWords(usage)} · ${dollars(usage) ?? t`cost unknown`}`;

export function usageFacts(usage: Usage | undefined): [string, string][] {
  if (!usage) return [];
  const [input, output] = [usage.input_tokens.toLocaleString(language), usage.output_tokens.toLocaleString(language)];
  return [
    [t`Tokens`, usage.estimated ? t`About ${input} in, ${output} out (estimated)` : t`${input} in, ${output} out`],
    [t`Cost`, dollars(usage) ?? t`Unknown: a model has no price`],
  ];
}
