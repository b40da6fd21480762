/** What model calls have used. */
export type Usage = {
  input_tokens: number;
  output_tokens: number;
  /** Null when a price is not known, which is not the same as free. */
  usd: number | null;
  /** A server did not report its usage, so it was reckoned from the text. */
  estimated?: true;
};

export const tokensOf = (usage: Usage) => usage.input_tokens + usage.output_tokens;

/** A cost without the noise of binary arithmetic, in which 0.1 and 0.2 make 0.30000000000000004. */
export const tidyUsd = (usd: number) => Number(usd.toPrecision(12));

export function addUsage(total: Usage | undefined, more: Usage): Usage {
  if (!total) return more;
  return {
    input_tokens: total.input_tokens + more.input_tokens,
    output_tokens: total.output_tokens + more.output_tokens,
    usd: total.usd === null || more.usd === null ? null : tidyUsd(total.usd + more.usd),
    ...((total.estimated || more.estimated) && { estimated: true }),
  };
}
