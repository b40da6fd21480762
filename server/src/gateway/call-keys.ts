import { contentHash } from "../ids.ts";

/** Names an agent's calls by what they ask, not by their order, which a repeated attempt need not keep. */
export class CallKeys {
  private counts: Map<string, number> | undefined;

  next(...asked: unknown[]): string {
    const hash = contentHash(JSON.stringify(asked));
    this.counts ??= new Map();
    const repeats = this.counts.get(hash) ?? 0;
    this.counts.set(hash, repeats + 1);
    return `${hash} ${repeats}`;
  }
}
